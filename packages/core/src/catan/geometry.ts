/** What touches what, and what each place pays and trades. It follows from the board, so a state leaves it out. */
import { kindOf, RESOURCES } from './cards.ts';
import { cornersOf, placesOf, type Hex } from './hexes.ts';
import type { CatanBoard, CatanPort } from './options.ts';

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

let last: { readonly hexes: readonly Hex[]; readonly shape: Shape } | undefined;

/** One game after another is played on the same shape, so the last one is kept. */
function shapeOf(hexes: readonly Hex[]): Shape {
  const isSame = ({ q, r }: Hex, index: number) => hexes[index]!.q === q && hexes[index]!.r === r;
  if (last?.hexes.length !== hexes.length || !last.hexes.every(isSame)) {
    last = { hexes: hexes.map(({ q, r }) => ({ q, r })), shape: surveyShape(hexes) };
  }
  return last.shape;
}

function surveyShape(hexes: readonly Hex[]): Shape {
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

/** Stands for no place, and for no owner. */
export const NONE = -1;

/** A tile or a port with a number on it. */
export interface Source {
  /** `undefined` for a port, which the robber cannot block. */
  readonly tile: number | undefined;
  readonly number: number;
  readonly kind: number;
  readonly corners: readonly number[];
}

export interface Port {
  readonly kind: CatanPort['kind'];
  readonly corners: readonly number[];
}

export interface Geometry extends Shape {
  /** By the number rolled. */
  readonly sources: readonly (readonly Source[])[];
  readonly ports: readonly Port[];
}

const HIGHEST_ROLL = 12;

const known = new WeakMap<CatanBoard, Geometry>();
let latest: { readonly board: CatanBoard; readonly geometry: Geometry } | undefined;

/** Every state of a game shares one board, so this is worked out once a game. The latest is quicker than the map. */
export function geometryOf(board: CatanBoard): Geometry {
  if (latest?.board !== board) {
    latest = { board, geometry: known.get(board) ?? survey(board) };
    known.set(board, latest.geometry);
  }
  return latest.geometry;
}

function survey(board: CatanBoard): Geometry {
  const { tiles, corners, edges, tileIndex, cornerIndex, edgeIndex } = shapeOf(board.tiles);
  const sources: Source[][] = [];
  while (sources.length <= HIGHEST_ROLL) sources.push([]);
  const pays = (tile: number | undefined, number: number, resource: string, around: readonly number[]) =>
    sources[number]!.push({ tile, number, kind: kindOf(RESOURCES, resource), corners: around });
  board.tiles.forEach(({ number, resource }, tile) => {
    if (number !== null) pays(tile, number, resource, tiles[tile]!.corners);
  });

  const ports: Port[] = [];
  for (const { kind, number, corners: names } of board.ports) {
    const around = [cornerIndex.get(names[0])!, cornerIndex.get(names[1])!];
    ports.push({ kind, corners: around });
    if (number) pays(undefined, number, kind, around);
  }
  return { tiles, corners, edges, tileIndex, cornerIndex, edgeIndex, sources, ports };
}
