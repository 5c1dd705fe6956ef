/** The named boards, and how one is laid out. */
import type { Random } from '../game.ts';
import { shuffle } from '../random.ts';
import { indexIn, isList, isOneOf, range } from '../values.ts';
import { RESOURCE_NAMES, RESOURCES, type Resource } from './cards.ts';
import { beyond, endsOf, tileName, touch, type Hex } from './hexes.ts';
import { badOption } from './messages.ts';
import type { CatanBoard, CatanBoardName, CatanPort, CatanTile } from './options.ts';

const [NE, E, SE, SW, W, NW] = [0, 1, 2, 3, 4, 5];

export interface Kit {
  readonly seats: readonly [least: number, most: number];
  /** From the top: each row's `r`, and the `q` of its first and last tile. */
  readonly rows: readonly (readonly [r: number, first: number, last: number])[];
  /** Row by row. */
  readonly terrain: readonly CatanTile['resource'][];
  /** Skipping deserts: along the spiral if the board is shuffled, and otherwise row by row. */
  readonly tokens: readonly number[];
  /** Clockwise from the top left, each by its tile and that tile's side. */
  readonly ports: readonly (readonly [q: number, r: number, side: number, kind: CatanPort['kind'], number?: number])[];
  readonly shuffled: boolean;
}

const times = (count: number, ...resources: Resource[]) => resources.flatMap((one) => Array<Resource>(count).fill(one));

// prettier-ignore
const beginner: Kit = {
  seats: [2, 4],
  rows: [[-2, 0, 2], [-1, -1, 2], [0, -2, 2], [1, -2, 1], [2, -2, 0]],
  terrain: [
    'ore', 'sheep', 'wood',
    'wheat', 'brick', 'sheep', 'brick',
    'wheat', 'wood', 'desert', 'wood', 'ore',
    'wood', 'ore', 'wheat', 'sheep',
    'brick', 'wheat', 'sheep',
  ],
  tokens: [10, 2, 9, 12, 6, 4, 10, 9, 11, 3, 8, 8, 3, 4, 5, 5, 6, 11],
  ports: [
    [0, -2, NW, 'any'], [1, -2, NE, 'wheat'], [2, -1, NE, 'ore'], [2, 0, E, 'any'], [1, 1, SE, 'sheep'],
    [-1, 2, SE, 'any'], [-2, 2, SW, 'any'], [-2, 1, W, 'brick'], [-1, -1, W, 'wood'],
  ],
  shuffled: false,
};

