/** From seeds to pips. */
import { median, quantile, type Point } from './math.ts';
import { levelFor, shareOf, type Level, type Pyramid } from './pyramid.ts';
import { castRays, recentre, refit, ringOf, roughnessOfRays, type Ellipse } from './rim.ts';
import type { Seed } from './seeds.ts';

export interface Pip extends Point {
  /** The longer one, which a slant leaves as it is. */
  readonly radius: number;
  /** The shorter radius as a share of the longer: 1 from straight above. */
  readonly aspect: number;
  readonly ink: number;
  readonly paper: number;
  readonly contrast: number;
  /** Up to 1: how smooth, deep and sharp it is, and how even the face around it. */
  readonly likeness: number;
}

const LEAST_RADIUS = 1.9;
const LEAST_CONTRAST = 0.18;
const DEEP = 0.3;
const MOST_RETRIES = 30;
const LEAST_LIKENESS = 0.2;
/** Of 16. The others may run into a neighbour. */
const LEAST_RAYS = 11;

export const over = (value: number, limit: number): number => Math.max(0, value - limit);

export const isWithin = (value: number, least: number, most: number): boolean => value > least && value < most;

/** Short rays see only the core of a blurred pip. Its true rim is further out, halfway up to the face's grey. */
function widen(level: Level, ellipse: Ellipse): void {
  // The narrow pips on a die's side must not grow to the size of those on top.
  if (Math.hypot(ellipse.across, ellipse.slanted) > 0.2 * ellipse.round) return;
  const greyOut = (share: number, extra = 0) => median(ringOf(level, ellipse, share, extra));
  const [ink, near] = [greyOut(0.45), greyOut(1.2, 0.8)];
  // Beside a shadow's edge the grey rises too, but the pip itself is flat.
  if (greyOut(1.6, 1) - near < 0.25 * (near - ink) || greyOut(0.85, -0.5) - ink < 0.05 * (near - ink)) return;
  // In a six, a part of each ring runs over the neighbours.
  const clearOut = (share: number, extra = 0) => quantile(ringOf(level, ellipse, share, extra), 0.7);
  const half = (ink + Math.max(clearOut(1.6, 1), clearOut(2, 1))) / 2;
  let share = 1;
  while (share < 1.6 && clearOut(share + 0.025) < half) share += 0.05;
  for (const term of ['round', 'across', 'slanted'] as const) ellipse[term] /= share ** 2;
}

/** The seed must be near the middle, and of about the right size. */
export function fitPip(pyramid: Pyramid, seed: Seed): Pip | undefined {
  const ellipse = { x: seed.x, y: seed.y, round: seed.radius ** -2, across: 0, slanted: 0 };
  const size = ellipse.round ** -0.5;
  if (size < 0.85 * LEAST_RADIUS) return undefined;
  const level = levelFor(pyramid, size, 3.5);
  if (castRays(level, ellipse, 0.55, 1.55) < LEAST_RAYS) return undefined;
  if (roughnessOfRays() > 0.25) {
    // A glint, or a neighbour in a six, draws a seed off its pip's middle. Only a deep one is worth another try.
    if (seed.contrast < DEEP) return undefined;
    recentre(ellipse);
    if (castRays(level, ellipse, 0.55, 1.55) < LEAST_RAYS || roughnessOfRays() > 0.27) return undefined;
  }
  refit(ellipse, 0.3);
  const margin = Math.max(0.33, (1.3 * level.scale) / size);
  if (castRays(level, ellipse, 1 - margin, 1 + margin) < LEAST_RAYS || roughnessOfRays() > 0.15) return undefined;
  refit(ellipse, 0.14);
  castRays(level, ellipse, 1 - margin, 1 + margin);
  const roughness = roughnessOfRays();

  widen(level, ellipse);
  const stretch = Math.hypot(ellipse.across, ellipse.slanted);
  const [radius, shorter] = [(ellipse.round - stretch) ** -0.5, (ellipse.round + stretch) ** -0.5];
  if (!(radius >= LEAST_RADIUS && shorter > 0.45 * radius)) return undefined;
  // A wide glint leaves only the outer part of a pip as it is.
  const ink = Math.min(median(ringOf(level, ellipse, 0.45)), median(ringOf(level, ellipse, 0.68)));
  const around = ringOf(level, ellipse, 1.2, 0.8);
  const [paper, spread] = [median(around), quantile(around, 0.85) - quantile(around, 0.3)];
  const [depth, contrast] = [paper - ink, shareOf(pyramid, ink, paper)];
  if (contrast < LEAST_CONTRAST || depth < 10) return undefined;
  // Where the grey goes on rising even now, this is only the core of something wider.
  if (quantile(ringOf(level, ellipse, 1.6, 1), 0.4) - paper > 0.35 * depth) return undefined;
  // A stain, a knot or a shadow fades out, and a pip ends at once.
  const sharpness = (median(ringOf(level, ellipse, 1.15, 0.5)) - median(ringOf(level, ellipse, 0.85, -0.5))) / depth;
  const likeness =
    1 -
    7 * over(roughness, 0.03) -
    2 * over(0.35, contrast) -
    2.5 * over(0.68, sharpness) -
    0.5 * Math.min(0.7, over(spread / depth, 0.2));
  return likeness < LEAST_LIKENESS
    ? undefined
    : { x: ellipse.x, y: ellipse.y, radius, aspect: shorter / radius, ink, paper, contrast, likeness };
}

