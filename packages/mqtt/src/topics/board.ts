/** Publishes the state, events and statistics of the game on one board. */
import type { Game, GameEvent } from '@tablelit/core';
import type { BoardState, Play, Review, Snapshot } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { eventsOf, NO_STATE, NO_STATISTICS, stateOf } from './messages.ts';
import type { Outbox } from './outbox.ts';

/** Hears each new action. Counting costs time, so it asks for the statistics only if it needs them. */
type ActionListener = (snapshot: Snapshot, statistics: () => unknown) => void;

/** Long enough for the lights to answer a press first. */
const HOLD_MS = 10;
const STATISTICS_MS = 1000;

/** Returns a function that publishes what is waiting, and stops. */
export function publishBoard(
  table: Play & Review,
  game: Game,
  topic: string,
  outbox: Outbox,
  listeners: readonly ActionListener[],
): () => Promise<void> {
  const inTurn = pLimit(1);
  const counter = createCounter(table, game);
  const waiting: BoardState[] = [];
  let [last, uncounted]: [BoardState?, Snapshot?] = [];
  let [hold, pause]: [NodeJS.Timeout?, NodeJS.Timeout?] = [];

  /** A game's own code may throw. */
  const enqueue = (work: () => unknown) =>
    inTurn(work).catch((error: unknown) => log.error(`The topics of ${game.id} were not published. ${String(error)}`));

  function count(): void {
    clearTimeout(pause);
    pause = undefined;
    if (!uncounted) return;
    const { id: gameId, revision } = uncounted;
    uncounted = undefined;
    outbox.retain(`${topic}/statistics`, { gameId, revision, statistics: counter.statistics() ?? null });
  }

  async function publish(state: BoardState): Promise<void> {
    const before = last;
    [last, uncounted] = [state, undefined];
    outbox.retain(topic, state.id === null ? NO_STATE : stateOf(state));
    if (state.id === null) {
      outbox.retain(`${topic}/statistics`, NO_STATISTICS);
      return;
    }
    const cause = whatIsNew(before, state);
    for (const event of cause ? eventsOf(state, cause) : []) outbox.send(`${topic}/event`, event);
    await counter.add(state);
    uncounted = state;
    pause ??= setTimeout(() => void enqueue(count), STATISTICS_MS).unref();
    if (cause === 'action') for (const listener of listeners) listener(state, counter.statistics);
  }

  function release(): void {
    clearTimeout(hold);
    hold = undefined;
    for (const state of waiting.splice(0)) void enqueue(() => publish(state));
  }

  const watching = table.watchBoard(game.id, (state) => {
    if ('isOpening' in state) return;
    waiting.push(state);
    hold ??= setTimeout(release, HOLD_MS).unref();
  });

  return async () => {
    (await watching).stop();
    release();
    await enqueue(count);
  };
}

/** Nothing is new after a restart, or when only a name or a setting changed. */
function whatIsNew(before: BoardState | undefined, { id, revision, cause }: Snapshot): Snapshot['cause'] | undefined {
  // A game's first snapshot carries the events of a move that was made before.
  if (before?.id !== id) return before && 'start';
  return before.revision === revision ? undefined : cause;
}

/** Keeps the events as they come, since asking the table for statistics replays the whole game. */
function createCounter(table: Review, game: Game) {
  let known: { id: string; revision: number; options: unknown; events: GameEvent[] } | undefined;
  let counted: unknown;

  async function readAfresh({ id, revision }: Snapshot): Promise<void> {
    const [past, recorded] = await Promise.all([table.history(id), table.record(id)]);
    if (!past.ok) return;
    const { steps, statistics } = past.history;
    // Another board's table may keep its record to itself.
    if (!recorded.ok) {
      counted = statistics;
      return;
    }
    // The table may be some actions ahead, whose snapshots are still to come. Any other change brings us back here.
    const standing = Math.max(0, steps.length - (past.history.revision - revision));
    known = { id, revision, options: recorded.record.options, events: steps.slice(0, standing).flat() };
  }

  return {
    /** Give it every snapshot, in order. */
    async add(snapshot: Snapshot) {
      const { id, revision, cause, events } = snapshot;
      if (known?.id === id && known.revision === revision) return;
      counted = undefined;
      if (known?.id === id && known.revision + 1 === revision && cause === 'action') {
        known.events.push(...events);
        known.revision = revision;
      } else {
        known = undefined;
        await readAfresh(snapshot);
      }
    },
    /** As of the last snapshot. It is `undefined` if the table refused. */
    statistics: () => (counted ??= known && game.statistics(known.options, known.events)),
  };
}
