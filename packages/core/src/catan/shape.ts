/** What touches what, by index, on tiles that lie in some shape. */
import { cornersOf, placesOf, tileName, type Hex } from './hexes.ts';

export interface Corner {
  readonly name: string;
  readonly edges: readonly number[];
  /** At the far end of each edge. */
  readonly neighbours: readonly number[];
}

export interface Edge {
  readonly name: string;
  readonly ends: readonly [number, number];
}

export interface Tile {
  readonly name: string;
  readonly corners: readonly number[];
}

export interface Shape {
  readonly tiles: readonly Tile[];
  readonly corners: readonly Corner[];
  readonly edges: readonly Edge[];
  readonly tileIndex: ReadonlyMap<unknown, number>;
  readonly cornerIndex: ReadonlyMap<unknown, number>;
  readonly edgeIndex: ReadonlyMap<unknown, number>;
}

let last: { readonly key: string; readonly shape: Shape } | undefined;

/** One game after another is played on the same shape, so the last one is kept. */
export function shapeOf(hexes: readonly Hex[]): Shape {
  const key = hexes.map(tileName).join(' ');
  if (last?.key !== key) last = { key, shape: survey(hexes) };
  return last.shape;
}

function survey(hexes: readonly Hex[]): Shape {
  const places = placesOf(hexes);
  const cornerIndex = indexOf(places.corners);
  const indexed = (corners: readonly string[]) => Array.from(corners, (corner) => cornerIndex.get(corner) as number);

  const tiles = Array.from(hexes, (hex, index) => ({
    name: places.tiles[index]!,
    corners: indexed(cornersOf(hex)),
  }));
  const edges = Array.from(places.edges, (name) => ({ name, ends: indexed(name.split('|')) as [number, number] }));
  const corners = Array.from(places.corners, (name) => ({ name, edges: [] as number[], neighbours: [] as number[] }));
  for (const [edge, { ends }] of edges.entries()) {
    for (const [end, corner] of ends.entries()) {
      corners[corner]!.edges.push(edge);
      corners[corner]!.neighbours.push(ends[1 - end]!);
    }
  }
  return { tiles, corners, edges, tileIndex: indexOf(places.tiles), cornerIndex, edgeIndex: indexOf(places.edges) };
}

function indexOf(names: readonly string[]): ReadonlyMap<unknown, number> {
  return new Map(names.map((name, index) => [name, index]));
}
