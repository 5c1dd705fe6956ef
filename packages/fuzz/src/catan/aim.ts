import type { Random } from '@tablelit/core';
import { catanResources, type CatanAction, type CatanState } from '@tablelit/core/catan';
import { pick } from '../chance.ts';
import { islandOf } from './island.ts';

/** By the kind of card. A point card is never played. */
const PLAYS = [
  { type: 'playKnight' },
  undefined,
  { type: 'playRoadBuilding' },
  { type: 'playYearOfPlenty', cards: { ore: 2 } },
  { type: 'playMonopoly', resource: 'ore' },
] as const;

const YEAR_OF_PLENTY = 3;

/** Moves an action to a place of this board, an offer that is open, or a card that its seat holds. */
export function aim(state: CatanState, action: CatanAction, random: Random): CatanAction {
  const card =
    state.played && random() < 0.3 && PLAYS.find((play, kind) => play && state.developments[state.turn]?.[kind]);
  if (card) return { ...card, seat: state.turn };
  if (!state.played && state.developments[state.turn]?.[YEAR_OF_PLENTY] && random() < 0.2)
    return askForPile(state, random);
  const offer = state.offers.length > 0 ? pick(state.offers, random).id : 0;
  if ('at' in action) return { ...action, at: aimPiece(state, action.type, action.at.includes('|'), random) };
  if (action.type === 'moveRobber') return { ...action, to: pick(islandOf(state).tiles, random) };
  if ('count' in action) return { ...action, seat: pick(state.terms.seats, random) };
  if (state.terms.mode === 'tabletop' && 'give' in action) {
    // Equal armies are what makes the award interesting.
    return { type: 'setKnights', seat: pick(state.terms.seats, random), count: pick([0, 3, 3, 3], random) };
  }
  if ('offer' in action) return { ...action, seat: pick(state.terms.seats, random), offer };
  if (action.type !== 'offerTrade') return action;

  const seat = action.counters === undefined ? action.seat : pick(state.terms.seats, random);
  const held = catanResources.filter((_, kind) => state.hands[seat]?.[kind]);
  const give = held.length > 0 ? { [pick(held, random)]: 1 } : action.give;
  return { ...action, seat, give, ...(action.counters !== undefined && { counters: offer }) };
}

/** A whole pile of the bank, or one card more, is where a refusal would betray its size. */
function askForPile({ bank, turn }: CatanState, random: Random): CatanAction {
  const resource = pick(catanResources, random);
  const count = (bank[catanResources.indexOf(resource)] ?? 0) + pick([0, 1], random);
  return { type: 'playYearOfPlenty', seat: turn, cards: { [resource]: count } };
}

/** Mostly beside the pieces of the seat on turn, where the finer rules of building apply. */
function aimPiece(state: CatanState, type: string, isEdge: boolean, random: Random): string {
  const { corners, edges, ends } = islandOf(state);
  const { roads = [], settlements = [] } = state.pieces.estates[state.turn] ?? {};
  const own = type === 'buildCity' ? settlements : roads.flatMap((road) => ends[road] ?? []);
  if (own.length === 0 || random() < 0.2) return pick(isEdge ? edges : corners, random);
  const corner = pick(own, random);
  return isEdge
    ? pick(
        edges.filter((_, edge) => ends[edge]?.includes(corner)),
        random,
      )
    : (corners[corner] as string);
}
