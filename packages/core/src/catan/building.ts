/** Building, in the placement rounds, for free, for cards, or on a tabletop. */
import { refuse } from '../game.ts';
import { COSTS } from './cards.ts';
import { NONE } from './geometry.ts';
import { checkHolds, payBank } from './hands.ts';
import { buildingAt, withCity, withRoad, withSettlement } from './pieces.ts';
import { afterPlacedRoad, afterPlacedSettlement } from './placement.ts';
import { reviewAward } from './points.ts';
import { hasPiece, limitOf, obstacle, sitesFor, type Obstacle } from './sites.ts';
import { keepsCards, ordinaryPhase, type Fields, type Play, type Verdict } from './state.ts';
import type { CatanPiece } from './types.ts';

export function build(play: Play, piece: CatanPiece, action: Fields): Verdict {
  const { state, geometry, seat } = play;
  const place = (piece === 'road' ? geometry.edgeIndex : geometry.cornerIndex).get(action.at);
  if (place === undefined) {
    const kind = piece === 'road' ? 'an edge, like "0,0,N|1,-1,S"' : 'a corner, like "0,0,N"';
    return refuse('unknown-place', `That place is not on the board. A ${piece} needs "at": ${kind}.`);
  }
  const problem = obstacle(state, geometry, piece, place);
  if (problem) return explain(play, piece, place, problem);
  if (!hasPiece(state, piece)) return outOf(play, piece);
  if (keepsCards(state) && state.phase === 'build') {
    const short = checkHolds(state, seat, COSTS[piece]);
    if (short) return short;
    payBank(state, seat, COSTS[piece]);
  }

  state.idleTurns = 0;
  play.events.push({ type: 'built', seat, piece, at: action.at as string });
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

function outOf({ state }: Play, piece: CatanPiece): Verdict {
  const pieces = `${limitOf(state, piece)} ${piece === 'city' ? 'cities' : `${piece}s`}`;
  return refuse('no-pieces', `All ${pieces} of yours are on the board.`, { piece });
}

/** The details name the piece that is in the way, so that a page can say whose it is. */
function explain({ state, geometry }: Play, piece: CatanPiece, place: number, problem: Obstacle): Verdict {
  const { cornerOwners, edgeOwners } = state.pieces;
  const blame = (message: (building: string) => string, corner: number | undefined) => {
    const building = buildingAt(state.pieces, corner as number);
    const { name } = geometry.corners[corner as number]!;
    return refuse(problem, message(building), { owner: cornerOwners[corner as number]!, piece: building, at: name });
  };
  const isBuiltOn = (corner: number) => cornerOwners[corner] !== NONE;

  switch (problem) {
    case 'occupied':
      if (piece !== 'road') return blame((building) => `There is a ${building} there already.`, place);
      return refuse(problem, 'There is a road there already.', {
        owner: edgeOwners[place]!,
        piece,
        at: geometry.edges[place]!.name,
      });
    case 'too-close':
      return blame(
        (building) => `That is too close to a ${building}: leave a corner between them.`,
        geometry.corners[place]!.neighbours.find(isBuiltOn),
      );
    case 'blocked':
      return blame(
        (building) => `A road cannot go on through another player's ${building}.`,
        geometry.edges[place]!.ends.find(isBuiltOn),
      );
    case 'no-settlement':
      return refuse(problem, 'A city replaces a settlement of your own.');
    case 'not-connected':
      if (state.phase === 'placeRoad') return refuse(problem, 'The road must touch the settlement you just placed.');
      return refuse(problem, `A ${piece} must touch one of your ${piece === 'road' ? 'roads or buildings' : 'roads'}.`);
  }
}
