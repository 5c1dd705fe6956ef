/** Counts the games that have changed: never during a move or at start-up, and never for long at a time. */
import type { Games } from '@tablelit/core';
import { createLines, inSlices, type Work } from '@tablelit/runtime';
import { StorageError } from '../storage/error.ts';
import type { Store } from '../store.ts';
import type { Books } from './books.ts';
import { makeSheet } from './sheet.ts';

export interface Counter {
  /** Counts the newest few, and returns how many games are left. Those follow in the background. */
  catchUp(): Work<number>;
  /** Catches up shortly. */
  later(): void;
  close(): void;
}

/** A batch is one commit. It ends after this many games, or once they have this many items between them. */
const [MOST_GAMES, MOST_ITEMS] = [25, 10_000];
const REST_MS = 25;
/** Long enough for the lights and pages to have shown the change. */
const LATER_MS = 2000;

export function createCounter(store: Store, books: Books, games: Games): Counter {
  const inLine = createLines();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function* countSome(): Work<void> {
    if (books.isOutdated()) store.transaction(() => books.clear());
    const entries: Parameters<Books['enter']>[] = [];
    let items = 0;
    for (const listed of books.nextUncounted(MOST_GAMES)) {
      const journal = yield* store.load(listed.id);
      if (journal) entries.push([listed, yield* makeSheet(games[listed.game], journal)]);
      if ((items += listed.items) > MOST_ITEMS) break;
    }
    store.transaction(() => {
      // One may have been deleted meanwhile.
      for (const [listed, sheet] of entries) if (books.find(listed.id)) books.enter(listed, sheet);
    });
  }

  function* catchUp(): Work<number> {
    try {
      yield* inLine('count', countSome());
    } catch (error) {
      // With a full disk the history must still open, since deleting games is a way out.
      if (error instanceof StorageError) return books.uncounted();
      throw error;
    }
    const left = books.uncounted();
    if (left > 0) schedule(REST_MS);
    return left;
  }

  function schedule(ms: number): void {
    if (!isClosed) timer ??= setTimeout(inBackground, ms).unref();
  }

  function inBackground(): void {
    timer = undefined;
    inSlices(catchUp()).catch((error: unknown) => {
      if (!isClosed) console.error('Games could not be counted for the statistics.', error);
    });
  }

  return {
    catchUp,
    later: () => schedule(LATER_MS),
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
