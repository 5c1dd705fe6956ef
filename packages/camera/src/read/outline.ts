import type { Layout } from './layouts.ts';
import { greyAt, type Level } from './pyramid.ts';

/** No die with pips that can be read is narrower than twice this. */
const SMALLEST_HALF = 9;

/** Tries squares of each size, and for one or two pips each angle too. The innermost clear one is the face's. */
export function findOutline(
  level: Level,
  { x, y, pitch, angle: given, pips }: Layout,
  radius: number,
  clearStep: number,
): { angle: number; half: number; outline: number } {
  const [least, most] = pitch
    ? [Math.max(1.35 * pitch, pitch + radius), 2.5 * pitch]
    : [Math.max(SMALLEST_HALF, 2.15 * radius), 8 * radius];
  const turns =
    pips.length === 1
      ? [0, 1, 2, 3, 4, 5].map((step) => (step * Math.PI) / 12)
      : pips.length === 2
        ? [0, Math.PI / 4]
        : [0];
  let best = { angle: given, half: pitch ? 1.85 * pitch : 4.5 * radius, outline: 0 };
  for (const turn of turns) {
    const [cos, sin] = [Math.cos(given + turn), Math.sin(given + turn)];
    for (let half = least; half <= most; half *= 1.1) {
      const reach = Math.max(1, 0.11 * half);
      // Each side can only take from it, so most squares are given up early.
      let outline = 1 - 0.03 * Math.log(half / least);
      for (let side = 0; side < 4 && outline > best.outline; side++) {
        const nx = side % 2 ? (side - 2) * sin : (1 - side) * cos;
        const ny = side % 2 ? (2 - side) * cos : (1 - side) * sin;
        let lowest = Infinity;
        let highest = -Infinity;
        for (let along = -0.45 * half; along < 0.5 * half; along += 0.45 * half) {
          const px = x + half * nx - along * ny;
          const py = y + half * ny + along * nx;
          const inner = greyAt(level, px - reach * nx, py - reach * ny);
          const on = greyAt(level, px, py);
          const outer = greyAt(level, px + reach * nx, py + reach * ny);
          const step = Math.abs(inner - outer) > Math.abs(inner - on) ? inner - outer : inner - on;
          lowest = Math.min(lowest, step);
          highest = Math.max(highest, step);
        }
        // All along a side, the step goes the same way.
        outline -= (1 - Math.min(1, Math.sqrt(Math.max(0, lowest, -highest) / clearStep))) / 4;
      }
      if (outline > best.outline) best = { angle: given + turn, half, outline };
    }
  }
  return best;
}
