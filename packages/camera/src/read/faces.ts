/** Holds a layout against the picture: is there a die under these pips, and are they all that it has? */
import type { Layout } from './layouts.ts';
import { gap, median, quantile, type Point } from './math.ts';
import { average, type Pip } from './pips.ts';
import { greyAt, levelFor, type Level, type Pyramid } from './pyramid.ts';

export interface Face extends Layout {
  readonly radius: number;
  readonly size: number;
  /** From 0 to 1: how clearly a square's sides lie around it. */
  readonly outline: number;
  /** As shares of the pips' contrast: the most that a blank looks like a pip, and how uneven the face is. */
  readonly trace: number;
  readonly seam: number;
  readonly patchiness: number;
  /** How much darker it is between its pips than right around them. Glints have that, as the pips that hold them end. */
  readonly fade: number;
  /** The blanks that seem to have a pip after all. */
  readonly marked: readonly Point[];
}

const MOST_TRACE = 0.3;
// prettier-ignore
const WALKS = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]] as const;
const STEPS = 20;
const greys = new Float64Array(STEPS + 1);

export function examine(pyramid: Pyramid, layout: Layout): Face {
  const mean = (field: 'radius' | 'ink' | 'paper') => average(layout.pips, (pip) => pip[field]);
  const [radius, ink, paper] = [mean('radius'), mean('ink'), mean('paper')];
  const depth = paper - ink;
  const level = levelFor(pyramid, radius, 3);
  // A black die differs from a dark tray by far less than from its pips.
  const clearStep = Math.min(0.25 * depth, pyramid.isInverted ? 0.3 * (280 - paper) : Infinity);
  const { angle, half, outline } = findOutline(level, layout, radius, clearStep);
  // A single pip has no pitch, so its outline says where other pips would be.
  const pitch = layout.pitch || 0.52 * half;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const site = (u: number, v: number) => ({
    x: layout.x + pitch * (u * cos - v * sin),
    y: layout.y + pitch * (u * sin + v * cos),
  });
  const corners = [site(1, 1), site(1, -1), site(-1, -1), site(-1, 1)];
  const blanks = layout.pitch ? layout.blanks : corners;
  const probe = Math.min(radius, 0.48 * pitch);
  const traces = blanks.map((blank) => traceAt(levelFor(pyramid, probe, 2), blank, probe, layout.pips) / depth);
  const trace = Math.max(0, ...traces);
  const marked = blanks.filter((_, index) => (traces[index] ?? 0) > MOST_TRACE);
  const { seam, patchiness, fade } = survey(level, layout.pips, corners, depth);
  return { ...layout, angle, radius, size: 2 * half, outline, trace, marked, seam, patchiness, fade };
}

/** How much darker than its surroundings the place is, in all directions but one. The edge of a shadow is not. */
function traceAt(level: Level, { x, y }: Point, radius: number, pips: readonly Pip[]): number {
  let most = 0;
  for (let shift = 0; shift < 7; shift++) {
    const away = shift === 0 ? 0 : 0.55 * radius;
    const [cx, cy] = [x + away * Math.cos(1.047 * shift), y + away * Math.sin(1.047 * shift)];
    if (pips.some((pip) => gap(pip, { x: cx, y: cy }) < 1.45 * pip.radius + 0.5)) continue;
    const around = (turn: number, share: number) =>
      greyAt(level, cx + share * radius * Math.cos(turn), cy + share * radius * Math.sin(turn));
    const inside = (around(0, 0.4) + around(1.57, 0.4) + around(3.14, 0.4) + around(4.71, 0.4)) / 4;
    const dips = [0, 0.785, 1.571, 2.356].map(
      (turn) => Math.min(around(turn, 1.35), around(turn + Math.PI, 1.35)) - inside,
    );
    most = Math.max(most, dips.sort((a, b) => a - b)[1] ?? 0);
  }
  return most;
}

/** Walks the face's sides and diagonals between the pips. Two dice have a seam between them, and a tray another grey. */
function survey(
  level: Level,
  pips: readonly Pip[],
  corners: readonly Point[],
  depth: number,
): Pick<Face, 'seam' | 'patchiness' | 'fade'> {
  const all: number[] = [];
  const seams = WALKS.map(([from, to]) => {
    const [a, b] = [corners[from] as Point, corners[to] as Point];
    for (let step = 0; step <= STEPS; step++) {
      const x = a.x + ((b.x - a.x) * step) / STEPS;
      const y = a.y + ((b.y - a.y) * step) / STEPS;
      let isBare = true;
      for (const pip of pips) isBare &&= (pip.x - x) ** 2 + (pip.y - y) ** 2 > (1.35 * pip.radius + level.scale) ** 2;
      greys[step] = isBare ? greyAt(level, x, y) : NaN;
      if (isBare && step % 2 === 0) all.push(greys[step] as number);
    }
    let deepest = 0;
    for (let step = 3; step <= STEPS - 3; step++) {
      const before = (greys[step - 3] as number) - (greys[step] as number);
      const after = (greys[step + 3] as number) - (greys[step] as number);
      if (before * after > 0) deepest = Math.max(deepest, Math.min(Math.abs(before), Math.abs(after)));
    }
    return deepest;
  });
  const usual = median(all);
  const strays = all.map((grey) => Math.abs(grey - usual));
  const fade = all.length === 0 ? 0 : (Math.min(...pips.map(({ paper }) => paper)) - usual) / depth;
  return { seam: quantile(seams, 0.7) / depth, patchiness: quantile(strays, 0.85) / depth, fade };
}

/** No die with pips that can be read is narrower than twice this. */
const SMALLEST_HALF = 9;
/** By the number of pips. More than two show their die's angle by themselves. */
const TURNS = [[], [0, 1, 2, 3, 4, 5].map((step) => (step * Math.PI) / 12), [0, Math.PI / 4]];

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
  const turns = TURNS[pips.length] ?? [0];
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
