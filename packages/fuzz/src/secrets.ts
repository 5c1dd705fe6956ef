/** The law that nothing which a seat is given depends on what it cannot see. */
import { isDeepStrictEqual as isSame } from 'node:util';
import { createRandom, type Game, type GameAction, type Seat } from '@tablelit/core';
import { stringify } from 'fast-check';
import { isObject, withoutChance, type Attempt, type LookAlike } from './attempt.ts';
import { eventsSeen } from './look-alikes.ts';

/** What differs between the real state and a look-alike, if anything does. */
type Comparison = (attempt: Attempt, game: Game, alike: LookAlike) => string | undefined;

const ownActions = (game: Game, state: unknown, seat: Seat | undefined) =>
  game.actions(state).filter((action) => action.seat === seat);

function difference(what: () => string, real: unknown, other: unknown): string | undefined {
  return isSame(real, other) ? undefined : `${what()} ${stringify(real)} here, but ${stringify(other)} there.`;
}

const listedActions: Comparison = ({ before }, game, { seat, state }) =>
  difference(() => 'its actions are', ownActions(game, before, seat), ownActions(game, state, seat));

/** A seat cannot name its own chance, so that is drawn for each state. */
const refusals: Comparison = ({ before, wish, luck }, game, { seat, state }) => {
  if (seat === undefined || !isObject(wish) || wish.seat !== seat) return undefined;
  const bare = withoutChance(game, wish) as GameAction;
  const answer = (from: unknown) => {
    const outcome = game.apply(from, game.resolve(from, bare, createRandom(luck)));
    return outcome.ok ? { ok: true } : outcome;
  };
  return difference(() => `${stringify(bare)} gets`, answer(before), answer(state));
};

/** A move may show a secret, like a showdown. Then the view shows it too, or the game calls the move binding. */
const events: Comparison = ({ action, outcome }, game, { seat, state }) => {
  if (!outcome.ok) return undefined;
  const other = game.apply(state, action);
  if (!other.ok) return undefined;
  const found = difference(
    () => `${stringify(action)} shows it`,
    eventsSeen(game, outcome.events, seat),
    eventsSeen(game, other.events, seat),
  );
  if (!found || !isSame(game.view(outcome.state, seat), game.view(other.state, seat))) return undefined;
  if (game.binding?.(outcome.state, action) || game.binding?.(other.state, action)) return undefined;
  return `${found} If the move is meant to show that, say so in the game's binding.`;
};

/** A table's hint is the choice of the game's best bot. */
const hints: Comparison = ({ before, luck }, game, { seat, state }) => {
  const bot = game.bots.strong ?? game.bots.easy ?? game.bots.random;
  const hint = (from: unknown) => {
    const own = ownActions(game, from, seat);
    return own.length > 0 ? bot(game.view(from, seat), own, createRandom(luck)) : undefined;
  };
  return difference(() => 'its hint is', hint(before), hint(state));
};

function lawOf(...comparisons: readonly Comparison[]): (attempt: Attempt, game: Game) => string | undefined {
  return (attempt, game) => {
    for (const alike of attempt.lookAlikes) {
      for (const compare of comparisons) {
        const found = compare(attempt, game, alike);
        const viewer = alike.seat === undefined ? 'a spectator' : `seat ${alike.seat}`;
        if (found) return `Another state looks the same to ${viewer}, yet ${found}`;
      }
    }
    return undefined;
  };
}

export const SECRETS = 'States that look the same give the same';

/** The part that depends on what was tried. */
export const findLeakInAnswer: ReturnType<typeof lawOf> = lawOf(refusals, events);

export const findLeak: ReturnType<typeof lawOf> = lawOf(refusals, events, listedActions, hints);
