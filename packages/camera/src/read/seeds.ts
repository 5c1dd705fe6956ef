/** A quick search for points that are darker than nearly all around them. */
import type { Point } from './math.ts';
import { greyAt, levelFor, shareOf, type Level, type Pyramid } from './pyramid.ts';

export interface Seed extends Point {
  /** It is only a rough guess. */
  readonly radius: number;
  readonly contrast: number;
}

const REACH = 4;
const SLANT = 3;
const LEAST_STEP = 11;
const LEAST_SHARE = 0.17;
/** On each level. Only a texture has many, and its seeds are the fainter ones. */
const [MOST_SEEDS, MOST_FAINT] = [220, 50];
const FAINT = 0.3;

/** For each grey, the greys above which a neighbour is bright beside it. Most noise and grain falls short of that. */
const [BRIGHT, BRIGHT_IF_INVERTED] = [(grey: number) => grey, (grey: number) => 255 - grey].map((lightOf) =>
  Uint8Array.from({ length: 256 }, (_, grey) => Math.min(255, grey + Math.max(LEAST_STEP, 0.13 * lightOf(grey)))),
) as [Uint8Array, Uint8Array];

export function findSeeds(pyramid: Pyramid): readonly Seed[] {
  return pyramid.levels.flatMap((level) => {
    const seeds = seedsOn(pyramid, level).sort((a, b) => b.contrast - a.contrast);
    return seeds.slice(0, Math.min(MOST_SEEDS, seeds.findLastIndex(({ contrast }) => contrast > FAINT) + MOST_FAINT));
  });
}

/** The first pixel of a row, from `at` on, with a bright pair of opposite points. The pips of a six may touch, so any pair will do. */
function nextDip(data: Uint8Array, width: number, from: number, end: number, bright: Uint8Array): number {
  const down = REACH * width;
  const slant = SLANT * width + SLANT;
  for (let at = from; at < end; at += 2) {
    const least = bright[data[at] as number] as number;
    if ((data[at - REACH] as number) > least && (data[at + REACH] as number) > least) return at;
    if ((data[at - down] as number) > least && (data[at + down] as number) > least) return at;
    if ((data[at - slant] as number) > least && (data[at + slant] as number) > least) return at;
  }
  return end;
}

function seedAt(pyramid: Pyramid, level: Level, at: number, ring: Int32Array, taken: Uint8Array): Seed | undefined {
  const { data, width } = level;
  const cross =
    (data[at - 1] as number) + (data[at + 1] as number) + (data[at - width] as number) + (data[at + width] as number);
  const inside = (2 * (data[at] as number) + cross) / 6;
  let dark = 0;
  let sum = 0;
  let dimmest = 255;
  for (let way = 0; way < 8; way++) {
    const outside = data[at + (ring[way] as number)] as number;
    if (outside >= inside + LEAST_STEP) {
      sum += outside;
      dimmest = Math.min(dimmest, outside);
    } else if (++dark > 2) return undefined;
  }
  const outside = sum / (8 - dark);
  const contrast = shareOf(pyramid, inside, outside);
  // Where a shadow lies beside a pip, the patch must not run out into it.
  const depth = outside - inside;
  const threshold = inside + Math.min(depth / 2, Math.max(depth / 4, 0.85 * (dimmest - inside)));
  return contrast < LEAST_SHARE ? undefined : flood(level, at, threshold, taken, contrast);
}

function seedsOn(pyramid: Pyramid, level: Level): Seed[] {
  const { width, height, data, scale } = level;
  const slant = SLANT * width;
  const halfRing = [REACH, slant + SLANT, REACH * width, slant - SLANT];
  const ring = Int32Array.of(...halfRing, ...halfRing.map((offset) => -offset));
  const taken = new Uint8Array(data.length);
  const bright = pyramid.isInverted ? BRIGHT_IF_INVERTED : BRIGHT;
  const seeds: Seed[] = [];
  // A pip is several pixels wide, so not every pixel need be tried: at full size, only one in four.
  for (let y = REACH; y < height - REACH; y += scale === 1 ? 2 : 1) {
    const end = (y + 1) * width - REACH;
    for (let at = y * width + REACH + (y & 1); (at = nextDip(data, width, at, end, bright)) < end; at += 2) {
      const seed = taken[at] ? undefined : seedAt(pyramid, level, at, ring, taken);
      if (seed) seeds.push(seed);
    }
  }
  return seeds;
}

