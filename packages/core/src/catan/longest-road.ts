import type { Seat } from '../game.ts';
import { NONE } from './geometry.ts';
import type { Shape } from './shape.ts';

interface Owners {
  readonly cornerOwners: readonly number[];
  readonly edgeOwners: readonly number[];
}

/** A corner that a route can pass: two or three of the seat's roads meet there, and no opponent has built on it. */
interface Joint {
  readonly roads: number;
  /** The joints that are one road away. */
  readonly links: Joint[];
  /** How many of those the route has not passed. */
  free: number;
  isPassed: boolean;
}

/**
 * A route uses each road once, may revisit a corner, and may end at an opponent's building but not pass it.
 * Passing a corner takes two of its three roads, so a route is a chain of different joints with a road at each end.
 */
export function longestRoute(shape: Shape, owners: Owners, roads: readonly number[], seat: Seat): number {
  let longest = Math.min(1, roads.length);
  for (const network of networksOf(shape, owners, roads, seat)) {
    // In a bare ring, the roads at the two ends are the same one.
    const isRing = network.every((joint) => joint.roads === 2 && joint.links.length === 2);
    longest = Math.max(longest, isRing ? network.length : longestChain(network) + 1);
  }
  return longest;
}

/** The seat's joints, in groups that hang together. */
function networksOf(
  shape: Shape,
  { cornerOwners, edgeOwners }: Owners,
  roads: readonly number[],
  seat: Seat,
): Joint[][] {
  const joints = new Array<Joint | undefined>(cornerOwners.length);

  function gather(corner: number, network: Joint[]): Joint | undefined {
    if (joints[corner]) return joints[corner];
    const { edges, neighbours } = shape.corners[corner]!;
    let count = 0;
    for (const edge of edges) if (edgeOwners[edge] === seat) count++;
    if (count < 2 || (cornerOwners[corner] !== NONE && cornerOwners[corner] !== seat)) return undefined;
    const joint: Joint = { roads: count, links: [], free: 0, isPassed: false };
    joints[corner] = joint;
    network.push(joint);
    for (let way = 0; way < edges.length; way++) {
      const link = edgeOwners[edges[way]!] === seat && gather(neighbours[way]!, network);
      if (link) joint.free = joint.links.push(link);
    }
    return joint;
  }

  const networks: Joint[][] = [];
  for (const road of roads) {
    const network: Joint[] = [];
    for (const end of shape.edges[road]!.ends) gather(end, network);
    if (network.length > 0) networks.push(network);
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
    for (const link of joint.links) if (--link.free === 1 && !link.isPassed) deadEnds++;
    for (const link of joint.links) if (!link.isPassed) pass(link, length + 1, deadEnds);
    for (const link of joint.links) link.free++;
    joint.isPassed = false;
  }

  const deadEnds = network.filter(isDeadEnd).length;
  for (const joint of network) pass(joint, 1, deadEnds);
  return longest;
}

function isDeadEnd({ free }: Joint): boolean {
  return free < 2;
}
