/** Building: in the two placement rounds, for free, for cards, or on a tabletop. */
import { COSTS, makeCards, NO_CARDS, only, pileOf, plus } from './cards.ts';
import { NONE } from './geometry.ts';
import { checkHolds, payBank, takeFromBank } from './hands.ts';
import { refuse } from './messages.ts';
import { buildingAt, withCity, withRoad, withSettlement } from './pieces.ts';
import { reviewAward } from './points.ts';
import { hasPiece, limitOf, obstacle, sitesFor, type Obstacle } from './sites.ts';
import { emit, keepsCards, ordinaryPhase, type Fields, type Play, type Verdict } from './state.ts';
import { beginTurn } from './turn.ts';
import type { CatanPiece } from './types.ts';

export function build(play: Play, piece: CatanPiece, action: Fields): Verdict {
  const { state, geometry, seat } = play;
  const place = (piece === 'road' ? geometry.edgeIndex : geometry.cornerIndex).get(action.at);
  if (place === undefined) {
    return piece === 'road' ? refuse('catan.unknown-place.edge') : refuse('catan.unknown-place.corner', { piece });
  }
  const problem = obstacle(state, geometry, piece, place);
  if (problem) return explain(play, piece, place, problem);
  if (!hasPiece(state, piece)) return refuse('catan.no-pieces', { count: limitOf(state, piece), piece }, { piece });
  if (keepsCards(state) && state.phase === 'build') {
    const cost = COSTS[piece];
    const short = checkHolds(state, seat, cost);
    if (short) return short;
    payBank(state, seat, cost);
  }

  state.idleTurns = 0;
  emit(play, { type: 'built', seat, piece, at: action.at as string });
  if (piece === 'city') state.pieces = withCity(state.pieces, place);
  else {
    state.pieces = (piece === 'road' ? withRoad : withSettlement)(geometry, state.pieces, place, seat);
    reviewAward(play, 'longestRoad');
  }

  if (state.phase === 'placeSettlement') afterPlacedSettlement(play, place);
  else if (state.phase === 'placeRoad') afterPlacedRoad(play);
  else if (state.phase === 'freeRoads') afterFreeRoad(play);
  return undefined;
}

function afterFreeRoad({ state, geometry }: Play): void {
  state.freeRoads = sitesFor(state, geometry, 'road').length > 0 ? state.freeRoads - 1 : 0;
  if (state.freeRoads === 0) state.phase = ordinaryPhase(state);
}

/** The details name the piece that is in the way, so that a page can say whose it is. */
function explain({ state, geometry }: Play, piece: CatanPiece, place: number, problem: Obstacle): Verdict {
  const { cornerOwners, edgeOwners } = state.pieces;
  const blame = (key: 'catan.occupied' | 'catan.too-close' | 'catan.blocked', corners: readonly number[]) => {
    const corner = corners.find((candidate) => cornerOwners[candidate] !== NONE)!;
    const piece = buildingAt(state.pieces, corner);
    return refuse(key, { piece }, { owner: cornerOwners[corner], piece, at: geometry.corners[corner]!.name });
  };

  switch (problem) {
    case 'occupied':
      if (piece !== 'road') return blame('catan.occupied', [place]);
      return refuse('catan.occupied', { piece }, { owner: edgeOwners[place], piece, at: geometry.edges[place]!.name });
    case 'too-close':
      return blame('catan.too-close', geometry.corners[place]!.neighbours);
    case 'blocked':
      return blame('catan.blocked', geometry.edges[place]!.ends);
    case 'no-settlement':
      return refuse('catan.no-settlement');
    case 'not-connected':
      if (state.phase === 'placeRoad') return refuse('catan.not-connected.placed');
      return refuse(piece === 'road' ? 'catan.not-connected.road' : 'catan.not-connected.settlement');
  }
}

function afterPlacedSettlement(play: Play, corner: number): void {
  const { state, geometry, seat } = play;
  state.phase = 'placeRoad';
  if (state.placed < state.terms.seats.length) return;
  let due = NO_CARDS;
  for (const sources of geometry.sources) {
    for (const { kind, corners } of sources) if (corners.includes(corner)) due = plus(due, only(kind));
  }
  const cards = pileOf((kind) => Math.min(due[kind]!, state.bank[kind]!));
  if (keepsCards(state)) takeFromBank(state, seat, cards);
  emit(play, { type: 'startingCards', seat, cards: makeCards(cards) });
}

/** A small board can fill up, which ends the rounds early. */
function afterPlacedRoad(play: Play): void {
  const { state, geometry } = play;
  const { first, seats } = state.terms;
  const turns = 2 * seats.length;
  state.placed += 1;
  if (state.placed < turns) {
    state.turn = (first + Math.min(state.placed, turns - 1 - state.placed)) % seats.length;
    state.phase = 'placeSettlement';
    if (geometry.corners.some((_, corner) => !obstacle(state, geometry, 'settlement', corner))) return;
  }
  beginTurn(play, first, false);
}