/** Within reach of a point: the places that are about as dark as a known pip, and about as wide. */
export function seedsLike(
  pyramid: Pyramid,
  like: Point & Readonly<Record<'radius' | 'ink' | 'paper', number>>,
  from: Point,
  reach: number,
): readonly Seed[] {
  const { radius, ink, paper } = like;
  const level = levelFor(pyramid, radius, 2);
  const [step, out] = [0.6 * radius, 1.3 * radius + 0.5];
  const seeds: Seed[] = [];
  for (let y = from.y - reach; y < from.y + reach; y += step) {
    for (let x = from.x - reach; x < from.x + reach; x += step) {
      const inside = greyAt(level, x, y);
      if (inside > (ink + paper) / 2) continue;
      const least = inside + 0.25 * (paper - ink);
      let dark = 0;
      for (let way = 0; way < 8 && dark < 3; way++) {
        const turn = (way * 3 * Math.PI) / 4;
        if (greyAt(level, x + out * Math.cos(turn), y + out * Math.sin(turn)) < least) dark += 1;
      }
      if (dark < 3) seeds.push({ x, y, radius, contrast: 1 - dark / 8 });
    }
  }
  return seeds.sort((a, b) => b.contrast - a.contrast).slice(0, 40);
}

const WIDEST = 6;
const queue = new Int32Array(4 * WIDEST * WIDEST + 4 * WIDEST + 1);
const seen = new Uint8Array(queue.length);

/**
 * The middle and size of the dark patch around a pixel, unless it is a streak. It is cut off at a distance, since
 * it may run into a neighbour. Marks the patch as taken.
 */
function flood(
  { width, height, data, scale }: Level,
  start: number,
  threshold: number,
  taken: Uint8Array,
  contrast: number,
): Seed | undefined {
  const startX = start % width;
  const startY = (start - startX) / width;
  const side = 2 * WIDEST + 1;
  let count = 1;
  let sumX = 0;
  let sumY = 0;
  let squares = 0;
  seen.fill(0);
  queue[0] = WIDEST * side + WIDEST;
  seen[WIDEST * side + WIDEST] = 1;
  for (let next = 0; next < count; next++) {
    const fromX = ((queue[next] as number) % side) - WIDEST;
    const fromY = (((queue[next] as number) / side) | 0) - WIDEST;
    sumX += fromX;
    sumY += fromY;
    squares += fromX * fromX + fromY * fromY;
    taken[start + fromY * width + fromX] = 1;
    for (let way = 0; way < 4; way++) {
      const x = fromX + (way === 0 ? 1 : way === 1 ? -1 : 0);
      const y = fromY + (way === 2 ? 1 : way === 3 ? -1 : 0);
      const cell = (y + WIDEST) * side + x + WIDEST;
      if (x * x + y * y > WIDEST * WIDEST || seen[cell]) continue;
      seen[cell] = 1;
      const isInside = startX + x >= 0 && startX + x < width && startY + y >= 0 && startY + y < height;
      if (isInside && (data[start + y * width + x] as number) < threshold) queue[count++] = cell;
    }
  }
  const x = sumX / count;
  const y = sumY / count;
  // For a disc, this is its radius.
  const spread = Math.sqrt(2 * (squares / count - x * x - y * y) + 1 / 3);
  const radius = Math.sqrt(count / Math.PI);
  if (count < (scale === 1 ? 11 : 5) || spread > 1.3 * radius) return undefined;
  return {
    x: (startX + x + 0.5) * scale - 0.5,
    y: (startY + y + 0.5) * scale - 0.5,
    radius: (scale * (radius + spread)) / 2,
    contrast,
  };
}
