/** Finds the rim of a pip with rays, and fits an ellipse to it. The rays' results are shared, to spare allocations. */
import { median, quantile } from './math.ts';
import { greyAt, type Level } from './pyramid.ts';

export interface Ellipse {
  x: number;
  y: number;
  /** 1/r² is `round + across·cos 2θ + slanted·sin 2θ`. */
  round: number;
  across: number;
  slanted: number;
}

const RAYS = 16;
const COS = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos((2 * Math.PI * ray) / RAYS));
const SIN = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin((2 * Math.PI * ray) / RAYS));
const STEPS = 8;

const profile = new Float64Array(STEPS);
const expected = new Float64Array(RAYS);
const rim = new Float64Array(RAYS);
const rise = new Float64Array(RAYS);
const scratch = new Float64Array(RAYS);
const read = (list: Float64Array, index: number) => list[index] as number;

function radiusAt({ round, across, slanted }: Ellipse, ray: number): number {
  const twice = (2 * ray) % RAYS;
  return 1 / Math.sqrt(Math.max(0.05 * round, round + across * read(COS, twice) + slanted * read(SIN, twice)));
}

/**
 * Along each ray, between two shares of the ellipse's radius, the outermost strong rise: one further in is a glint.
 * Returns how many rays found a rise like most others'.
 */
export function castRays(level: Level, ellipse: Ellipse, from: number, to: number): number {
  for (let ray = 0; ray < RAYS; ray++) {
    const radius = (expected[ray] = radiusAt(ellipse, ray));
    const step = ((to - from) * radius) / (STEPS - 1);
    let steepest = 0;
    for (let index = 0; index < STEPS; index++) {
      const out = from * radius + index * step;
      profile[index] = greyAt(level, ellipse.x + out * read(COS, ray), ellipse.y + out * read(SIN, ray));
      if (index > 1) steepest = Math.max(steepest, read(profile, index) - read(profile, index - 2));
    }
    let high = STEPS - 1;
    while (high > 2 && read(profile, high) - read(profile, high - 2) < 0.6 * steepest) high--;
    // The whole of that rise, and then the point halfway up it.
    let low = high - 1;
    while (low > 0 && read(profile, low) - read(profile, low - 1) > 0.08 * steepest) low--;
    if (high < STEPS - 1 && read(profile, high + 1) > read(profile, high)) high++;
    const half = (read(profile, low) + read(profile, high)) / 2;
    rise[ray] = read(profile, high) - read(profile, low);
    while (low < high - 1 && read(profile, low + 1) < half) low++;
    const part = (half - read(profile, low)) / (read(profile, low + 1) - read(profile, low) + 1e-6);
    rim[ray] = from * radius + (low + Math.min(1, Math.max(0, part))) * step;
  }
  const weakest = 0.22 * quantile(rise, 0.6);
  let strong = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    if (read(rise, ray) > weakest) strong += 1;
    else rim[ray] = NaN;
  }
  return strong;
}

/** Moves the ellipse toward the rim. A ray that strays, or found nothing, counts as lying on the old one. */
export function refit(ellipse: Ellipse, tolerance: number): void {
  for (let ray = 0; ray < RAYS; ray++) scratch[ray] = read(rim, ray) / read(expected, ray) || 1;
  const growth = median(scratch);
  let dx = 0;
  let dy = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    const fits = Math.abs(read(rim, ray) / (growth * read(expected, ray)) - 1) <= tolerance;
    scratch[ray] = fits ? read(rim, ray) : growth * read(expected, ray);
    dx += (2 * read(scratch, ray) * read(COS, ray)) / RAYS;
    dy += (2 * read(scratch, ray) * read(SIN, ray)) / RAYS;
  }
  ellipse.x += dx;
  ellipse.y += dy;
  ellipse.round = ellipse.across = ellipse.slanted = 0;
  for (let ray = 0; ray < RAYS; ray++) {
    const radius = Math.max(0.5, read(scratch, ray) - dx * read(COS, ray) - dy * read(SIN, ray));
    const weight = 1 / (RAYS * radius * radius);
    ellipse.round += weight;
    ellipse.across += 2 * weight * read(COS, (2 * ray) % RAYS);
    ellipse.slanted += 2 * weight * read(SIN, (2 * ray) % RAYS);
  }
}

/** Moves a circle to the middle of the last rays, however far they strayed, and keeps it round. */
export function recentre(ellipse: Ellipse): void {
  refit(ellipse, 0.6);
  ellipse.across = ellipse.slanted = 0;
}

/** How far the last rays were from the ellipse that they were cast for, leaving out the worst quarter. */
export function roughnessOfRays(): number {
  for (let ray = 0; ray < RAYS; ray++)
    scratch[ray] = Math.abs(read(rim, ray) / read(expected, ray) - 1) || (Number.isNaN(read(rim, ray)) ? 1 : 0);
  return quantile(scratch, 0.7);
}

/** The greys on a ring around the ellipse. The list is good until the next call. */
export function ringOf(level: Level, ellipse: Ellipse, share: number, extra = 0): Float64Array {
  for (let ray = 0; ray < RAYS; ray++) {
    const out = share * radiusAt(ellipse, ray) + extra;
    scratch[ray] = greyAt(level, ellipse.x + out * read(COS, ray), ellipse.y + out * read(SIN, ray));
  }
  return scratch;
}
