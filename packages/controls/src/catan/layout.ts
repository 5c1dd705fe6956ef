/** What the name of a place says about it. */
import { catanPointOf } from '@tablelit/core/internal';

export type PlaceKind = 'tile' | 'corner' | 'edge';

export function kindOf(place: string): PlaceKind {
  if (place.includes('|')) return 'edge';
  return /[NS]$/.test(place) ? 'corner' : 'tile';
}

export function endsOf(edge: string): readonly [string, string] {
  return edge.split('|') as [string, string];
}

export function edgeBetween(one: string, other: string): string {
  return [one, other].sort().join('|');
}

export function tileName({ q, r }: { readonly q: number; readonly r: number }): string {
  return `${q},${r}`;
}

/** A tile's side is 100, give or take the rounding of its ends. */
const REACH = 101;

/** Whether a corner or an edge belongs to a tile, or two corners share an edge, on whatever board has them. */
export function touches(one: string, other: string): boolean {
  const [from, to] = [catanPointOf(one), catanPointOf(other)];
  return one !== other && Math.hypot(from.x - to.x, from.y - to.y) < REACH;
}
