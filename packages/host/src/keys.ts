/** The keys that the host has handed out. Only their hashes are kept, so a backup gives none away. */
import { sha256 } from '@noble/hashes/sha2.js';
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { openRightsStore, type Admin, type Caller, type Grant, type IssuedKey } from '@tablelit/protocol';
import type { Review, StoredJson } from '@tablelit/protocol';
import { createChannel, randomId, toBase64Url, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { done, refusal } from './errors.ts';

export interface Keys {
  identify(key: string): Caller | 'held' | undefined;
  list(): readonly IssuedKey[];
  /** With `replace`, the seats are taken from whichever keys have them. */
  issue(grant: Grant, replace: boolean): Promise<{ readonly id: string; readonly key: string }>;
  /** Points a key at another game, where a seat's key may have other seats. */
  move(id: string, place: { readonly game: string; readonly seats?: readonly number[] }): Promise<void>;
  letBackIn(id: string): Promise<void>;
  /** The key stops working at once, even if this then fails for want of a disk. */
  revoke(id: string): Promise<void>;
  /** The listener gets the ids of the keys that can no longer do what they could. */
  watch(listener: (ids: readonly string[]) => void): Stop;
  close(): Promise<void>;
}

const MOST_KEYS = 1000;
const REVOKES = { revokes: true };

type Kept = IssuedKey & { readonly hash: string };

export async function openKeys(hostKey: string, storage: StoredJson, table: Review & Admin): Promise<Keys> {
  const hostHash = hashOf(hostKey);
  const changes = createChannel<readonly string[]>();
  const store = await openRightsStore<readonly Kept[]>(storage, {
    empty: [],
    vetRestored: (restored, replaced) => vetRestoredKeys(restored, replaced, table),
    onChange: (before, after) => changes.send(before.flatMap((key) => (after.includes(key) ? [] : key.id))),
  });
  const issueInTurn = pLimit(1);

  async function revoke(rewrite: (keys: readonly Kept[]) => readonly Kept[]): Promise<void> {
    if (!(await store.force(rewrite, REVOKES)).ok) throw refusal('storage', 'host.not-saved');
  }

  function rewriteOne(id: string, rewrite: (key: Kept) => readonly Kept[]): (keys: readonly Kept[]) => readonly Kept[] {
    if (!store.get().some((key) => key.id === id)) throw refusal('missing', 'host.no-such-key');
    return (keys) => keys.flatMap((key) => (key.id === id ? rewrite(key) : [key]));
  }

  async function issue(grant: Grant, replace: boolean): Promise<{ id: string; key: string }> {
    const others = replace ? store.get().flatMap((other) => withoutSeats(other, grant)) : store.get();
    if (others.length >= MOST_KEYS) throw refusal('illegal', 'host.too-many-keys', { most: MOST_KEYS });
    if (store.get().some((key) => !others.includes(key))) await revoke(() => others);
    const [id, key] = [randomId(6), toBase64Url(randomBytes(18))];
    const fresh = { ...grant, id, createdAt: new Date().toISOString(), hash: hashOf(key) };
    await done(store.change((keys) => [...keys, fresh]));
    return { id, key };
  }

  // On a linked board, it may be the host's board that deleted the game.
  const stopNews = table.watchNews((news) => {
    const isOrphan = (key: Kept) => news.type === 'board' && news.gone && 'game' in key && key.game === news.gone;
    if (store.get().some(isOrphan)) void store.force((keys) => keys.filter((key) => !isOrphan(key)), REVOKES);
  });

  return {
    // Comparing hashes tells a stopwatch nothing about a key.
    identify(key) {
      const hash = hashOf(key);
      if (hash === hostHash) return { id: 'host', role: 'host' };
      const found = store.get().find((candidate) => candidate.hash === hash);
      return found?.held ? 'held' : found && without(found, 'hash');
    },
    list: () => store.get().map((key) => without(key, 'hash')),
    issue: (grant, replace) => issueInTurn(() => issue(grant, replace)),
    move: async (id, place) =>
      done(
        store.change(
          rewriteOne(id, (key) => [key.role === 'gateway' ? key : { ...key, ...place }]),
          REVOKES,
        ),
      ),
    letBackIn: async (id) => done(store.change(rewriteOne(id, (key) => [key.held ? without(key, 'held') : key]))),
    revoke: async (id) => revoke(rewriteOne(id, () => [])),
    watch: changes.watch,
    async close() {
      stopNews();
      await store.close();
    },
  };
}

/** A key that loses its last seat is gone. */
function withoutSeats(key: Kept, taken: Grant): readonly Kept[] {
  if (key.role !== 'seat' || taken.role !== 'seat' || key.game !== taken.game) return [key];
  const seats = key.seats.filter((seat) => !taken.seats.includes(seat));
  if (seats.length === key.seats.length) return [key];
  return seats.length > 0 ? [{ ...key, seats }] : [];
}

function without(key: Kept, field: 'held'): Kept;
function without(key: Kept, field: 'hash'): IssuedKey;
function without(key: Kept, field: string): object {
  return Object.fromEntries(Object.entries(key).filter(([name]) => name !== field));
}

function hashOf(key: string): string {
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
    return isHere ? same : { ...key, held: true };
  }

  return Promise.all(restored.map(vet));
}
