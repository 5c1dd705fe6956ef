/** What only players with real cards and pieces do. */
import { isIntegerIn } from '../values.ts';
import { only, VICTORY_POINT } from './cards.ts';
import { NONE } from './geometry.ts';
import { refuse } from './messages.ts';
import { buildingAt, withRoad, withSettlement } from './pieces.ts';
import { reviewAward } from './points.ts';
import { justPlaced } from './sites.ts';
import { emit, type CatanState, type Fields, type Play, type Verdict } from './state.ts';

/** A seat's own pieces, or anyone's without checks. In the placement rounds, only the settlement just placed. */
export function removable(state: CatanState): { corners: readonly number[]; edges: readonly number[] } {
  if (state.phase === 'placeRoad') return { corners: [justPlaced(state)], edges: [] };
  const estates = state.pieces.estates.filter((_, seat) => seat === state.turn || !state.terms.rules.checks);
  return {
    corners: estates.flatMap(({ settlements, cities }) => [...settlements, ...cities]),
    edges: estates.flatMap(({ roads }) => roads),
  };
}

export function removePiece(play: Play, action: Fields): Verdict {
  const { state, geometry, seat } = play;
  const corner = geometry.cornerIndex.get(action.at);
  const place = corner ?? geometry.edgeIndex.get(action.at);
  if (place === undefined) return refuse('catan.unknown-place.remove');
  const isRoad = corner === undefined;
  const owner = (isRoad ? state.pieces.edgeOwners : state.pieces.cornerOwners)[place]!;
  if (owner === NONE) return refuse('catan.not-your-piece.none');
  const piece = isRoad ? 'road' : buildingAt(state.pieces, place);
  if (!removable(state)[isRoad ? 'edges' : 'corners'].includes(place)) {
    if (owner === seat) return refuse('catan.wrong-phase.remove');
    return refuse('catan.not-your-piece', { piece }, { owner, piece, at: action.at });
  }

  state.pieces = (isRoad ? withRoad : withSettlement)(geometry, state.pieces, place, NONE);
  if (state.phase === 'placeRoad') state.phase = 'placeSettlement';
  emit(play, { type: 'removed', seat, piece, at: action.at as string, owner });
  reviewAward(play, 'longestRoad');
  return undefined;
}

export function setKnights(play: Play, { count }: Fields): Verdict {
  const { state, seat } = play;
  const most = state.terms.rules.deck.knight;
  if (!isIntegerIn(count, 0, most)) return refuse('catan.bad-count.knights', { most });
  state.knights = state.knights.with(seat, count);
  emit(play, { type: 'knightsSet', seat, count });
  reviewAward(play, 'largestArmy');
  return undefined;
}

export function setPointCards(play: Play, { count }: Fields): Verdict {
  const { state, seat } = play;
  const most = state.terms.rules.deck.victoryPoint;
  if (!isIntegerIn(count, 0, most)) return refuse('catan.bad-count.point-cards', { most });
  state.developments = state.developments.with(seat, only(VICTORY_POINT, count));
  emit(play, { type: 'pointCardsSet', seat, count });
  return undefined;
}
