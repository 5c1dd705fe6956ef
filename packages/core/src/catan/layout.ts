/** Where the places of a board lie, for drawing it. A tile's side is 100 long, and tile `0,0` is at the origin. */
import type { Bounds, Point } from '../geometry.ts';
import { cornersOf, edgeName, tileName } from './hexes.ts';
import type { CatanBoard, CatanPort, CatanTile } from './options.ts';

/** A corner, or the middle of a tile or an edge. */
export interface CatanPlace extends Point {
  /** Its name in views and actions. */
  readonly id: string;
  /** A tile's six corners clockwise from the top, or an edge's two ends. A corner has none. */
  readonly outline: readonly Point[];
  /** The ids of the places that it touches. Two corners touch if an edge joins them. */
  readonly tiles: readonly string[];
  readonly corners: readonly string[];
  readonly edges: readonly string[];
}

export interface CatanGeometry {
  readonly tiles: readonly (CatanPlace & CatanTile)[];
  readonly corners: readonly CatanPlace[];
  readonly edges: readonly CatanPlace[];
  /** Each lies a little out to sea from its two corners. */
  readonly ports: readonly (CatanPort & Point)[];
  /** Around the land, with room for a port on any coast. */
  readonly bounds: Bounds;
  /** Throws if the board has no such place. */
  readonly at: (id: string) => CatanPlace;
}

type Kind = 'tiles' | 'corners' | 'edges';
type Draft = CatanPlace & Record<Kind, string[]>;

const SIDE = 100;
/** From the middle of an outer tile to the bounds. */
const MARGIN = 185;
/** How far a port is from its edge, as a share of the way from that edge to the middle of its tile. */
const OFFSHORE = 0.62;

/** By the name alone, in whole units. */
export function pointOf(id: string): Point {
  const ends = id.split('|');
  let [x, y] = [0, 0];
  for (const end of ends) {
    const [q, r, pole] = end.split(',');
    x += Math.sqrt(3) * (Number(q) + Number(r) / 2);
    y += 1.5 * Number(r) + (pole === 'N' ? -1 : pole ? 1 : 0);
  }
  return { x: Math.round((SIDE * x) / ends.length), y: Math.round((SIDE * y) / ends.length) };
}

const known = new WeakMap<CatanBoard, CatanGeometry>();

/** The geometry of `view.board`. It is worked out once for each board, so a component may ask at every render. */
export function catanGeometry(board: CatanBoard): CatanGeometry {
  let geometry = known.get(board);
  if (!geometry) known.set(board, (geometry = layOut(checked(board))));
  return geometry;
}

/** `setup` checks a layout in full. This refuses only what could not be drawn, so that a page needs none of the rules. */
function checked(board: Partial<CatanBoard> | undefined): CatanBoard {
  const { tiles, ports } = board ?? {};
  const isHex = (tile?: CatanTile) => Number.isInteger(tile?.q) && Number.isInteger(tile?.r);
  const isPort = (port?: Partial<CatanPort>) => port?.corners?.length === 2;
  if (Array.isArray(tiles) && tiles.length > 0 && tiles.every(isHex) && Array.isArray(ports) && ports.every(isPort)) {
    return board as CatanBoard;
  }
  throw new TypeError("catanGeometry needs a view's board, with its tiles and ports.");
}

function layOut(board: CatanBoard): CatanGeometry {
  const places = new Map<string, Draft>();
  const lists: Record<Kind, Draft[]> = { tiles: [], corners: [], edges: [] };

  function at(id: string): Draft {
    const place = places.get(id);
    if (place) return place;
    throw new RangeError(`The board has no place "${id}".`);
  }

  function add(kind: Kind, id: string, corners: readonly string[], tile?: CatanTile): void {
    if (places.has(id)) return;
    const place = { ...tile, id, ...pointOf(id), outline: corners.map(pointOf), tiles: [], corners: [], edges: [] };
    places.set(id, place);
    lists[kind].push(place);
  }

  /** Every one of these places touches every other. */
  function join(group: Partial<Record<Kind, readonly string[]>>): void {
    for (const id of Object.values(group).flat()) {
      for (const [kind, others] of Object.entries(group)) {
        const touched = at(id)[kind as Kind];
        touched.push(...others.filter((other) => other !== id && !touched.includes(other)));
      }
    }
  }

  for (const tile of board.tiles) {
    const [id, corners] = [tileName(tile), cornersOf(tile)];
    add('tiles', id, corners, tile);
    for (const corner of corners) add('corners', corner, []);
    for (const [side, corner] of corners.entries()) {
      const next = corners[(side + 1) % 6]!;
      const edge = edgeName(corner, next);
      add('edges', edge, edge.split('|'));
      join({ tiles: [id], corners: [corner, next], edges: [edge] });
    }
  }
  for (const { tiles, edges } of lists.corners) {
    join({ tiles });
    join({ edges });
  }

  const ports = board.ports.map((port) => ({ ...port, ...offshore(at, edgeName(...port.corners)) }));
  return { ...(lists as Record<Kind, (Draft & CatanTile)[]>), ports, bounds: around(lists.tiles), at };
}

function offshore(at: CatanGeometry['at'], id: string): Point {
  const { x, y, tiles } = at(id);
  const land = at(tiles[0]!);
  return { x: Math.round(x + OFFSHORE * (x - land.x)), y: Math.round(y + OFFSHORE * (y - land.y)) };
}

function around(tiles: readonly Point[]): Bounds {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}
