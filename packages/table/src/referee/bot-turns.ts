/** Which bot acts next, and what a bot would advise. It all follows from the record, so it holds through undo and restarts. */
import { createRandom, type GameAction, type Seat } from '@tablelit/core';
import { fail, type Answer, type Hint } from '@tablelit/protocol';
import { UNKNOWN_SEAT } from './failures.ts';
import { botOf } from './players.ts';
import type { Position, SeatedGame } from './position.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly bot: string;
  readonly choices: readonly GameAction[];
  /** An `answer` is made in parallel with others'. After an `offer` of its own, a bot waits for people's answers. */
  readonly kind: 'move' | 'answer' | 'offer';
}

/** Accepting and declining one offer differ only in their type. */
function subjectOf(action: GameAction): string {
  return JSON.stringify(
    Object.entries(action)
      .filter(([field]) => field !== 'type')
      .sort(),
  );
}

/**
 * What a seat has to decide. While the game can go on without it, that leaves out what it has answered already:
 * a bot must pick something, and would take back each acceptance, for want of another choice.
 */
function choicesOf({ game, record }: Position, listed: readonly GameAction[], seat: Seat): readonly GameAction[] {
  const isParallel = (action: GameAction) => game.concurrent(action);
  const own = listed.filter((action) => action.seat === seat);
  if (own.length === 0 || !own.every(isParallel) || listed.every(isParallel)) return own;
  const answered = new Set(
    record.actions.filter((action) => action.seat === seat && isParallel(action)).map(subjectOf),
  );
  return own.filter((action) => !answered.has(subjectOf(action)));
}

export function nextBotTurn({ position, players }: SeatedGame): BotTurn | undefined {
  if (!players.some(({ bot }) => bot)) return undefined;
  const { game, record, state } = position;
  const isParallel = (action: GameAction) => game.concurrent(action);
  const listed = game.actions(state);
  const seats = game
    .seats(state)
    .map((seat) => ({ seat, bot: botOf(players, seat), choices: choicesOf(position, listed, seat) }));

  // People who could answer something that the game would not wait for, and the seats that have spoken since they did.
  const asked = listed.every(isParallel) ? [] : seats.filter(({ bot, choices }) => !bot && choices.some(isParallel));
  const since = record.actions.findLastIndex(
    (action) => !isParallel(action) || asked.some(({ seat }) => seat === action.seat),
  );
  const waiting = asked.length > 0 ? record.actions.slice(Math.max(since, 0)).map(({ seat }) => seat) : [];

  const turns = seats.flatMap(({ seat, bot, choices }): BotTurn[] => {
    if (!bot || choices.length === 0) return [];
    const kind = waiting.includes(seat) ? 'offer' : choices.every(isParallel) ? 'answer' : 'move';
    return [{ seat, bot, choices, kind }];
  });
  return turns.find(({ kind }) => kind === 'answer') ?? turns.find(({ kind }) => kind === 'move') ?? turns[0];
}

export function makeHint(position: Position, seat: Seat): Answer<{ hint: Hint }> {
  const { game, record, state, revision } = position;
  if (!game.seats(state).includes(seat)) return UNKNOWN_SEAT;
  const choices = choicesOf(position, game.actions(state), seat);
  if (choices.length === 0) return fail('illegal', 'table.nothing-to-do');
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
