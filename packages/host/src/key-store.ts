/** Keeps the list of keys in memory and on disk. A new right waits for the disk, and a revocation does not. */
import type { Answer, StoredJson } from '@tablelit/protocol';
import pLimit from 'p-limit';
import { accepted } from './errors.ts';

type Rewrite<Key> = (keys: readonly Key[]) => readonly Key[];

export interface KeyStore<Key> {
  get(): readonly Key[];
  /** Counts once it is on disk. The rewrite runs again then, since a key may have been revoked meanwhile. */
  change(rewrite: Rewrite<Key>, options?: { readonly revokes: boolean }): Promise<void>;
  /** Counts at once. If the write fails, it is tried again until it succeeds. */
  revoke(rewrite: Rewrite<Key>): Promise<Answer<object>>;
  /** Tries once more to write what is unsaved. */
  close(): Promise<void>;
}

const RETRY_MS = 2000;

/** `onChange` gets the keys that are gone or were replaced. */
export function openKeyStore<Key>(
  storage: StoredJson,
  keys: readonly Key[],
  onChange: (old: readonly Key[]) => void,
): KeyStore<Key> {
  const inTurn = pLimit(1);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let [isSaved, isOpen] = [true, true];

  function apply(rewrite: Rewrite<Key>): void {
    const before = keys;
    keys = rewrite(before);
    onChange(before.filter((key) => !keys.includes(key)));
  }

  async function save(): Promise<Answer<object>> {
    clearTimeout(retry);
    const written = await storage.write(keys, { revokes: true });
    isSaved = written.ok;
    if (!isSaved && isOpen) retry = setTimeout(() => void inTurn(save), RETRY_MS);
    return written;
  }

  return {
    get: () => keys,
    change: (rewrite, options) =>
      inTurn(async () => {
        await accepted(storage.write(rewrite(keys), options));
        apply(rewrite);
      }),
    revoke(rewrite) {
      apply(rewrite);
      return inTurn(save);
    },
    async close() {
      isOpen = false;
      clearTimeout(retry);
      await inTurn(() => (isSaved ? undefined : save()));
    },
  };
}
