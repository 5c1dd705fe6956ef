/** Every way in which pips could make up a face, by their places alone. */
import { between, gap, type Point } from './math.ts';
import type { Pip } from './pips.ts';

export interface Layout extends Point {
  readonly pips: readonly Pip[];
  /** The direction of its rows. */
  readonly angle: number;
  /** From the middle to an outer row. A single pip has none. */
  readonly pitch: number;
  /** How far the pips are from their places, as a share of the pitch. */
  readonly misfit: number;
  /** Where this face has no pip and another would. */
  readonly blanks: readonly Point[];
}

/** Of the pitch to a pip's radius. */
const [TIGHTEST, WIDEST] = [1.5, 5];

export function areAlike(a: Pip, b: Pip): boolean {
  return (
    Math.max(a.radius, b.radius) < 1.3 * Math.min(a.radius, b.radius) + 0.3 && Math.abs(a.aspect - b.aspect) < 0.27
  );
}

export function layoutOfOne(pip: Pip): Layout {
  return { x: pip.x, y: pip.y, pips: [pip], angle: 0, pitch: 0, misfit: 0, blanks: [] };
}

export function layoutsOf(pips: readonly Pip[]): readonly Layout[] {
  const layouts = new Map<string, Layout>();
  for (const [index, one] of pips.entries()) {
    layouts.set(`${index}`, layoutOfOne(one));
    const near = pips.filter(
      (other) => other !== one && gap(one, other) < 3 * WIDEST * one.radius && areAlike(one, other),
    );
    for (const opposite of near) {
      for (const layout of pips.indexOf(opposite) > index ? acrossDiagonal(one, opposite, near) : []) {
        const key = layout.pips
          .map((pip) => pips.indexOf(pip))
          .sort()
          .join();
        if (layout.misfit < (layouts.get(key)?.misfit ?? Infinity)) layouts.set(key, layout);
      }
    }
  }
  return [...layouts.values()];
}

/** Every face but the one has pips in two opposite corners. */
function acrossDiagonal(a: Pip, b: Pip, near: readonly Pip[]): readonly Layout[] {
  const pitch = gap(a, b) / (2 * Math.SQRT2);
  const radius = (a.radius + b.radius) / 2;
  if (pitch < 0.72 * TIGHTEST * radius || pitch > WIDEST * radius) return [];
  const middle = between(a, b);
  const at = (site: Point, tolerance: number) => near.find((pip) => pip !== b && gap(pip, site) < tolerance * pitch);
  const [dx, dy] = [middle.x - a.x, middle.y - a.y];
  const sites = [1, -1].map((side) => ({ x: middle.x + side * dy, y: middle.y - side * dx })) as [Point, Point];
  // The rows of a six may stand close together, so the other corners can be anywhere along the circle.
  const isCorner = (pip: Pip) => gap(pip, sites[0]) < pitch && Math.abs(gap(pip, middle) / gap(a, middle) - 1) < 0.17;
  const opposite = (pip: Pip) => at({ x: 2 * middle.x - pip.x, y: 2 * middle.y - pip.y }, 0.4);
  const c = near.find((pip) => pip !== b && isCorner(pip) && opposite(pip));
  const d = c && opposite(c);
  const centre = at(middle, 0.3);
  const off = (pip: Point, site: Point) => gap(pip, site) / pitch;
  const base = { ...middle, pitch, angle: Math.atan2(dy, dx) + Math.PI / 4 };

  const line: Layout = centre
    ? { ...base, pips: [a, b, centre], misfit: off(centre, middle), blanks: sites }
    : { ...base, pips: [a, b], misfit: 0, blanks: [...sites, middle] };
  if (!c || !d || off(between(c, d), middle) > 0.2 || pitch < 0.9 * TIGHTEST * radius) return [line];

  const skew = off(between(c, d), middle) + Math.abs(gap(c, d) / gap(a, b) - 1);
  const stretch = Math.abs(Math.log(gap(a, c) / gap(a, d)));
  const square = { ...base, angle: Math.atan2(c.y - a.y + b.y - d.y, c.x - a.x + b.x - d.x) };
  const rows = [
    [between(a, c), between(b, d)],
    [between(a, d), between(b, c)],
  ] as const;
  for (const [first, second] of rows) {
    const [e, f] = [at(first, 0.3), at(second, 0.3)];
    if (!e || !f) continue;
    const misfit = skew + 0.1 * stretch + (off(e, first) + off(f, second)) / 2;
    return [line, { ...square, pips: [a, b, c, d, e, f], misfit, blanks: [middle] }];
  }
  const misfit = skew + 0.7 * stretch + (centre ? off(centre, middle) : 0);
  if (centre) return [line, { ...square, misfit, pips: [a, b, c, d, centre], blanks: rows.flat() }];
  return [line, { ...square, misfit, pips: [a, b, c, d], blanks: [middle, ...rows.flat()] }];
}
