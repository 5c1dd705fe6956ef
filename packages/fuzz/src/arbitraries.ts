/** Generators for other people's properties. */
import { createRandom, type GameTypes } from '@tablelit/core';
import fc from 'fast-check';
import { isAmong, withoutChance } from './attempt.ts';
import { createGuess, steer } from './steering.ts';
import type { Subject } from './subject.ts';
import { optionsOf } from './trial.ts';

const FARTHEST = 1000;
const seeds = fc.noShrink(fc.noBias(fc.nat()));

/** States that listed actions lead to, from any of the subject's options. They shrink toward the start of the game. */
export function reachableStates<T extends GameTypes>(subject: Subject<T>): fc.Arbitrary<T['state']> {
  const { game } = subject as Subject;
  return fc.tuple(fc.nat(100), optionsOf(subject), seeds).map(([percent, options, seed]) => {
    const random = createRandom(seed);
    const steering = steer(subject, random);
    const states = [game.setup(options)];
    while (states.length <= FARTHEST) {
      const state = states.at(-1);
      const listed = game.actions(state);
      if (listed.length === 0) break;
      const outcome = game.apply(state, game.resolve(state, steering.choose(listed), random));
      if (!outcome.ok) throw new Error(`A listed action is refused: ${outcome.message}`);
      states.push(outcome.state);
    }
    return states[Math.floor(((states.length - 1) * percent) / 100)];
  });
}

/** The actions that a state lists, with their chance filled in. */
export function legalActions<T extends GameTypes>({ game }: Subject<T>, state: T['state']): fc.Arbitrary<T['action']> {
  const listed = game.actions(state);
  if (listed.length === 0) throw new RangeError('The game is over, so no action is legal. Filter such states out.');
  return fc
    .tuple(fc.constantFrom(...listed), seeds)
    .map(([action, seed]) => game.resolve(state, action, createRandom(seed)));
}

/** Near misses and nonsense that a state must refuse. The contract decides which those are: `apply` is never asked. */
export function illegalActions<T extends GameTypes>(subject: Subject<T>, state: T['state']): fc.Arbitrary<unknown> {
  const { game } = subject as Subject;
  const guess = createGuess(subject, 0);
  const listed = game.actions(state);
  const models = listed.length > 0 ? listed : game.actions(game.setup(game.example));
  const mayBeLegal = (action: T['action']) => {
    try {
      return isAmong(listed, withoutChance(game, action)) || subject.mayGoUnlisted?.(state, action);
    } catch {
      // `mayGoUnlisted` is written for actions of the right shape.
      return false;
    }
  };
  return seeds.map((seed) => guess(state, models, createRandom(seed))).filter((action) => !mayBeLegal(action));
}
