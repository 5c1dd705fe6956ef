import type { StoredJson } from '@tablelit/protocol';

/** What a storage has on disk. It outlives whatever uses the storage. */
export interface Card {
  kept?: unknown;
  /** Set it to have a backup just restored. */
  replaced?: { readonly body: unknown } | undefined;
  /** A `full` disk takes only the writes that revoke, and a `failed` one takes none. */
  disk?: 'full' | 'failed' | undefined;
}

export function fakeStorage(card: Card): StoredJson {
  return {
    read: () => card.kept,
    replaced: () => card.replaced,
    write(body, options) {
      if (card.disk === 'failed' || (card.disk === 'full' && !options?.revokes))
        return Promise.resolve({ ok: false, kind: 'storage', code: 'disk-full', message: 'The disk is full.' });
      card.kept = JSON.parse(JSON.stringify(body));
      card.replaced = undefined;
      return Promise.resolve({ ok: true });
    },
  };
}

/** Puts a backup of the storage in place of what it has now. */
export function restore(card: Card, backup: unknown): void {
  card.replaced = { body: card.kept };
  card.kept = backup;
}