const standard: Kit = {
  ...beginner,
  tokens: [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
  shuffled: true,
};

// prettier-ignore
const sixTile: Kit = {
  seats: [2, 4],
  rows: [[-1, 1, 1], [0, 0, 1], [1, -1, 1]],
  terrain: ['wheat', 'wood', 'ore', 'sheep', 'wheat', 'brick'],
  tokens: [4, 6, 9, 5, 10, 8],
  ports: [[0, 0, NW, 'wood', 2], [1, 0, NE, 'sheep', 3], [1, 1, SW, 'ore', 11], [-1, 1, SE, 'brick', 12]],
  shuffled: false,
};

// prettier-ignore
const extended: Kit = {
  seats: [5, 6],
  rows: [[-3, 0, 2], [-2, -1, 2], [-1, -2, 2], [0, -3, 2], [1, -3, 1], [2, -3, 0], [3, -3, -1]],
  terrain: [...times(6, 'wood', 'sheep', 'wheat'), ...times(5, 'brick', 'ore'), 'desert', 'desert'],
  tokens: [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
  ports: [
    [0, -3, NW, 'any'], [1, -3, NE, 'wheat'], [2, -2, NE, 'ore'], [2, -1, E, 'any'], [1, 1, E, 'sheep'],
    [0, 2, SE, 'any'], [-2, 3, SE, 'any'], [-3, 3, SW, 'brick'], [-3, 1, SW, 'wood'], [-3, 0, W, 'any'],
    [-1, -2, W, 'sheep'],
  ],
  shuffled: true,
};

export const KITS: Readonly<Record<CatanBoardName, Kit>> = { standard, beginner, 'six-tile': sixTile, extended };

type Land = Omit<CatanTile, 'number'>;

const SOUTH_WEST = 3;

export function deal(name: CatanBoardName, tokens: unknown, portResources: unknown, random: Random): CatanBoard {
  const kit = KITS[name];
  if (tokens !== undefined && !(kit.shuffled && isOneOf(tokens, ['spiral', 'shuffled']))) {
    throw badOption('tokens', 'catan.bad-options.tokens');
  }
  const mix = <Item>(items: readonly Item[]) => (kit.shuffled ? shuffle(items, random) : items);
  const terrain = mix(kit.terrain);
  const { hexes, route, moorings } = frameOf(kit);
  const lands = hexes.map(({ q, r }, index) => ({ q, r, resource: terrain[index]! }));
  const kinds =
    portResources === undefined ? mix(kit.ports.map((port) => port[3])) : parsePortResources(name, portResources);
  const ports = kit.ports.map((port, index): CatanPort => {
    const kind = kinds[index]!;
    const corners = [moorings[index]![0], moorings[index]![1]] as const;
    return port[4] ? { kind, corners, number: port[4] } : { kind, corners };
  });
  const tiles = tokens === 'shuffled' ? scatter(lands, kit.tokens, random) : lay(lands, route, kit.tokens);
  const desert = tiles.find((tile) => tile.resource === 'desert');
  return { name, tiles, ports, robber: desert ? tileName(desert) : null };
}

/** What every board from one kit has in common. */
interface Frame {
  readonly hexes: readonly Hex[];
  /** The order in which the tiles get their tokens. */
  readonly route: readonly number[];
  /** The corners of each port. */
  readonly moorings: readonly (readonly [string, string])[];
}

const frames = new Map<Kit, Frame>();

function frameOf(kit: Kit): Frame {
  if (!frames.has(kit)) {
    const hexes = hexesOf(kit);
    const route = (kit.shuffled ? spiral(hexes) : hexes).map((hex) => hexes.indexOf(hex));
    frames.set(kit, { hexes, route, moorings: kit.ports.map(([q, r, side]) => endsOf({ q, r }, side)) });
  }
  return frames.get(kit)!;
}

function hexesOf({ rows }: Kit): readonly Hex[] {
  const hexes = [];
  for (const [r, first, last] of rows) for (let q = first; q <= last; q++) hexes.push({ q, r });
  return hexes;
}

function parsePortResources(name: CatanBoardName, resources: unknown): readonly Resource[] {
  const chosen = name === 'six-tile' && isList(resources) ? [...resources] : [];
  if (chosen.length === 4 && chosen.every((resource) => isOneOf(resource, RESOURCES))) return chosen;
  throw badOption('portResources', 'catan.bad-options.port-resources', { choices: RESOURCE_NAMES });
}

function lay(lands: readonly Land[], route: readonly number[], tokens: readonly number[]): readonly CatanTile[] {
  const fertile = route.filter((tile) => lands[tile]!.resource !== 'desert');
  return lands.map(({ q, r, resource }, tile) => ({
    q,
    r,
    resource,
    number: resource === 'desert' ? null : tokens[indexIn(fertile, tile)]!,
  }));
}

/** From the top left corner, anticlockwise and inward. */
function spiral(hexes: readonly Hex[]): readonly Hex[] {
  const left = new Map(hexes.slice(1).map((hex) => [tileName(hex), hex]));
  const route = hexes.slice(0, 1);
  for (let side = SOUTH_WEST; left.size > 0;) {
    const next = left.get(tileName(beyond(route[route.length - 1]!, side)));
    if (next) {
      route.push(next);
      left.delete(tileName(next));
    } else side = (side + 5) % 6;
  }
  return route;
}

/** Shuffles until no 6 or 8 touches another. */
function scatter(lands: readonly Land[], tokens: readonly number[], random: Random): readonly CatanTile[] {
  const tiles = lay(lands, range(lands.length), shuffle(tokens, random));
  const red = tiles.filter(({ number }) => number === 6 || number === 8);
  return red.some((one) => red.some((other) => touch(one, other))) ? scatter(lands, tokens, random) : tiles;
}
