/** What stands on the board, with the figures that follow from it kept up to date. Nothing here asks what is legal. */
import type { Seat } from '../game.ts';
import { indexIn, range } from '../values.ts';
import { pileOf, RESOURCES, type Pile } from './cards.ts';
import { NONE, type Geometry, type Port, type Shape } from './geometry.ts';
import { appended, withCount, withItem } from './lists.ts';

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

const NO_PORTS: Pile = [4, 4, 4, 4, 4];

export function noPieces(geometry: Geometry, seats: readonly Seat[]): Pieces {
  return {
    cornerOwners: range(geometry.corners.length).fill(NONE),
    edgeOwners: range(geometry.edges.length).fill(NONE),
    estates: Array.from(seats, () => ({
      roads: [],
      settlements: [],
      cities: [],
      roadLength: 0,
      rates: NO_PORTS,
    })),
  };
}

/** Gives an edge to a seat, or clears it with `NONE`. */
export function withRoad(geometry: Geometry, pieces: Pieces, edge: number, owner: number): Pieces {
  const { cornerOwners, estates } = pieces;
  const seat = owner === NONE ? pieces.edgeOwners[edge]! : owner;
  const edgeOwners = withCount(pieces.edgeOwners, edge, owner);
  const { roads: before, settlements, cities, roadLength: lengthBefore, rates } = estates[seat]!;
  const roads = owner === NONE ? without(before, edge) : [...before, edge];
  // A new road can lengthen only the routes that it is joined to.
  const found = longestRoute(geometry, { cornerOwners, edgeOwners }, owner === NONE ? roads : [edge], seat);
  const roadLength = owner === NONE ? found : Math.max(lengthBefore, found);
  return {
    cornerOwners,
    edgeOwners,
    estates: withItem(estates, seat, { roads, settlements, cities, roadLength, rates }),
  };
}

/** Gives a corner to a seat, or clears it with `NONE`. Only others' routes through that corner can change. */
export function withSettlement(geometry: Geometry, pieces: Pieces, corner: number, owner: number): Pieces {
  const seat = owner === NONE ? pieces.cornerOwners[corner]! : owner;
  const cornerOwners = withCount(pieces.cornerOwners, corner, owner);
  const { edgeOwners } = pieces;
  const { roads, settlements, cities, roadLength } = pieces.estates[seat]!;
  let estates = withItem(pieces.estates, seat, {
    roads,
    settlements: owner === NONE ? without(settlements, corner) : [...settlements, corner],
    cities: without(cities, corner),
    roadLength,
    rates: ratesOf(geometry, cornerOwners, seat),
  });
  for (const edge of geometry.corners[corner]!.edges) {
    const other = edgeOwners[edge]!;
    if (other === NONE || other === seat) continue;
    const theirs = estates[other]!;
    const length = longestRoute(geometry, { cornerOwners, edgeOwners }, theirs.roads, other);
    if (length !== theirs.roadLength) estates = withItem(estates, other, { ...theirs, roadLength: length });
  }
  return { cornerOwners, edgeOwners, estates };
}

export function withCity({ cornerOwners, edgeOwners, estates }: Pieces, corner: number): Pieces {
  const seat = cornerOwners[corner]!;
  const { roads, settlements, cities, roadLength, rates } = estates[seat]!;
  const grown = { roads, settlements: without(settlements, corner), cities: [...cities, corner], roadLength, rates };
  return { cornerOwners, edgeOwners, estates: withItem(estates, seat, grown) };
}

/** For a corner that has an owner. */
export function buildingAt({ cornerOwners, estates }: Pieces, corner: number): 'settlement' | 'city' {
  return indexIn(estates[cornerOwners[corner]!]!.cities, corner) >= 0 ? 'city' : 'settlement';
}

function ratesOf({ ports }: Geometry, cornerOwners: readonly number[], seat: Seat): Pile {
  let rates = NO_PORTS;
  for (const { kind, corners } of ports) {
    if (cornerOwners[corners[0]!] === seat || cornerOwners[corners[1]!] === seat) rates = withPort(rates, kind);
  }
  return rates;
}

