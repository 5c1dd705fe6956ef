import { createRandom, type Game, type GameTypes, type Random } from '@tablelit/core';
import type { Step } from './subject.ts';
import { pick } from './values.ts';

/** Random play ends every game in far fewer. */
export const MOST_ACTIONS = 100_000;

/** The random bot's choice for one of the seats that may act, from that seat's view. */
export function askBot<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  listed: readonly T['action'][],
  random: Random,
): T['action'] {
  const { seat } = pick(listed, random);
  const own = listed.filter((action) => action.seat === seat);
  return game.bots.random(game.view(state, seat), own, random);
}

/** The random bot's play from a state, until the game ends or `MOST_ACTIONS` are taken. */
export function* playOn<T extends GameTypes>(game: Game<T>, start: T['state'], random: Random): Generator<Step<T>> {
  for (let before = start, count = 0; count < MOST_ACTIONS && !game.result(before); count++) {
    const listed = game.actions(before);
    if (listed.length === 0) throw new Error('The game is not over, yet lists no action.');
    const action = game.resolve(before, askBot(game, before, listed, random), random);
    const outcome = game.apply(before, action);
    if (!outcome.ok) throw new Error(`The listed action ${JSON.stringify(action)} is refused: ${outcome.message}`);
    yield { before, action, events: outcome.events, after: outcome.state };
    before = outcome.state;
  }
}

/** Plays a game to its end with the random bot, each seat seeing only its own view. */
export function playOut<T extends GameTypes>(game: Game<T>, options: T['options'], seed: number): Step<T>[] {
  const steps = [...playOn(game, game.setup(options), createRandom(seed))];
  if (steps.length === MOST_ACTIONS) throw new Error(`The game has not ended after ${MOST_ACTIONS} actions.`);
  return steps;
}
