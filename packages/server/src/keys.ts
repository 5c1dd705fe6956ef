/** The keys that the host has handed out. Only their hashes are kept, so a backup gives none away. */
import { createHash, randomBytes } from 'node:crypto';
import type { Access } from '@tablelit/core';
import type { Shelf, TableClient } from '@tablelit/table/client';
import { HttpError } from './errors.ts';
import { openKeyStore } from './key-store.ts';
import { LIMITS } from './limits.ts';
import { createQueue } from './queue.ts';
import { vetRestoredKeys } from './restored-keys.ts';

/** Someone with a key. The id names the key without being it. */
export type Holder = Access & { readonly id: string };
export type Grant = Exclude<Access, { role: 'host' }>;
/** A `held` key came back with a backup, and does not work until the host lets it back in. */
type Issued = Grant & { readonly id: string; readonly createdAt: string; readonly held?: true };

export interface Keys {
  identify(key: string): Holder | 'held' | undefined;
  list(): readonly Issued[];
  /** With `replace`, the seats are taken from whichever keys have them. */
  issue(grant: Grant, replace: boolean): Promise<{ readonly id: string; readonly key: string }>;
  /** Points a key at another game, where a seat's key may have other seats. */
  move(id: string, place: { readonly game: string; readonly seats?: readonly number[] }): Promise<void>;
  letBackIn(id: string): Promise<void>;
  /** The key stops working at once, even if this then fails for want of a disk. */
  revoke(id: string): Promise<void>;
  /** The listener gets the ids of the keys that can no longer do what they could. */
  watch(listener: (ids: readonly string[]) => void): void;
  close(): Promise<void>;
}

type Kept = Issued & { readonly hash: string };

const NOT_SAVED =
  'That key is stopped until the table next starts, but this could not be saved. Free some disk space: the table keeps trying.';

export async function openKeys(hostKey: string, shelf: Shelf, table: TableClient): Promise<Keys> {
  const hostHash = hashOf(hostKey);
  const stored = (shelf.read() ?? []) as readonly Kept[];
  const replaced = shelf.replaced?.();
  const vetted = replaced ? await vetRestoredKeys(stored, replaced.body, table) : stored;
  const listeners = new Set<(ids: readonly string[]) => void>();
  const store = openKeyStore(shelf, vetted, (old) => listeners.forEach((tell) => tell(old.map(({ id }) => id))));
  // The start does not need this write, since the shelf tells of the restore until one succeeds.
  if (replaced) await store.revoke((keys) => keys);
  const issueInTurn = createQueue();

  async function revoke(rewrite: (keys: readonly Kept[]) => readonly Kept[]): Promise<void> {
    if (!(await store.revoke(rewrite)).ok) throw new HttpError(507, 'not-saved', NOT_SAVED);
  }

  function rewriteOne(id: string, rewrite: (key: Kept) => readonly Kept[]): (keys: readonly Kept[]) => readonly Kept[] {
    if (!store.get().some((key) => key.id === id)) throw new HttpError(404, 'no-such-key', 'There is no such key.');
    return (keys) => keys.flatMap((key) => (key.id === id ? rewrite(key) : [key]));
  }

  async function issue(grant: Grant, replace: boolean): Promise<{ id: string; key: string }> {
    const others = replace ? store.get().flatMap((other) => withoutSeats(other, grant)) : store.get();
    if (others.length >= LIMITS.keys)
      throw new HttpError(422, 'too-many-keys', `There are ${LIMITS.keys} keys. Revoke some first.`);
    if (store.get().some((key) => !others.includes(key))) await revoke(() => others);
    const [id, key] = [randomBytes(6).toString('hex'), randomBytes(18).toString('base64url')];
    const fresh = { ...grant, id, createdAt: new Date().toISOString(), hash: hashOf(key) };
    await store.change((keys) => [...keys, fresh]);
    return { id, key };
  }

  // On a linked board, it may be the host's board that deleted the game.
  const stopNews = table.watchNews((news) => {
    const isOrphan = (key: Kept) => news.type === 'board' && news.gone && 'game' in key && key.game === news.gone;
    if (store.get().some(isOrphan)) void store.revoke((keys) => keys.filter((key) => !isOrphan(key)));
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
      store.change(
        rewriteOne(id, (key) => [key.role === 'gateway' ? key : { ...key, ...place }]),
        { revokes: true },
      ),
    letBackIn: async (id) => store.change(rewriteOne(id, (key) => [key.held ? without(key, 'held') : key])),
    revoke: async (id) => revoke(rewriteOne(id, () => [])),
    watch: (listener) => void listeners.add(listener),
    close() {
      stopNews();
      return store.close();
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
function without(key: Kept, field: 'hash'): Issued;
function without(key: Kept, field: string): object {
  return Object.fromEntries(Object.entries(key).filter(([name]) => name !== field));
}

function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}
