import { createRandom, type GameAction, type Seat } from '@tablelit/core';
import type { Answer, Hint } from '@tablelit/protocol';
import { choicesOf } from './bot-turns.ts';
import { fail, UNKNOWN_SEAT } from './failure.ts';
import type { Progress } from './progress.ts';

export function makeHint(progress: Progress, seat: Seat): Answer<{ hint: Hint }> {
  const { game, record, state, revision } = progress;
  if (!game.seats(state).includes(seat)) return UNKNOWN_SEAT;
  const choices = choicesOf(progress, game.actions(state), seat);
  if (choices.length === 0) return fail('illegal', 'nothing-to-do', 'There is nothing for you to decide right now.');
  const strongest = game.bots.strong ?? game.bots.easy ?? game.bots.random;
  // Asking again gets the same advice, and draws nothing from the generator that rolls the dice.
  const random = createRandom(record.actions.length);

  /** A decision goes on for as long as the seat can only do more of the same, alongside the others. */
  function restAfter(before: unknown, part: GameAction): readonly GameAction[] {
    const outcome = game.concurrent(part) && game.apply(before, part);
    if (!outcome || !outcome.ok) return [];
    const left = game.actions(outcome.state).filter((other) => other.seat === seat);
    if (left.length === 0 || left.some(({ type }) => type !== part.type)) return [];
    const next = strongest(game.view(outcome.state, seat), left, random);
    return [next, ...restAfter(outcome.state, next)];
  }

  const action = strongest(game.view(state, seat), choices, random);
  return { ok: true, hint: { revision, action, rest: restAfter(state, action) } };
}
