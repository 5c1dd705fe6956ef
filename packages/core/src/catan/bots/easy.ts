/** A beginner: likes big numbers, buys what it can as soon as it can, and never plans. */
import { pick } from '../../random.ts';
import { ofType } from '../../values.ts';
import { COSTS, RESOURCES, size } from '../cards.ts';
import { geometryOf } from '../geometry.ts';
import { sitesFor } from '../sites.ts';
import type { CatanAction } from '../types.ts';
import { best, type Decision, type Habit } from './choice.ts';
import { endTurn, robAnyone, roll } from './habits.ts';
import { after } from './imagine.ts';
import { pipsAt, prospectsOf, yieldsOf } from './land.ts';
import { PURCHASES, safeHand, tradeTowards } from './shopping.ts';

/** By how many pips it may misjudge a site. */
const BLUR = 3;

export const playEasily: Habit = (decision) => {
  const { view, state, seat, choices } = decision;
  switch (view.phase) {
    case 'roll':
      return roll(decision);
    case 'robber':
      return robAnyone(decision);
    case 'discard':
      return best(ofType(choices, 'discard'), ({ cards }) => {
        const kind = RESOURCES.findIndex((resource) => resource in cards);
        return state.hands[seat]![kind]!;
      });
    case 'build':
      return playCard(decision) ?? buy(decision) ?? slimDown(decision) ?? endTurn(decision);
    default:
      return best(choices, (choice) => appealOf(decision, choice));
  }
};

const playCard: Habit = ({ choices, random }) => {
  const plays = choices.filter(({ type }) => type.startsWith('play'));
  return plays.length > 0 ? pick(plays, random) : undefined;
};

const buy: Habit = (decision) => {
  const { view, state, choices } = decision;
  const geometry = geometryOf(view.board);
  const hasSites = (piece: 'road' | 'settlement' | 'city') => sitesFor(state, geometry, piece).length > 0;
  const wanted = PURCHASES.filter(([, price]) => {
    if (price === 'card') return view.deckSize > 0;
    // With a site in reach, wood and brick are kept for the settlement.
    return hasSites(price) && !(price === 'road' && hasSites('settlement'));
  });
  const affordable = wanted.map(([type]) => ofType(choices, type)).find((listed) => listed.length > 0);
  if (affordable) return best(affordable, (choice) => appealOf(decision, choice));
  return wanted.map(([, price]) => tradeTowards(state, choices, COSTS[price])).find(Boolean);
};

/** With too many cards, it trades for what it has least of. */
const slimDown: Habit = ({ view, seat, choices, random }) => {
  const { hand, handSize } = view.players[seat]!;
  if (!hand || handSize <= safeHand(view.rules)) return undefined;
  return best(ofType(choices, 'tradeWithBank'), ({ give, get }) => hand[give] - hand[get] + random());
};

/** A building's pips, or those of the best site that a road brings nearer. */
function appealOf({ view, state, seat, random }: Decision, choice: CatanAction): number {
  if (choice.type === 'buildRoad') {
    const yields = yieldsOf(geometryOf(view.board));
    const prospects = prospectsOf(after(state, choice), seat);
    return Math.max(0, ...prospects.map(({ corner, roads }) => size(yields[corner]!) / (1 + roads))) + random();
  }
  const isBuilding = choice.type === 'buildSettlement' || choice.type === 'buildCity';
  return isBuilding ? pipsAt(state, choice.at) + BLUR * random() : 0;
}
