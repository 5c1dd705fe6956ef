/** The names of places. A tile is `"q,r"`, a corner `"q,r,N"` or `"q,r,S"`, and an edge two corners around a `|`. */

/** Pointy-topped, with `q` growing east and `r` south-east. */
export interface Hex {
  readonly q: number;
  readonly r: number;
}

/** The step across each side, clockwise from the north-east one. */
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
] as const;

const SIDES = [0, 1, 2, 3, 4, 5] as const;

export function tileName({ q, r }: Hex): string {
  return `${q},${r}`;
}

export function beyond({ q, r }: Hex, side: number): Hex {
  const [east, southEast] = STEPS[side]!;
  return { q: q + east, r: r + southEast };
}

/** Clockwise from the top. */
export function cornersOf({ q, r }: Hex): readonly string[] {
  return [
    `${q},${r},N`,
    `${q + 1},${r - 1},S`,
    `${q},${r + 1},N`,
    `${q},${r},S`,
    `${q - 1},${r + 1},N`,
    `${q},${r - 1},S`,
  ];
}

export function endsOf(hex: Hex, side: number): readonly [string, string] {
  const corners = cornersOf(hex);
  const [one, other] = [corners[side]!, corners[(side + 1) % 6]!];
  return one < other ? [one, other] : [other, one];
}

export function edgeName(one: string, other: string): string {
  return one < other ? `${one}|${other}` : `${other}|${one}`;
}

export function touch(one: Hex, other: Hex): boolean {
  return STEPS.some(([east, southEast]) => one.q + east === other.q && one.r + southEast === other.r);
}

/** The names of the places on some tiles, each once, in the order of the tiles. */
export interface CatanPlaces {
  readonly tiles: readonly string[];
  readonly corners: readonly string[];
  readonly edges: readonly string[];
  /** The edges with land on one side only. */
  readonly coast: readonly string[];
}

export function placesOf(hexes: readonly Hex[]): CatanPlaces {
  const isCoast = new Map<string, boolean>();
  for (const hex of hexes) {
    for (const side of SIDES) {
      const edge = edgeName(...endsOf(hex, side));
      isCoast.set(edge, !isCoast.has(edge));
    }
  }
  const edges = [...isCoast.keys()];
  return {
    tiles: hexes.map(tileName),
    corners: [...new Set(hexes.flatMap(cornersOf))],
    edges,
    coast: edges.filter((edge) => isCoast.get(edge)),
  };
}
