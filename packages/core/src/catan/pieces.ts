/** What stands on the board, with the figures that follow from it kept up to date. Nothing here asks what is legal. */
import type { Seat } from '../game.ts';
import { pileOf, RESOURCES, type Pile } from './cards.ts';
import { NONE, type Geometry } from './geometry.ts';
import { longestRoute } from './longest-road.ts';

export interface Estate {
  readonly roads: readonly number[];
  /** In the order that they were built. */
  readonly settlements: readonly number[];
  readonly cities: readonly number[];
  readonly roadLength: number;
  /** How many of each resource the bank takes for one card. */
  readonly rates: Pile;
}

export interface Pieces {
  readonly cornerOwners: readonly number[];
  readonly edgeOwners: readonly number[];
  /** By seat. */
  readonly estates: readonly Estate[];
}

export function noPieces(geometry: Geometry, seats: readonly Seat[]): Pieces {
  return {
    cornerOwners: Array.from(geometry.corners, () => NONE),
    edgeOwners: Array.from(geometry.edges, () => NONE),
    estates: Array.from(seats, () => ({
      roads: [],
      settlements: [],
      cities: [],
      roadLength: 0,
      rates: ratesAt(geometry, []),
    })),
  };
}

/** Gives an edge to a seat, or clears it with `NONE`. */
export function withRoad(geometry: Geometry, pieces: Pieces, edge: number, owner: number): Pieces {
  const { cornerOwners, estates } = pieces;
  const seat = owner === NONE ? pieces.edgeOwners[edge]! : owner;
  const edgeOwners = withOwner(pieces.edgeOwners, edge, owner);
  const { roads: before, settlements, cities, rates } = estates[seat]!;
  const roads = owner === NONE ? without(before, edge) : [...before, edge];
  const roadLength = longestRoute(geometry, { cornerOwners, edgeOwners }, roads, seat);
  return { cornerOwners, edgeOwners, estates: estates.with(seat, { roads, settlements, cities, roadLength, rates }) };
}

/** Gives a corner to a seat, or clears it with `NONE`. Only others' routes through that corner can change. */
export function withSettlement(geometry: Geometry, pieces: Pieces, corner: number, owner: number): Pieces {
  const seat = owner === NONE ? pieces.cornerOwners[corner]! : owner;
  const cornerOwners = withOwner(pieces.cornerOwners, corner, owner);
  const { edgeOwners } = pieces;
  const passes = (other: Seat) =>
    geometry.corners[corner]!.edges.filter((edge) => edgeOwners[edge] === other).length > 1;

  const estates = Array.from(pieces.estates, (estate, other): Estate => {
    let { settlements, cities, roadLength, rates } = estate;
    if (other === seat) {
      settlements = owner === NONE ? without(settlements, corner) : [...settlements, corner];
      cities = without(cities, corner);
      rates = ratesAt(geometry, [...settlements, ...cities]);
    } else if (passes(other)) roadLength = longestRoute(geometry, { cornerOwners, edgeOwners }, estate.roads, other);
    return { roads: estate.roads, settlements, cities, roadLength, rates };
  });
  return { cornerOwners, edgeOwners, estates };
}

export function withCity({ cornerOwners, edgeOwners, estates }: Pieces, corner: number): Pieces {
  const seat = cornerOwners[corner]!;
  const { roads, settlements, cities, roadLength, rates } = estates[seat]!;
  const grown = { roads, settlements: without(settlements, corner), cities: [...cities, corner], roadLength, rates };
  return { cornerOwners, edgeOwners, estates: estates.with(seat, grown) };
}

/** For a corner that has an owner. */
export function buildingAt({ cornerOwners, estates }: Pieces, corner: number): 'settlement' | 'city' {
  return estates[cornerOwners[corner]!]!.cities.includes(corner) ? 'city' : 'settlement';
}

function ratesAt({ ports }: Geometry, corners: readonly number[]): Pile {
  const kinds = ports.filter((port) => port.corners.some((corner) => corners.includes(corner))).map(({ kind }) => kind);
  return pileOf((kind) => (kinds.includes(RESOURCES[kind]!) ? 2 : kinds.includes('any') ? 3 : 4));
}

function without(places: readonly number[], place: number): readonly number[] {
  return places.filter((other) => other !== place);
}

function withOwner(owners: readonly number[], place: number, owner: number): readonly number[] {
  const copy = owners.slice();
  copy[place] = owner;
  return copy;
}
