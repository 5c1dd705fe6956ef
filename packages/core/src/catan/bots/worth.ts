/** How good a position is for a seat, in victory points. */
import type { Seat } from '../../game.ts';
import { COSTS, KINDS, KNIGHT, pileOf, plus, size, type Pile } from '../cards.ts';
import { geometryOf } from '../geometry.ts';
import { pointsOf } from '../points.ts';
import { PIECES } from '../rules.ts';
import type { CatanState } from '../state.ts';
import { incomeOf, prospectsOf, yieldsOf } from './land.ts';
import { safeHand } from './shopping.ts';
import { WEIGHTS } from './weights.ts';

const WON = 1000;

export function worth(state: CatanState, seat: Seat): number {
  const { board, rules } = state.terms;
  const points = pointsOf(state, seat);
  if (points >= rules.pointsToWin) return WON;
  const geometry = geometryOf(board);
  const yields = yieldsOf(geometry);
  const estate = state.pieces.estates[seat]!;
  const { settlements, cities, rates } = estate;
  const hand = state.hands[seat]!;
  const income = incomeOf(geometry, estate);
  const earning = incomeWorth(income, rates);
  const gainAt = (corner: number) => 1 + incomeWorth(plus(income, yields[corner]!), rates) - earning;

  // The best thing to save up for, worth less the longer that takes.
  let hope = 0;
  const saveFor = (gain: number, cost: Pile) => {
    hope = Math.max(hope, gain / (1 + rollsUntil(cost, hand, income, rates) / WEIGHTS.patience));
  };
  if (size(state.deck) > 0) saveFor(WEIGHTS.newCard, COSTS.card);
  if (cities.length < PIECES.city && settlements.length > 0) saveFor(Math.max(...settlements.map(gainAt)), COSTS.city);

  let [bestSite, nextSite] = [0, 0];
  for (const { corner, roads } of prospectsOf(state, seat)) {
    if (estate.roads.length + roads > PIECES.road) break;
    const gain = gainAt(corner);
    const site = gain * WEIGHTS.eachRoadAway ** roads;
    [bestSite, nextSite] = site > bestSite ? [site, bestSite] : [bestSite, Math.max(site, nextSite)];
    if (site === bestSite && settlements.length < PIECES.settlement) saveFor(gain, withRoads(roads));
  }

  return (
    points +
    earning +
    WEIGHTS.hope * hope +
    WEIGHTS.bestSite * bestSite +
    WEIGHTS.nextSite * nextSite +
    awardsWorth(state, seat) +
    cardsWorth(state, seat)
  );
}

/** The first pips of a resource count for more than the last, and a port adds to what it can trade away. */
function incomeWorth(income: Pile, rates: Pile): number {
  let total = 0;
  for (const kind of KINDS) {
    const pips = income[kind];
    total += WEIGHTS.pip[kind] * pips + WEIGHTS.variety * Math.sqrt(pips) + (WEIGHTS.port * pips) / rates[kind];
  }
  return total;
}

function withRoads(roads: number): Pile {
  return pileOf((kind) => COSTS.settlement[kind]! + roads * COSTS.road[kind]!);
}

/** The rolls until income and bank trades cover a cost. The shortfall is convex in time, so Newton's method fits. */
function rollsUntil(cost: Pile, hand: Pile, income: Pile, rates: Pile): number {
  let rolls = 0;
  for (let step = 0; step < 3; step++) {
    let [shortfall, pace] = [0, 0];
    for (const kind of KINDS) {
      const lack = cost[kind] - hand[kind] - (rolls * income[kind]) / 36;
      const share = lack > 0 ? 1 : WEIGHTS.spareCard / rates[kind];
      shortfall += share * lack;
      pace += (share * income[kind]) / 36;
    }
    if (shortfall <= 0) break;
    if (pace === 0) return Infinity;
    rolls += shortfall / pace;
  }
  return rolls;
}

/** Steps towards an award count while it is within reach, and until it is safe. */
function awardsWorth({ pieces, knights, developments }: CatanState, seat: Seat): number {
  const progress = (counts: readonly number[], own: number) => {
    const rival = Math.max(...counts.filter((_, other) => other !== seat));
    return Math.max(0, Math.min(own - rival, WEIGHTS.safeLead) + WEIGHTS.reach);
  };
  const lengths = pieces.estates.map((estate) => estate.roadLength);
  const army = knights[seat]! + developments[seat]![KNIGHT];
  return (
    WEIGHTS.roadRace * progress(lengths, lengths[seat]!) +
    WEIGHTS.roadLength * lengths[seat]! +
    WEIGHTS.armyRace * progress(knights, army)
  );
}

function cardsWorth({ terms, hands, developments, bought, turn }: CatanState, seat: Seat): number {
  const cards = size(hands[seat]!);
  const excess = Math.max(0, cards - safeHand(terms.rules));
  const [, , roadBuilding, yearOfPlenty, monopoly] = developments[seat]!;
  return (
    WEIGHTS.card * cards -
    WEIGHTS.excessCard * excess +
    WEIGHTS.newCard * (seat === turn ? size(bought) : 0) +
    WEIGHTS.keptCard * (roadBuilding + yearOfPlenty) +
    WEIGHTS.keptMonopoly * monopoly
  );
}
