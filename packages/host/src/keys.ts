/** The keys that the host has handed out. Only their hashes are kept, so a backup gives none away that was a secret. */
import { sha256 } from '@noble/hashes/sha2.js';
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  openRightsStore,
  type Access,
  type Caller,
  type IssuedKey,
  type Review,
  type StoredJson,
} from '@tablelit/protocol';
import { createChannel, randomId, toBase64Url, type Stop } from '@tablelit/runtime';
import { done, refusal } from './errors.ts';

export type Rights = Exclude<Access, { role: 'host' }>;

export interface Keys {
  identify(key: string): Caller | 'held' | undefined;
  list(): readonly IssuedKey[];
  /** Resolves with the id of the key that has this hash. */
  add(rights: Rights, hash: string): Promise<string>;
  /** Gives a key other rights. */
  replace(id: string, rights: Rights): Promise<void>;
  /** Each key keeps what `narrow` returns for it, or is revoked. That counts at once, even if this then fails for want of a disk. */
  narrow(narrow: (key: IssuedKey) => Rights | undefined): Promise<void>;
  letBackIn(id: string): Promise<void>;
  /** The listener gets the ids of the keys that can no longer do what they could. */
  watch(listener: (ids: readonly string[]) => void): Stop;
  close(): Promise<unknown>;
}

const MOST_KEYS = 1000;
const REVOKES = { revokes: true };

type Kept = IssuedKey & { readonly hash: string };

export async function openKeys(hostKey: string, storage: StoredJson, table: Review): Promise<Keys> {
  const hostHash = hashOf(hostKey);
  const changes = createChannel<readonly string[]>();
  const store = await openRightsStore<readonly Kept[]>(storage, {
    empty: [],
    vetRestored: (restored, replaced) => vetRestoredKeys(restored, replaced, table),
    onChange: (before, after) => changes.send(before.flatMap((key) => (after.includes(key) ? [] : key.id))),
  });

  function rewriteOne(id: string, rewrite: (key: Kept) => Kept): (keys: readonly Kept[]) => readonly Kept[] {
    if (!store.get().some((key) => key.id === id)) throw refusal('missing', 'host.no-such-key');
    return (keys) => keys.map((key) => (key.id === id ? rewrite(key) : key));
  }

  return {
    // Comparing hashes tells a stopwatch nothing about a key.
    identify(key) {
      const hash = hashOf(key);
      if (hash === hostHash) return { id: 'host', role: 'host' };
      const found = store.get().find((candidate) => candidate.hash === hash);
      return found?.held ? 'held' : found && without(found, 'hash');
    },
    list: () => store.get().map((key) => without(key, 'hash')),
    async add(rights, hash) {
      if (store.get().length >= MOST_KEYS) throw refusal('illegal', 'host.too-many-keys', { most: MOST_KEYS });
      const fresh = { ...rights, id: randomId(6), createdAt: new Date().toISOString(), hash };
      await done(store.change((keys) => [...keys, fresh]));
      return fresh.id;
    },
    replace: async (id, rights) =>
      done(
        store.change(
          rewriteOne(id, (key) => withRights(key, rights)),
          REVOKES,
        ),
      ),
    async narrow(narrow) {
      const keys = store.get().flatMap((key) => {
        const rights = narrow(key);
        return rights === key ? key : rights ? withRights(key, rights) : [];
      });
      if (store.get().every((key) => keys.includes(key))) return;
      if (!(await store.force(() => keys, REVOKES)).ok) throw refusal('storage', 'host.not-saved');
    },
    letBackIn: async (id) => done(store.change(rewriteOne(id, (key) => (key.held ? without(key, 'held') : key)))),
    watch: changes.watch,
    close: () => store.close(),
  };
}

function withRights({ id, createdAt, hash, held }: Kept, rights: Rights): Kept {
  return { ...rights, id, createdAt, hash, ...(held && { held }) };
}

function without(key: Kept, field: 'held'): Kept;
function without(key: Kept, field: 'hash'): IssuedKey;
function without(key: Kept, field: string): object {
  return Object.fromEntries(Object.entries(key).filter(([name]) => name !== field));
}

export function makeKey(): string {
  return toBase64Url(randomBytes(18));
}

export function hashOf(key: string): string {
  return toBase64Url(sha256(utf8ToBytes(key)));
}

const gameOf = (key: Kept) => ('game' in key ? key.game : undefined);

/**
 * A key that worked in the replaced data keeps the rights that it had there, since it may have lost seats after the backup.
 * Any other is held, and so is one that has moved on to a game which the backup lacks.
 */
async function vetRestoredKeys(restored: readonly Kept[], replaced: unknown, table: Review): Promise<readonly Kept[]> {
  const latest = Array.isArray(replaced) ? (replaced as readonly (Kept | null)[]) : [];

  async function vet(key: Kept): Promise<Kept> {
    const same = latest.find((other) => other?.hash === key.hash);
    if (!same || same.held) return { ...key, held: true };
    const game = gameOf(same);
    const isHere =
      game === undefined || game === gameOf(key) || (await table.list({ ids: [game] })).some(({ id }) => id === game);
    if (!isHere) return { ...key, held: true };
    // A backup from before there were people lacks those that the key has been bound to since.
    return key.role === 'seat' && !key.people && same.role === 'seat'
      ? withRights(same, { role: 'seat', game, seats: same.seats })
      : same;
  }

  return Promise.all(restored.map(vet));
}
