/** Which faces are the dice. */
import type { Face } from './faces.ts';
import { areAlike } from './layouts.ts';
import { gap, type Point } from './math.ts';
import { average, over, type Pip } from './pips.ts';
import type { Pyramid } from './pyramid.ts';
import type { Seed } from './seeds.ts';

export interface Candidate extends Face {
  readonly score: number;
}

export interface Evidence {
  readonly pyramid: Pyramid;
  readonly seeds: readonly Seed[];
  /** Every pip, and those that are on no die. */
  readonly pips: readonly Pip[];
  readonly unused: readonly Pip[];
  /** Every face that the pips could make, those that fit together, and those of them that are dice. */
  readonly candidates: readonly Candidate[];
  readonly chosen: readonly Candidate[];
  readonly dice: readonly Candidate[];
}

/** By face: how unlikely it is that so many pips fall into place by chance. */
const PATTERN = [0, 0.08, 0.25, 0.5, 0.65, 0.85, 1];
/** A face that scores this is a die. Between the two, its pips decide. */
const SURE = 0.62;
const LIKELY = 0.38;
/** Pips that are more oval are on a die that does not lie flat. */
export const LEAST_ASPECT = 0.8;

/** `loose` are the pips that no larger face has a good claim to. */
export function scoreOf(face: Face, loose: readonly Pip[]): number {
  const { pips, outline, seam, patchiness, misfit, trace } = face;
  const [first] = pips as [Pip];
  const likeness =
    pips.length === 2 ? Math.min(...pips.map((pip) => pip.likeness)) : average(pips, (pip) => pip.likeness);
  const flaws =
    1.6 * over(seam, 0.05) +
    0.5 * Math.min(0.6, over(patchiness, 0.12)) +
    3 * over(misfit, 0.08) +
    0.3 * Math.min(1, over(trace, 0.2));
  const isOnIt = (pip: Pip) => (pips.length === 1 ? gap(first, pip) < 0.8 * face.size : reachOf(face, pip) < 0.95);
  const isCrowded = loose.some(
    (pip) => !pips.includes(pip) && pip.likeness > 0.8 && areAlike(first, pip) && isOnIt(pip),
  );
  const lean = 1.5 * over(0.87, aspectOf(face));
  return (PATTERN[pips.length] ?? 0) + outline - flaws - (1 - likeness) - lean - (isCrowded ? 0.3 : 0);
}

export function aspectOf({ pips }: Face): number {
  return average(pips, (pip) => pip.aspect);
}

export function contrastOf({ pips }: Face): number {
  return average(pips, (pip) => pip.contrast);
}

/** How far out a point is, as a share of the way to the face's side. */
export function reachOf({ x, y, angle, size }: Face, point: Point): number {
  const [dx, dy, cos, sin] = [point.x - x, point.y - y, Math.cos(angle), Math.sin(angle)];
  return (2 * Math.max(Math.abs(dx * cos + dy * sin), Math.abs(dy * cos - dx * sin))) / size;
}

function clash(one: Face, other: Face): boolean {
  const holds = (a: Face, b: Face) => b.pips.some((pip) => a.pips.includes(pip) || reachOf(a, pip) < 0.9);
  return holds(one, other) || holds(other, one) || gap(one, other) < 0.36 * (one.size + other.size);
}

export const worthOf = (faces: readonly Candidate[]): number =>
  faces.reduce((sum, { score, pips }) => sum + (score + (pips.length > 3 ? 0.15 : 0)) * pips.length, 0);

/**
 * The best first, skipping any that would share pips or room with one that is taken. Pips of neighbours can line up
 * by chance, so each face that was skipped then gets a try at going first.
 */
export function chooseFaces(candidates: readonly Candidate[]): readonly Candidate[] {
  const ranked = candidates.filter(({ score }) => score >= LIKELY).sort((a, b) => b.score - a.score);
  const fill = (chosen: Candidate[]) => {
    for (const candidate of ranked) if (!chosen.some((other) => clash(candidate, other))) chosen.push(candidate);
    return chosen;
  };
  let best = fill([]);
  for (const skipped of ranked) {
    if (best.includes(skipped)) continue;
    const others = fill([skipped, ...best.filter((face) => gap(face, skipped) > 1.5 * (face.size + skipped.size))]);
    if (worthOf(others) > worthOf(best)) best = others;
  }
  return best;
}

/** The count has no say in this, so no picture reads as two different numbers of dice. */
export function diceAmong(chosen: readonly Candidate[]): readonly Candidate[] {
  // A speck is no die beside dice of several times its size.
  const largest = Math.max(...chosen.map(({ size, score }) => (score >= SURE ? size : 0)));
  const dice = chosen.filter(({ size, pips, score }) => pips.length > 2 || (score > 1 ? 4 : 2.7) * size > largest);
  const sure = dice.filter(({ score }) => score >= SURE);
  // Without a clear outline, it takes round pips that are flawless or deep, and no smaller than a sure die's.
  const smallest = sure.length > 0 ? Math.min(...sure.map(({ radius, size }) => Math.min(radius, 0.12 * size))) : 0;
  const isTelling = ({ aspect, likeness, contrast, radius }: Pip, outline: number) =>
    aspect > 0.88 &&
    likeness > (contrast > 0.55 && (sure.length > 0 || outline > 0.4) ? 0.62 : 0.9) &&
    radius > 0.6 * smallest;
  const flat = dice.filter((die) => sure.includes(die) || die.pips.every((pip) => isTelling(pip, die.outline)));
  // With nothing better in view, a face of flawless ovals is a cocked die, and is refused as that.
  const isCocked = (die: Candidate) => aspectOf(die) < LEAST_ASPECT && die.pips.every((pip) => pip.likeness > 0.9);
  return flat.length > 0 ? flat : dice.filter(isCocked);
}
