/** Reads a board of the user's own, and refuses one that cannot work. */
import { parseChoice } from '../options.ts';
import { isIntegerIn, isList, isObject, isOneOf, unknownKey } from '../values.ts';
import { KITS } from './boards.ts';
import { RESOURCES } from './cards.ts';
import { edgeName, placesOf, tileName, touch } from './hexes.ts';
import { badOption } from './messages.ts';
import type { CatanBoard, CatanBoardName, CatanPort, CatanTile } from './options.ts';

export const BOARD_NAMES = Object.keys(KITS) as readonly CatanBoardName[];

const MOST_TILES = 200;
const FARTHEST = 99;

function parseFields(where: string, value: unknown, known: readonly string[]): Readonly<Record<string, unknown>> {
  if (!isObject(value)) throw badOption(where, 'catan.bad-options.fields', { known: known.join(', ') });
  const stray = unknownKey(value, known);
  if (stray !== undefined) throw badOption(`${where}.${stray}`, 'catan.bad-options.field', { known: known.join(', ') });
  return value;
}

export function parseOwnBoard(board: unknown, players: number): CatanBoard {
  const { ports = [], robber, ...given } = parseFields('board', board, ['tiles', 'ports', 'robber', 'name']);
  const name = given.name === undefined ? undefined : parseChoice('board.name', given.name, BOARD_NAMES);
  const tiles = parseTiles(given.tiles);
  const { corners, coast } = placesOf(tiles);
  // A settlement rules out its own corner and at most three more.
  if (corners.length <= 4 * (players - 1)) {
    throw badOption('board', 'catan.bad-options.too-small', { corners: corners.length, players });
  }
  return { ...(name && { name }), tiles, ports: parsePorts(ports, coast), robber: parseRobber(robber, tiles) };
}

function parseTiles(list: unknown): readonly CatanTile[] {
  if (!isList(list) || list.length < 2 || list.length > MOST_TILES) {
    throw badOption('board.tiles', 'catan.bad-options.tiles', { most: MOST_TILES });
  }
  const tiles = [...list].map((tile, index) => parseTile(`board.tiles[${index}]`, tile));
  const twice = tiles.map(tileName).find((name, index, names) => names.indexOf(name) < index);
  if (twice) throw badOption('board.tiles', 'catan.bad-options.twice', { tile: twice });
  if (tiles.every((tile) => tile.number === null)) throw badOption('board.tiles', 'catan.bad-options.deserts');

  const island = new Set(tiles.slice(0, 1));
  for (const reached of island) for (const tile of tiles) if (touch(reached, tile)) island.add(tile);
  const adrift = tiles.find((tile) => !island.has(tile));
  if (adrift) throw badOption('board.tiles', 'catan.bad-options.adrift', { tile: tileName(adrift) });
  return tiles;
}

function parseToken(where: string, number: unknown): number {
  if (isIntegerIn(number, 2, 12) && number !== 7) return number;
  throw badOption(`${where}.number`, 'catan.bad-options.number');
}

function parseTile(where: string, tile: unknown): CatanTile {
  const { q, r, resource: kind, number = null } = parseFields(where, tile, ['q', 'r', 'resource', 'number']);
  if (!isIntegerIn(q, -FARTHEST, FARTHEST) || !isIntegerIn(r, -FARTHEST, FARTHEST)) {
    throw badOption(where, 'catan.bad-options.hex', { least: -FARTHEST, most: FARTHEST });
  }
  // Adding zero turns -0, which JSON would lose, into 0.
  const hex = { q: q + 0, r: r + 0 };
  const resource = parseChoice(`${where}.resource`, kind, [...RESOURCES, 'desert'] as const);
  if (resource !== 'desert') return { ...hex, resource, number: parseToken(where, number) };
  if (number === null) return { ...hex, resource, number };
  throw badOption(where, 'catan.bad-options.desert');
}

function parsePorts(list: unknown, coast: readonly string[]): readonly CatanPort[] {
  if (!isList(list) || list.length > coast.length) throw badOption('board.ports', 'catan.bad-options.ports');
  const free = new Set(coast);
  return [...list].map((port, index): CatanPort => {
    const where = `board.ports[${index}]`;
    const { kind: given, corners, number = null } = parseFields(where, port, ['kind', 'corners', 'number']);
    const kind = parseChoice(`${where}.kind`, given, ['any', ...RESOURCES] as const);
    const [one, other] = isList(corners) && corners.length === 2 ? corners : [];
    if (typeof one !== 'string' || typeof other !== 'string' || !free.delete(edgeName(one, other))) {
      throw badOption(`${where}.corners`, 'catan.bad-options.port-corners');
    }
    if (number === null) return { kind, corners: [one, other] };
    if (kind === 'any') throw badOption(where, 'catan.bad-options.port-number');
    return { kind, corners: [one, other], number: parseToken(where, number) };
  });
}

/** Left out, it starts on a desert if there is one. */
function parseRobber(robber: unknown, tiles: readonly CatanTile[]): string | null {
  if (robber === undefined) return tiles.filter((tile) => tile.number === null).map(tileName)[0] ?? null;
  if (robber === null || isOneOf(robber, tiles.map(tileName))) return robber;
  throw badOption('board.robber', 'catan.bad-options.robber');
}
