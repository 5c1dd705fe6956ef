/** Cards are named outside the engine, and counted by position inside it. */
import { isIntegerIn, isObject } from '../values.ts';

export const RESOURCES = ['wood', 'brick', 'sheep', 'wheat', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];
/** As an action spells them, for refusals. */
export const RESOURCE_NAMES: string = RESOURCES.join(', ');
/** Counts by name. Zeros may be left out. */
export type Cards = Readonly<Partial<Record<Resource, number>>>;

export const DEVELOPMENTS = ['knight', 'victoryPoint', 'roadBuilding', 'yearOfPlenty', 'monopoly'] as const;
export type Development = (typeof DEVELOPMENTS)[number];
export const KNIGHT = 0;
export const VICTORY_POINT = 1;

/** Five counts, in the order of `RESOURCES` or of `DEVELOPMENTS`. */
export type Pile = readonly [number, number, number, number, number];

export const NO_CARDS: Pile = [0, 0, 0, 0, 0];
export const KINDS = [0, 1, 2, 3, 4] as const;

export const COSTS = {
  road: [1, 1, 0, 0, 0],
  settlement: [1, 1, 1, 1, 0],
  city: [0, 0, 0, 2, 3],
  card: [0, 0, 1, 1, 1],
} as const satisfies Record<string, Pile>;

/** The same costs, by name. */
export const PRICES: Readonly<Record<keyof typeof COSTS, Cards>> = {
  road: makeCards(COSTS.road),
  settlement: makeCards(COSTS.settlement),
  city: makeCards(COSTS.city),
  card: makeCards(COSTS.card),
};

export function pileOf(countOf: (kind: number) => number): Pile {
  return [countOf(0), countOf(1), countOf(2), countOf(3), countOf(4)];
}

export function only(kind: number, count = 1): Pile {
  return plusOf(NO_CARDS, kind, count);
}

export function copyOf(pile: Pile): [number, number, number, number, number] {
  return [pile[0], pile[1], pile[2], pile[3], pile[4]];
}

/** A pile with more of one kind. */
export function plusOf(pile: Pile, kind: number, count: number): Pile {
  const sum = copyOf(pile);
  sum[kind] = pile[kind]! + count;
  return sum;
}

export function plus(a: Pile, b: Pile): Pile {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4]];
}

export function minus(a: Pile, b: Pile): Pile {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4]];
}

export function holds(a: Pile, b: Pile): boolean {
  return a[0] >= b[0] && a[1] >= b[1] && a[2] >= b[2] && a[3] >= b[3] && a[4] >= b[4];
}

export function size(pile: Pile): number {
  return pile[0] + pile[1] + pile[2] + pile[3] + pile[4];
}

export function shareKind(a: Pile, b: Pile): boolean {
  return KINDS.some((kind) => a[kind] > 0 && b[kind] > 0);
}

/** The kind of the card at a place in [0, 1) of a sorted pile. */
export function draw(pile: Pile, place: number): number {
  let left = Math.floor(place * size(pile));
  for (let kind = 0; kind < pile.length; kind++) if ((left -= pile[kind]!) < 0) return kind;
  return -1;
}

/** -1 for anything that is not one of the names. */
export function kindOf(names: readonly string[], name: unknown): number {
  for (let kind = 0; kind < names.length; kind++) if (names[kind] === name) return kind;
  return -1;
}

export function parsePile(names: readonly string[], cards: unknown): Pile | undefined {
  if (!isObject(cards)) return undefined;
  let pile = NO_CARDS;
  for (const name of Object.keys(cards)) {
    const kind = kindOf(names, name);
    const count = cards[name];
    if (kind < 0 || !isIntegerIn(count, 0, 99)) return undefined;
    pile = plusOf(pile, kind, count);
  }
  return pile;
}

export function makeCounts<Name extends string>(names: readonly Name[], pile: Pile): Readonly<Record<Name, number>> {
  const counts = {} as Record<Name, number>;
  for (let kind = 0; kind < names.length; kind++) counts[names[kind]!] = pile[kind]!;
  return counts;
}

/** The reverse of `makeCounts` and `makeCards`. */
export function countsOf<Name extends string>(
  names: readonly Name[],
  counts: Readonly<Partial<Record<Name, number>>>,
): Pile {
  return pileOf((kind) => counts[names[kind]!] ?? 0);
}

/** Without the zeros. */
export function makeCards(pile: Pile): Cards {
  const cards: Partial<Record<Resource, number>> = {};
  // Spelled out, because storing under a computed name is several times slower.
  if (pile[0] > 0) cards.wood = pile[0];
  if (pile[1] > 0) cards.brick = pile[1];
  if (pile[2] > 0) cards.sheep = pile[2];
  if (pile[3] > 0) cards.wheat = pile[3];
  if (pile[4] > 0) cards.ore = pile[4];
  return cards;
}
