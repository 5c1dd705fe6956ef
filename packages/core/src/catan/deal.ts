/** Lays out a named board. */
import type { Random } from '../game.ts';
import { shuffle } from '../random.ts';
import { isList, isOneOf } from '../values.ts';
import { KITS, type Kit } from './boards.ts';
import { RESOURCE_NAMES, RESOURCES, type Resource } from './cards.ts';
import { beyond, endsOf, tileName, touch, type Hex } from './hexes.ts';
import { badOption } from './messages.ts';
import type { CatanBoard, CatanBoardName, CatanPort, CatanTile } from './options.ts';

type Land = Omit<CatanTile, 'number'>;

const SOUTH_WEST = 3;

export function deal(name: CatanBoardName, tokens: unknown, portResources: unknown, random: Random): CatanBoard {
  const kit = KITS[name];
  if (tokens !== undefined && !(kit.shuffled && isOneOf(tokens, ['spiral', 'shuffled']))) {
    throw badOption('tokens', 'catan.bad-options.tokens');
  }
  const mix = <Item>(items: readonly Item[]) => (kit.shuffled ? shuffle(items, random) : items);
  const terrain = mix(kit.terrain);
  const lands = hexesOf(kit).map(({ q, r }, index) => ({ q, r, resource: terrain[index]! }));
  const kinds =
    portResources === undefined ? mix(kit.ports.map((port) => port[3])) : parsePortResources(name, portResources);
  const ports = kit.ports.map(([q, r, side, , number], index): CatanPort => ({
    kind: kinds[index]!,
    corners: endsOf({ q, r }, side),
    ...(number && { number }),
  }));
  const tiles =
    tokens === 'shuffled'
      ? scatter(lands, kit.tokens, random)
      : lay(lands, kit.shuffled ? spiral(lands) : lands, kit.tokens);
  const desert = tiles.find((tile) => tile.resource === 'desert');
  return { name, tiles, ports, robber: desert ? tileName(desert) : null };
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

function lay(lands: readonly Land[], route: readonly Land[], tokens: readonly number[]): readonly CatanTile[] {
  const fertile = route.filter((land) => land.resource !== 'desert');
  return lands.map((land) => ({
    q: land.q,
    r: land.r,
    resource: land.resource,
    number: tokens[fertile.indexOf(land)] ?? null,
  }));
}

/** From the top left corner, anticlockwise and inward. */
function spiral(lands: readonly Land[]): readonly Land[] {
  const left = new Map(lands.slice(1).map((land) => [tileName(land), land]));
  const route = lands.slice(0, 1);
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
  const tiles = lay(lands, lands, shuffle(tokens, random));
  const red = tiles.filter(({ number }) => number === 6 || number === 8);
  return red.some((one) => red.some((other) => touch(one, other))) ? scatter(lands, tokens, random) : tiles;
}
