/** A board's shape, with what each place pays and trades. It follows from the board, so a state leaves it out. */
import { range } from '../values.ts';
import { kindOf, RESOURCES } from './cards.ts';
import type { CatanBoard, CatanPort } from './options.ts';
import { shapeOf, type Shape } from './shape.ts';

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

const known = new WeakMap<CatanBoard, Geometry>();

/** Every state of a game shares one board, so this is worked out once a game. */
export function geometryOf(board: CatanBoard): Geometry {
  let geometry = known.get(board);
  if (!geometry) known.set(board, (geometry = survey(board)));
  return geometry;
}

function survey(board: CatanBoard): Geometry {
  const { tiles, corners, edges, tileIndex, cornerIndex, edgeIndex } = shapeOf(board.tiles);
  const indexed = (port: CatanPort) => Array.from(port.corners, (corner) => cornerIndex.get(corner) as number);
  const ports = Array.from(board.ports, (port) => ({ kind: port.kind, corners: indexed(port) }));

  const sources = Array.from(range(13), (): Source[] => []);
  const pays = (tile: number | undefined, number: number, resource: string, around: readonly number[]) =>
    sources[number]!.push({ tile, number, kind: kindOf(RESOURCES, resource), corners: around });
  for (const [tile, { number, resource }] of board.tiles.entries()) {
    if (number !== null) pays(tile, number, resource, tiles[tile]!.corners);
  }
  for (const port of board.ports) if (port.number) pays(undefined, port.number, port.kind, indexed(port));
  return { tiles, corners, edges, tileIndex, cornerIndex, edgeIndex, sources, ports };
}
