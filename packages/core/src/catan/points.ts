/** Points, and the two awards. */
import type { Seat } from '../game.ts';
import { VICTORY_POINT } from './cards.ts';
import { AWARD_POINTS } from './rules.ts';
import { emit, keepsCards, type CatanState, type Play } from './state.ts';
import type { CatanAward } from './types.ts';

const LEAST_ROADS = 5;
const LEAST_KNIGHTS = 3;

export function pointsOf(state: CatanState, seat: Seat): number {
  const { settlements, cities } = state.pieces.estates[seat]!;
  const awards = Number(state.longestRoad === seat) + Number(state.largestArmy === seat);
  return settlements.length + 2 * cities.length + AWARD_POINTS * awards + state.developments[seat]![VICTORY_POINT];
}

/** What the others see. On a tabletop, entering a point card shows it. */
export function visiblePointsOf(state: CatanState, seat: Seat): number {
  const isHidden = keepsCards(state) && state.phase !== 'over';
  return pointsOf(state, seat) - (isHidden ? state.developments[seat]![VICTORY_POINT] : 0);
}

/** A holder who still ties for the lead keeps the award. Otherwise it goes to a lone leader, or to nobody. */
export function reviewAward(play: Play, award: CatanAward): void {
  const { state } = play;
  const isArmy = award === 'largestArmy';
  const counts = isArmy ? state.knights : state.pieces.estates.map((estate) => estate.roadLength);
  const lead = counts.reduce((most, count) => Math.max(most, count), isArmy ? LEAST_KNIGHTS : LEAST_ROADS);
  const holder = isArmy ? state.largestArmy : state.longestRoad;
  if (holder !== null && counts[holder] === lead) return;
  const leaders = state.terms.seats.filter((seat) => counts[seat] === lead);
  const seat = leaders.length === 1 ? leaders[0]! : null;
  if (seat === holder) return;
  state[award] = seat;
  emit(play, { type: 'awardChanged', award, seat });
}
