/** Replaces one action, and tries again all that was played after it, whether or not it stood. */
import type { Game, GameAction, GameRecord } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { fail, illegal } from './failure.ts';
import type { Entry, Verdict } from './journal.ts';
import { createRecall, rewind, type Replayed } from './replaying.ts';
import { placesOf, type Play, type Timeline } from './timeline.ts';

interface Standing {
  readonly game: Game;
  readonly record: GameRecord;
  readonly timeline: Timeline;
}

/** `choose` gives the new action, for the state before it. */
export function* correct(
  { game, record, timeline }: Standing,
  index: number,
  choose: (state: unknown) => GameAction,
): Work<Answer<Replayed & { entry: Entry }>> {
  const old = record.actions[index];
  if (!old)
    return fail('illegal', 'no-such-action', `The record has ${record.actions.length} actions, counted from 0.`);
  const before = yield* rewind(game, record, index);
  if (!before.ok) return before;
  const wish = choose(before.state);
  const action = game.refit?.(before.state, wish, { state: before.state, action: old }) ?? wish;
  const amended = game.apply(before.state, action);
  if (!amended.ok) return illegal(amended);

  let { state } = amended;
  const steps = [...before.steps, amended.events];
  const recall = createRecall(game, record.options);
  const later: Verdict[] = [];
  const reasons = new Map<string, number[]>();
  const dropped: number[] = [];
  let position = index;
  for (let at = (placesOf(timeline)[index] as number) + 1; at < timeline.plays.length; at++) {
    const play = timeline.plays[at] as Play;
    if (play.dropped?.isReplaced) continue;
    const stood = play.dropped ?? { among: record.actions, index: ++position };
    const then = game.refit && { state: yield* recall(stood.among, stood.index), action: play.action };
    const tried = (then && game.refit?.(state, play.action, then)) ?? play.action;
    const outcome = game.apply(state, tried);
    if (outcome.ok) {
      state = outcome.state;
      steps.push(outcome.events);
      if (play.dropped || JSON.stringify(tried) !== JSON.stringify(play.action)) later.push({ at, action: tried });
    } else {
      if (!play.dropped) dropped.push(position);
      const all = reasons.get(outcome.message) ?? [];
      if (play.dropped?.reason !== outcome.message) {
        all.push(at);
        reasons.set(outcome.message, all);
      }
    }
    yield;
  }
  for (const [reason, all] of reasons) later.push({ all, reason });
  return { ok: true, state, steps, entry: { type: 'amend', index, action, dropped, later } };
}
