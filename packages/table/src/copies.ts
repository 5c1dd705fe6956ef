/** Finds the moves that a record from outside shares with a game here, so that they count once. */
import type { GameAction, GameRecord } from '@tablelit/core';
import type { Work } from '@tablelit/runtime';
import { isSame } from './referee/replay.ts';
import { readTimeline } from './referee/timeline.ts';
import type { StoredJournal } from './storage/contents.ts';
import type { Store } from './storage/store.ts';

/** The game that counts this one's opening moves, if another does. */
export function inheritedFrom({ header, opening }: StoredJournal): string | undefined {
  return header.standsAlone ? undefined : opening.meta?.from;
}

/** How many of their first moves are the same. */
export function* sharedMoves(one: readonly GameAction[], other: readonly GameAction[]): Work<number> {
  let count = 0;
  for (; count < Math.min(one.length, other.length) && isSame(one[count], other[count]); count++) yield;
  return count;
}

function* beginAlike(one: readonly GameAction[], other: readonly GameAction[]): Work<boolean> {
  return (yield* sharedMoves(one, other)) === Math.min(one.length, other.length);
}

/** The game here that a record was made of: it began at the same moment, with the same options and the same first moves. */
export function* originalOf(store: Store, { game, options, actions, meta }: GameRecord): Work<string | undefined> {
  for (const id of meta?.startedAt === undefined ? [] : store.begunAt(game, meta.startedAt)) {
    const journal = yield* store.load(id);
    if (!journal || !isSame(journal.opening.options, options)) continue;
    const { record } = yield* readTimeline(journal);
    if ((yield* beginAlike(actions, journal.opening.actions)) || (yield* beginAlike(actions, record.actions)))
      return id;
  }
  return undefined;
}
