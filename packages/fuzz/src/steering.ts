/** Which actions a game tries: listed ones by its tastes, and guesses that were not listed. */
import type { GameAction, Random } from '@tablelit/core';
import fc from 'fast-check';
import type { Subject } from './subject.ts';
import { isObject, pick } from './values.ts';

export interface Steering {
  /** The share of steps at which a guess is tried first. */
  readonly guessing: number;
  /** Picks a type by its weight, and then any action of that type. */
  choose(listed: readonly GameAction[]): GameAction;
  /** Whether to go on from a guess, if it is accepted. */
  keeps(action: GameAction): boolean;
}

const TASTES = [0.2, 1, 1, 5];
const GUESSING = [0, 0.05, 0.05, 0.2, 0.6];

/** Each game has tastes of its own, since even-handed play seldom does one thing often enough to reach a limit. */
export function steer({ weights }: Subject, random: Random): Steering {
  const tastes = new Map<string, number>();
  const weightOf = (type: string) => {
    let weight = tastes.get(type);
    if (weight === undefined) tastes.set(type, (weight = (weights?.[type] ?? 1) * pick(TASTES, random)));
    return weight;
  };

  return {
    guessing: pick(GUESSING, random),
    keeps: (action) => isObject(action) && typeof action.type === 'string' && random() < weightOf(action.type),
    choose(listed) {
      // Games list their actions type by type, so each run of one type is weighed once.
      let [from, to, total] = [0, 0, 0];
      for (let start = 0, end = 0; start < listed.length; start = end) {
        const { type } = listed[start] as GameAction;
        while (listed[end]?.type === type) end++;
        const weight = weightOf(type);
        total += weight;
        if (random() * total <= weight) [from, to] = [start, end];
      }
      return listed[from + Math.floor(random() * (to - from))] as GameAction;
    },
  };
}

/** An action that the game did not list. Most are illegal, and the nearer to legal the better. */
export type Guess = (state: unknown, models: readonly GameAction[], random: Random) => GameAction;

const POOL = 500;

const JUNK: readonly unknown[] = [
  ...[null, undefined, true, false, -1, 0, 1, 2, 7, 13, 99, 0.5, 2 ** 32, NaN, Infinity, 1n, Symbol('junk')],
  ...['', '0', 'constructor', '__proto__', [], [0], [null, null], Array(2), {}, { length: 2 }, { toString: 1 }],
  ...[Object.create(null) as object, new Map()],
];

/** `models` are actions that are legal now, or were earlier. */
export function createGuess(subject: Subject, seed: number): Guess {
  // Drawing from fast-check costs more than a whole step, so it is done once.
  const pool = subject.actions ? fc.sample(fc.noBias(subject.actions), { seed, numRuns: POOL }) : [];

  return (state, models, random) => {
    const draw = random();
    if (draw < 0.02 || models.length === 0) return pick(JUNK, random) as GameAction;
    const model = pick(models, random);
    const anySeat = () => pick(subject.game.seats(state), random);
    let action = model;
    if (pool.length > 0 && random() < 0.8) {
      action = pick(pool, random);
      if (random() < 0.9) action = { ...action, seat: random() < 0.8 ? model.seat : anySeat() };
      if (subject.aim && random() < 0.9) action = subject.aim(state, action, random);
    } else if (draw > 0.6) action = { ...model, seat: anySeat() };
    if (draw > 0.25) return action;
    const field = pick([...Object.keys(action), ...(subject.game.chance[action.type] ?? [])], random);
    return { ...action, [field]: pick(JUNK, random) };
  };
}