function withPort(rates: Pile, port: Port['kind']): Pile {
  return pileOf((kind) => Math.min(rates[kind]!, port === 'any' ? 3 : port === RESOURCES[kind] ? 2 : 4));
}

function without(places: readonly number[], place: number): readonly number[] {
  return places.filter((other) => other !== place);
}

type Owners = Omit<Pieces, 'estates'>;

/** A corner that a route can pass: two or three of the seat's roads meet there, and no opponent has built on it. */
interface Joint {
  readonly roads: number;
  /** The joints that are one road away. */
  links: readonly Joint[];
  /** How many of those the route has not passed. */
  free: number;
  isPassed: boolean;
}

/**
 * A route uses each road once, may revisit a corner, and may end at an opponent's building but not pass it.
 * Passing a corner takes two of its three roads, so a route is a chain of different joints with a road at each end.
 */
function longestRoute(shape: Shape, owners: Owners, roads: readonly number[], seat: Seat): number {
  let longest = Math.min(1, roads.length);
  for (const network of networksOf(shape, owners, roads, seat)) {
    // In a bare ring, the roads at the two ends are the same one.
    const isRing = network.every((joint) => joint.roads === 2 && joint.links.length === 2);
    longest = Math.max(longest, isRing ? network.length : longestChain(network) + 1);
  }
  return longest;
}

/** The seat's joints that can be reached from some of its roads, in groups that hang together. */
function networksOf(shape: Shape, owners: Owners, roads: readonly number[], seat: Seat): Joint[][] {
  const { cornerOwners, edgeOwners } = owners;
  const joints = new Array<Joint | undefined>(cornerOwners.length);

  function gather(corner: number, network: Joint[]): Joint | undefined {
    if (joints[corner]) return joints[corner];
    const { edges, neighbours } = shape.corners[corner]!;
    let count = 0;
    for (let way = 0; way < edges.length; way++) if (edgeOwners[edges[way]!] === seat) count++;
    if (count < 2 || (cornerOwners[corner] !== NONE && cornerOwners[corner] !== seat)) return undefined;
    const joint: Joint = { roads: count, links: [], free: 0, isPassed: false };
    joints[corner] = joint;
    network.push(joint);
    for (let way = 0; way < edges.length; way++) {
      const link = edgeOwners[edges[way]!] === seat && gather(neighbours[way]!, network);
      if (link) joint.links = appended(joint.links, link);
    }
    joint.free = joint.links.length;
    return joint;
  }

  let networks: Joint[][] = [];
  for (const road of roads) {
    const network: Joint[] = [];
    for (const end of shape.edges[road]!.ends) gather(end, network);
    if (network.length > 0) networks = appended(networks, network);
  }
  return networks;
}

/** A chain stops at the first dead end that it enters, so it is given up once the rest are too few to beat the best. */
function longestChain(network: readonly Joint[]): number {
  let longest = 0;

  function pass(joint: Joint, length: number, deadEndsBefore: number): void {
    let deadEnds = deadEndsBefore - Number(isDeadEnd(joint));
    longest = Math.max(longest, length);
    if (network.length - Math.max(0, deadEnds - 1) <= longest) return;
    joint.isPassed = true;
    const { links } = joint;
    for (let way = 0; way < links.length; way++) if (--links[way]!.free === 1 && !links[way]!.isPassed) deadEnds++;
    for (let way = 0; way < links.length; way++) if (!links[way]!.isPassed) pass(links[way]!, length + 1, deadEnds);
    for (let way = 0; way < links.length; way++) links[way]!.free++;
    joint.isPassed = false;
  }

  const deadEnds = network.filter(isDeadEnd).length;
  for (const joint of network) pass(joint, 1, deadEnds);
  return longest;
}

function isDeadEnd({ free }: Joint): boolean {
  return free < 2;
}
