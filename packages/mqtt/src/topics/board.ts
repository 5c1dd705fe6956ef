/** The state, events and statistics of one kind's board. */
import type { Game } from '@tablelit/core';
import type { Snapshot, Table } from '@tablelit/protocol';
import { followBoard, type Follower, type Sighting } from './follow.ts';
import { openLedger } from './ledger.ts';
import { eventsOf, NO_STATE, NO_STATISTICS, stateOf } from './messages.ts';
import type { Outbox } from './outbox.ts';

/** Hears each new action. Counting costs time, so it asks for the statistics only if it needs them. */
export type ActionListener = (snapshot: Snapshot, statistics: () => unknown) => void;

const STATISTICS_MS = 1000;

export function publishBoard(
  table: Table,
  game: Game,
  topic: string,
  outbox: Outbox,
  listeners: readonly ActionListener[],
): Follower {
  const ledger = openLedger(table, game);
  let uncounted: Snapshot | undefined;
  let pause: NodeJS.Timeout | undefined;

  function count(): void {
    clearTimeout(pause);
    pause = undefined;
    if (!uncounted) return;
    const { id: gameId, revision } = uncounted;
    uncounted = undefined;
    outbox.retain(`${topic}/statistics`, { gameId, revision, statistics: ledger.statistics() ?? null });
  }

  async function publish(sighting: Sighting): Promise<void> {
    const { snapshot, news } = sighting;
    outbox.retain(topic, stateOf(snapshot));
    for (const event of eventsOf(sighting)) outbox.send(`${topic}/event`, event);
    uncounted = undefined;
    await ledger.enter(snapshot);
    uncounted = snapshot;
    pause ??= setTimeout(count, STATISTICS_MS).unref();
    if (news === 'action') for (const listener of listeners) listener(snapshot, () => ledger.statistics());
  }

  const follower = followBoard(table, game.id, publish, () => {
    uncounted = undefined;
    outbox.retain(topic, NO_STATE);
    outbox.retain(`${topic}/statistics`, NO_STATISTICS);
  });
  return { stop: () => follower.stop().then(count) };
}
