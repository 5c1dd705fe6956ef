/** Where the seat on turn may build, whatever it costs. Both modes go by this. */
import { indexIn } from '../values.ts';
import { NONE, type Geometry } from './geometry.ts';
import type { Estate } from './pieces.ts';
import { PIECES } from './rules.ts';
import { keepsCards, type CatanState } from './state.ts';
import type { CatanPiece } from './types.ts';

/** Holds even without checks, because the search for the longest route grows exponentially with a seat's roads. */
const MOST_ROADS = 40;

export type Obstacle = 'occupied' | 'too-close' | 'not-connected' | 'blocked' | 'no-settlement';

export function limitOf({ terms }: CatanState, piece: CatanPiece): number {
  if (terms.rules.checks) return piece === 'road' ? PIECES.road : piece === 'city' ? PIECES.city : PIECES.settlement;
  return piece === 'road' ? MOST_ROADS : Infinity;
}

export function hasPiece(state: CatanState, piece: CatanPiece): boolean {
  const { roads, settlements, cities } = estateOf(state);
  return (piece === 'road' ? roads : piece === 'city' ? cities : settlements).length < limitOf(state, piece);
}

export function obstacle(
  state: CatanState,
  geometry: Geometry,
  piece: CatanPiece,
  place: number,
): Obstacle | undefined {
  if (piece === 'road') return roadObstacle(state, geometry, place);
  if (piece === 'settlement') return settlementObstacle(state, geometry, place);
  return estateOf(state).settlements.includes(place) ? undefined : 'no-settlement';
}

/** None once the pieces have run out. */
export function sitesFor(state: CatanState, geometry: Geometry, piece: CatanPiece): readonly number[] {
  if (!hasPiece(state, piece)) return [];
  if (piece === 'city') return estateOf(state).settlements;
  if (!state.terms.rules.checks || (piece === 'settlement' && settlesFreely(state)))
    return anywhere(state, geometry, piece);
  // Looking only around a seat's own pieces is much quicker than asking about every place.
  return piece === 'road' ? roadSites(state, geometry) : settlementSites(state, geometry);
}

function anywhere(state: CatanState, geometry: Geometry, piece: CatanPiece): readonly number[] {
  const sites: number[] = [];
  const count = (piece === 'road' ? geometry.edges : geometry.corners).length;
  const obstacleAt = piece === 'road' ? roadObstacle : settlementObstacle;
  for (let place = 0; place < count; place++) if (!obstacleAt(state, geometry, place)) sites.push(place);
  return sites;
}

function roadSites(state: CatanState, geometry: Geometry): readonly number[] {
  const sites: number[] = [];
  const { roads, settlements, cities } = estateOf(state);
  for (let index = 0; index < settlements.length; index++) lookForRoads(sites, state, geometry, settlements[index]!);
  for (let index = 0; index < cities.length; index++) lookForRoads(sites, state, geometry, cities[index]!);
  for (let index = 0; index < roads.length; index++) {
    const { ends } = geometry.edges[roads[index]!]!;
    lookForRoads(sites, state, geometry, ends[0]);
    lookForRoads(sites, state, geometry, ends[1]);
  }
  return sites;
}

function settlementSites(state: CatanState, geometry: Geometry): readonly number[] {
  const sites: number[] = [];
  const { roads } = estateOf(state);
  for (let index = 0; index < roads.length; index++) {
    const { ends } = geometry.edges[roads[index]!]!;
    lookForSettlement(sites, state, geometry, ends[0]);
    lookForSettlement(sites, state, geometry, ends[1]);
  }
  return sites;
}

/** For a corner that the seat has reached. Only an opponent's building there, or a placement round, can stop it. */
function lookForRoads(sites: number[], state: CatanState, geometry: Geometry, corner: number): void {
  const { cornerOwners, edgeOwners } = state.pieces;
  const { edges } = geometry.corners[corner]!;
  const isOpen = (cornerOwners[corner] === NONE || cornerOwners[corner] === state.turn) && state.phase !== 'placeRoad';
  for (let way = 0; way < edges.length; way++) {
    const edge = edges[way]!;
    if (edgeOwners[edge] !== NONE || indexIn(sites, edge) >= 0) continue;
    if (isOpen || !roadObstacle(state, geometry, edge)) sites.push(edge);
  }
}

function lookForSettlement(sites: number[], state: CatanState, geometry: Geometry, corner: number): void {
  if (!settlementObstacle(state, geometry, corner) && indexIn(sites, corner) < 0) sites.push(corner);
}

/** The corner that a road of the placement rounds must touch. */
export function justPlaced(state: CatanState): number {
  const { settlements } = estateOf(state);
  return settlements[settlements.length - 1]!;
}

function estateOf({ pieces, turn }: CatanState): Estate {
  return pieces.estates[turn]!;
}

function settlementObstacle(state: CatanState, geometry: Geometry, corner: number): Obstacle | undefined {
  const { cornerOwners } = state.pieces;
  if (cornerOwners[corner] !== NONE) return 'occupied';
  if (!state.terms.rules.checks) return undefined;
  const { neighbours } = geometry.corners[corner]!;
  for (let way = 0; way < neighbours.length; way++) if (cornerOwners[neighbours[way]!] !== NONE) return 'too-close';
  return settlesFreely(state) || hasRoadAt(state, geometry, corner) ? undefined : 'not-connected';
}

function hasRoadAt({ pieces, turn }: CatanState, geometry: Geometry, corner: number): boolean {
  const { edges } = geometry.corners[corner]!;
  for (let way = 0; way < edges.length; way++) if (pieces.edgeOwners[edges[way]!] === turn) return true;
  return false;
}

/** On a tabletop, a starting settlement that was taken off may be put down elsewhere. */
function settlesFreely(state: CatanState): boolean {
  const { settlements, cities } = estateOf(state);
  return state.phase === 'placeSettlement' || (!keepsCards(state) && settlements.length + cities.length < 2);
}

function roadObstacle(state: CatanState, geometry: Geometry, edge: number): Obstacle | undefined {
  const { cornerOwners, edgeOwners } = state.pieces;
  if (edgeOwners[edge] !== NONE) return 'occupied';
  if (!state.terms.rules.checks) return undefined;
  const { ends } = geometry.edges[edge]!;
  if (state.phase === 'placeRoad') return ends.includes(justPlaced(state)) ? undefined : 'not-connected';

  let problem: Obstacle = 'not-connected';
  for (const end of ends) {
    if (cornerOwners[end] === state.turn) return undefined;
    if (!hasRoadAt(state, geometry, end)) continue;
    if (cornerOwners[end] === NONE) return undefined;
    problem = 'blocked';
  }
  return problem;
}
