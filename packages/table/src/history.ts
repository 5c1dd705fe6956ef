/** Looking back over a game. */
import type { GameEvent, GameRecord } from '@tablelit/core';
import type { Answer, Failure, History, Moment, Settings } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { fail } from './failure.ts';
import type { OpenGame } from './open-games.ts';
import { logOf, type Progress } from './progress.ts';
import { createRecall, eventsIn, inPublic, rewind } from './replaying.ts';
import { makeSnapshot } from './snapshots.ts';

export function* makeHistory({ game, record, timeline, revision }: Progress): Work<Answer<{ history: History }>> {
  const end = yield* rewind(game, record);
  if (!end.ok) return end;
  const steps = yield* inPublic(game, end.steps);
  const recall = createRecall(game, record.options);
  const lost: (readonly GameEvent[])[] = [];
  const reasons: string[] = [];
  for (const { action, dropped } of timeline.plays) {
    if (!dropped) continue;
    const outcome = game.apply(yield* recall(dropped.among, dropped.index), action);
    lost.push(outcome.ok ? outcome.events : []);
    reasons.push(dropped.reason ?? 'It no longer fitted.');
  }
  const dropped = yield* inPublic(game, lost);
  const events = yield* eventsIn(steps);
  const tallies = game.tally?.(record.options, events) ?? [];
  yield;
  const statistics = game.statistics(record.options, events);
  yield;
  return { ok: true, history: { revision, steps, dropped, reasons, statistics, tallies } };
}

export function checkStep({ actions: { length } }: GameRecord, step: number): Failure | undefined {
  if (Number.isInteger(step) && step >= 0 && step <= length) return undefined;
  return fail('missing', 'no-such-step', `This game's steps go from 0 to ${length}.`);
}

export function* makeMoment(
  id: string,
  { progress, players }: OpenGame,
  step: number,
  settings: Settings,
): Work<Answer<{ moment: Moment }>> {
  const { game, record } = progress;
  const end = checkStep(record, step) ?? (yield* rewind(game, record, step));
  if (!end.ok) return end;
  const then: Progress = {
    ...progress,
    record: { ...record, actions: record.actions.slice(0, step) },
    state: end.state,
    cause: step > 0 ? 'action' : 'start',
    events: end.steps.at(-1) ?? [],
    log: logOf(end.steps),
  };
  const snapshot = { ...makeSnapshot(id, { progress: then, players }, [], settings), undoBy: null };
  return { ok: true, moment: { step, steps: record.actions.length, snapshot } };
}
