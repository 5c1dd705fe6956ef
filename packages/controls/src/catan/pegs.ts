/** The switches and lights of a peg board. Both follow from its tiles alone. */
import { catanGeometry, type CatanBoard, type CatanPlace } from '@tablelit/core';

const BUTTONS = ['endTurn', 'roll', 'undo', 'knight', 'pointCard', 'clear'] as const;

export type Button = (typeof BUTTONS)[number];

export const TURN_LIGHT = 'turn';
const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

export function portLight(number: number): string {
  return `port${number}`;
}

export interface Light {
  /** A corner, an edge, a tile, a numbered port or the turn. */
  readonly place: string;
  /** A corner's first light is its settlement, and a city has all three. */
  readonly part: number;
}

export interface Pegs {
  /** Like a page: from the top, and from the left. */
  readonly tiles: readonly string[];
  readonly corners: readonly string[];
  readonly edges: readonly string[];
  /** The corners, the tiles and the buttons. */
  readonly switches: readonly string[];
  /** In the order of a frame. */
  readonly lights: readonly Light[];
}

const known = new WeakMap<CatanBoard, Pegs>();

export function pegsOf(board: CatanBoard): Pegs {
  let pegs = known.get(board);
  if (!pegs) known.set(board, (pegs = findPegs(board)));
  return pegs;
}

function findPegs(board: CatanBoard): Pegs {
  const places = catanGeometry(board);
  const inOrder = (some: readonly CatanPlace[]) => some.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ id }) => id);
  const [tiles, corners, edges] = [inOrder(places.tiles), inOrder(places.corners), inOrder(places.edges)];
  const singles = [...edges, ...tiles, ...TOKENS.map(portLight), TURN_LIGHT];
  return {
    tiles,
    corners,
    edges,
    switches: [...corners, ...tiles, ...BUTTONS],
    lights: [
      ...corners.flatMap((place) => [0, 1, 2].map((part) => ({ place, part }))),
      ...singles.map((place) => ({ place, part: 0 })),
    ],
  };
}

export function isButton(id: string): id is Button {
  return BUTTONS.some((button) => button === id);
}

export function haveSameShape(one: CatanBoard, other: CatanBoard): boolean {
  return pegsOf(one).tiles.join(' ') === pegsOf(other).tiles.join(' ');
}

/** The places that a board with these ports has a use for LEDs at. */
export function litPlacesOf(board: CatanBoard): readonly string[] {
  const { corners, edges, tiles } = pegsOf(board);
  const ports = new Set(board.ports.flatMap(({ number }) => (number ? portLight(number) : [])));
  return [...corners, ...edges, ...tiles, ...ports, TURN_LIGHT];
}

/** For each light of a frame, its LEDs. A corner's LEDs after the second all belong to its third light. */
export function ledsByLight(
  board: CatanBoard,
  leds: Readonly<Record<string, readonly number[]>>,
): (readonly number[])[] {
  const { lights, corners } = pegsOf(board);
  return lights.map(({ place, part }) => {
    const all = leds[place] ?? [];
    return corners.includes(place) ? all.slice(part, part < 2 ? part + 1 : undefined) : all;
  });
}
