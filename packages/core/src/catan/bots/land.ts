/** What the island yields, and where a seat could settle next. Yields are in pips: cards in 36 rolls. */
import type { Seat } from '../../game.ts';
import { NO_CARDS, only, plus, size, type Pile } from '../cards.ts';
import { geometryOf, NONE, type Geometry } from '../geometry.ts';
import type { Estate } from '../pieces.ts';
import { obstacle } from '../sites.ts';
import { draft, type CatanState } from '../state.ts';

export interface Prospect {
  readonly corner: number;
  /** How many more roads it takes to get there. */
  readonly roads: number;
}

const FARTHEST = 3;

export function pipsOf(number: number | null): number {
  return number === null ? 0 : 6 - Math.abs(7 - number);
}

const known = new WeakMap<Geometry, readonly Pile[]>();

/** What a settlement would yield, by corner. */
export function yieldsOf(geometry: Geometry): readonly Pile[] {
  const cached = known.get(geometry);
  if (cached) return cached;
  const yields = geometry.corners.map(() => NO_CARDS);
  for (const { number, kind, corners } of geometry.sources.flat()) {
    for (const corner of corners) yields[corner] = plus(yields[corner]!, only(kind, pipsOf(number)));
  }
  known.set(geometry, yields);
  return yields;
}

export function pipsAt({ terms }: CatanState, corner: string): number {
  const geometry = geometryOf(terms.board);
  return size(yieldsOf(geometry)[geometry.cornerIndex.get(corner) as number]!);
}

export function incomeOf(geometry: Geometry, { settlements, cities }: Pick<Estate, 'settlements' | 'cities'>): Pile {
  const yields = yieldsOf(geometry);
  let income = NO_CARDS;
  for (const corner of settlements) income = plus(income, yields[corner]!);
  for (const corner of cities) income = plus(income, plus(yields[corner]!, yields[corner]!));
  return income;
}

/** The free sites within a few roads of a seat's pieces, nearest first. */
export function prospectsOf(state: CatanState, seat: Seat): readonly Prospect[] {
  const geometry = geometryOf(state.terms.board);
  const { cornerOwners, edgeOwners, estates } = state.pieces;
  const seen = new Set<number>();
  const reached: Prospect[] = [];
  const reach = (corner: number, roads: number) => {
    if (seen.has(corner) || (cornerOwners[corner] !== NONE && cornerOwners[corner] !== seat)) return;
    seen.add(corner);
    reached.push({ corner, roads });
  };

  const estate = estates[seat]!;
  for (const corner of estate.settlements) reach(corner, 0);
  for (const road of estate.roads) for (const end of geometry.edges[road]!.ends) reach(end, 0);
  for (const { corner, roads } of reached) {
    if (roads === FARTHEST) break;
    const { edges, neighbours } = geometry.corners[corner]!;
    for (let way = 0; way < edges.length; way++) {
      if (edgeOwners[edges[way]!] === NONE) reach(neighbours[way]!, roads + 1);
    }
  }

  // In the placement rounds the rules ask for no road, which is the question here.
  const placing = draft(state);
  placing.phase = 'placeSettlement';
  return reached.filter(({ corner }) => !obstacle(placing, geometry, 'settlement', corner));
}
