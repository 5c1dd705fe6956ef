/** Keeps keys or invites in memory and on disk. A new right waits for the disk, and a revocation does not. */
import type { Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import type { Answer } from './answer.ts';
import type { StoredJson } from './table.ts';

type Write<Value> = (rewrite: (value: Value) => Value, options?: { revokes: boolean }) => Promise<Answer<object>>;

export interface RightsStore<Value> {
  get(): Value;
  /** Counts once it is on disk. The rewrite runs again then, since something may have been revoked meanwhile. */
  readonly change: Write<Value>;
  /** Counts at once. If the write fails, it is tried again until it succeeds. */
  readonly force: Write<Value>;
  /** Tries once more to write what is unsaved. */
  close(): Promise<unknown>;
}

export interface RightsOptions<Value> {
  /** The value for a storage that has none. */
  readonly empty: Value;
  /** A backup may hold rights that were revoked after it was made, and only the data that it replaced can tell. */
  readonly vetRestored: (restored: Value, replaced: unknown) => Value | Promise<Value>;
  readonly onChange?: (before: Value, after: Value) => void;
  readonly every?: (ms: number, work: () => void) => Stop;
}

const RETRY_MS = 2000;

function everyInterval(ms: number, work: () => void): Stop {
  const timer = setInterval(work, ms);
  return () => clearInterval(timer);
}

export async function openRightsStore<Value>(
  storage: StoredJson,
  { empty, vetRestored, onChange, every = everyInterval }: RightsOptions<Value>,
): Promise<RightsStore<Value>> {
  const inTurn = pLimit(1);
  const [stored, replaced] = [(storage.read() ?? empty) as Value, storage.replaced?.()];
  let value = replaced ? await vetRestored(stored, replaced.body) : stored;
  let unsaved: { revokes: boolean } | undefined;
  let stopRetrying: Stop | undefined;
  let isOpen = true;

  function apply(rewrite: (value: Value) => Value): void {
    const before = value;
    value = rewrite(before);
    onChange?.(before, value);
  }

  async function save(revokes = false): Promise<Answer<object>> {
    unsaved = { revokes: revokes || unsaved?.revokes === true };
    const written = await storage.write(value, unsaved);
    if (written.ok) unsaved = undefined;
    stopRetrying?.();
    stopRetrying = unsaved && isOpen ? every(RETRY_MS, () => void flush()) : undefined;
    return written;
  }

  const flush = () => inTurn(() => unsaved && save());
  // The start does not need this write, since the storage reports the restore until one succeeds.
  if (replaced) await save(true);

  return {
    get: () => value,
    change: (rewrite, options) =>
      inTurn(async () => {
        const written = await storage.write(rewrite(value), options);
        if (written.ok) apply(rewrite);
        return written;
      }),
    force(rewrite, options) {
      apply(rewrite);
      return inTurn(() => save(options?.revokes));
    },
    close() {
      isOpen = false;
      stopRetrying?.();
      return flush();
    },
  };
}
