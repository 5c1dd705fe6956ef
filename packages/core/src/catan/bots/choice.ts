/** Picking among listed actions. */
import type { Random, Seat } from '../../game.ts';
import type { CatanState } from '../state.ts';
import type { CatanAction } from '../types.ts';
import type { CatanView } from '../view.ts';

/** All that a bot has to go on. */
export interface Decision {
  readonly view: CatanView;
  /** Imagined from the view. */
  readonly state: CatanState;
  readonly seat: Seat;
  readonly choices: readonly CatanAction[];
  readonly random: Random;
}

/** Leaves the decision to others by returning `undefined`. */
export type Habit = (decision: Decision) => CatanAction | undefined;

/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let [found, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [found, highest] = [item, score];
  }
  return found;
}