/** A whole die can pass for a pip, and must not hide its own, which are far smaller. */
function covers(pip: Pip, { x, y, radius }: Seed | Pip): boolean {
  return (pip.x - x) ** 2 + (pip.y - y) ** 2 < (0.9 * pip.radius) ** 2 && radius > 0.33 * pip.radius;
}

/** Glare or a shadow's edge gives a seed the wrong size, and the pips that were found know the right one. */
function retry(pyramid: Pyramid, seeds: readonly Seed[], clean: readonly Pip[]): readonly Pip[] {
  const radius = median(clean.slice(0, 64).map((pip) => pip.radius));
  return seeds
    .filter(
      (seed) => seed.radius > 0.68 * radius && seed.radius < 1.55 * radius && !clean.some((pip) => covers(pip, seed)),
    )
    .sort((a, b) => b.contrast - a.contrast)
    .slice(0, MOST_RETRIES)
    .flatMap((seed) => fitPip(pyramid, { ...seed, radius, contrast: DEEP }) ?? [])
    .filter((pip) => pip.likeness > 0.85 && pip.aspect > 0.88);
}

/** The large first, so that a glint within one is not looked at. */
export function fitPips(pyramid: Pyramid, seeds: readonly Seed[]): readonly Pip[] {
  const found: Pip[] = [];
  const clean: Pip[] = [];
  for (const seed of seeds.toSorted((a, b) => b.radius - a.radius)) {
    if (clean.some((pip) => covers(pip, seed))) continue;
    const pip = fitPip(pyramid, seed);
    if (pip) found.push(pip);
    if (pip && pip.likeness > 0.93 && pip.aspect > 0.88) clean.push(pip);
  }
  return distinct([...found, ...retry(pyramid, seeds, clean)]);
}

/** The best first. Where two overlap, only the better stays. */
export function distinct(pips: readonly Pip[]): readonly Pip[] {
  const worth = (pip: Pip) => pip.likeness + pip.aspect + 0.7 * pip.contrast;
  const kept: Pip[] = [];
  for (const pip of pips.toSorted((a, b) => worth(b) - worth(a))) {
    if (!kept.some((other) => (other.radius > pip.radius ? covers(other, pip) : covers(pip, other)))) kept.push(pip);
  }
  return kept;
}

export const average = (pips: readonly Pip[], of: (pip: Pip) => number): number =>
  pips.reduce((sum, pip) => sum + of(pip), 0) / pips.length;
