/** Paying for things through the bank. */
import { ofType, sum } from '../../values.ts';
import { KINDS, minus, RESOURCES, type Pile } from '../cards.ts';
import type { CatanRules } from '../options.ts';
import type { CatanState } from '../state.ts';
import type { CatanAction } from '../types.ts';
import { best } from './choice.ts';

/** Each action that costs cards, with the name of its cost, in the usual order of merit. */
export const PURCHASES = [
  ['buildCity', 'city'],
  ['buildSettlement', 'settlement'],
  ['buyCard', 'card'],
  ['buildRoad', 'road'],
] as const;

const HOARD = 12;

/** The most cards worth holding. Even under a generous hand limit, hoarding would starve the bank. */
export function safeHand({ handLimit }: CatanRules): number {
  return Math.min(handLimit, HOARD);
}

/** The next trade towards a cost, if spare cards can cover all that is missing. */
export function tradeTowards(
  { turn, hands, pieces }: CatanState,
  choices: readonly CatanAction[],
  cost: Pile,
): CatanAction | undefined {
  const spare = minus(hands[turn]!, cost);
  const { rates } = pieces.estates[turn]!;
  const lots = KINDS.map((kind) => (spare[kind] < 0 ? spare[kind] : Math.floor(spare[kind] / rates[kind])));
  if (sum(lots) < 0) return undefined;
  const useful = ofType(choices, 'tradeWithBank').filter(
    ({ give, get }) => lots[RESOURCES.indexOf(give)]! > 0 && lots[RESOURCES.indexOf(get)]! < 0,
  );
  return best(useful, ({ give }) => spare[RESOURCES.indexOf(give)]! / rates[RESOURCES.indexOf(give)]!);
}
