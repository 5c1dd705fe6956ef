/** A picture at full size and halved again and again, with pips always the darker. */
import { EVEN_BYTES, type Picture, type PipColor } from '../picture.ts';

export interface Level extends Picture {
  /** How many of the picture's pixels one of its own is across. */
  readonly scale: number;
}

export interface Pyramid {
  readonly levels: readonly Level[];
  readonly isInverted: boolean;
}

const SMALLEST = 12;
const MOST_LEVELS = 6;

export function makePyramid({ width, height, data }: Picture, pips: PipColor): Pyramid {
  const isInverted = pips === 'light';
  let level: Level = { width, height, scale: 1, data: isInverted ? invert(data) : data };
  const levels = [level];
  while (levels.length < MOST_LEVELS && Math.min(level.width, level.height) >= 2 * SMALLEST)
    levels.push((level = halve(level)));
  return { levels, isInverted };
}

/** Four pixels at a time. */
function invert(data: Uint8Array): Uint8Array {
  const words = new Int32Array(Math.ceil(data.length / 4));
  const out = new Uint8Array(words.buffer, 0, data.length);
  out.set(data);
  for (let index = 0; index < words.length; index++) words[index] = ~(words[index] as number);
  return out;
}

function halve({ width: full, height: tall, data: from, scale }: Level): Level {
  const [width, height] = [full >> 1, tall >> 1];
  const data = new Uint8Array(width * height);
  const view = new DataView(from.buffer, from.byteOffset, from.byteLength);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 2) {
      // Two means are taken in the halves of one integer. The last pair of an odd row overlaps the one before.
      const left = Math.min(x, width - 2);
      const upper = view.getInt32(2 * (y * full + left), true);
      const lower = view.getInt32(2 * (y * full + left) + full, true);
      const evens = (upper & EVEN_BYTES) + (lower & EVEN_BYTES);
      const odds = ((upper >> 8) & EVEN_BYTES) + ((lower >> 8) & EVEN_BYTES);
      const sums = evens + odds + 0x20002;
      data[y * width + left] = sums >> 2;
      data[y * width + left + 1] = sums >> 18;
    }
  }
  return { width, height, data, scale: 2 * scale };
}

/** The coarsest level on which a length is still at least this many pixels. Averaging there takes out noise and glints. */
export function levelFor({ levels }: Pyramid, length: number, pixels: number): Level {
  return levels.findLast(({ scale }) => length / scale >= pixels) ?? (levels[0] as Level);
}

/** The grey at a point of the full picture. Beyond the edge, the edge goes on. */
export function greyAt({ width, height, data, scale }: Level, fullX: number, fullY: number): number {
  const x = Math.min(width - 1.001, Math.max(0, (fullX + 0.5) / scale - 0.5));
  const y = Math.min(height - 1.001, Math.max(0, (fullY + 0.5) / scale - 0.5));
  const across = x - (x | 0);
  const at = (y | 0) * width + (x | 0);
  const upper = (data[at] as number) * (1 - across) + (data[at + 1] as number) * across;
  const lower = (data[at + width] as number) * (1 - across) + (data[at + width + 1] as number) * across;
  return upper + (lower - upper) * (y - (y | 0));
}

/** A difference as a share of the brighter of a pip and its face, which a shadow leaves as it is. */
export function shareOf({ isInverted }: Pyramid, pip: number, face: number): number {
  return (face - pip) / (8 + (isInverted ? 255 - pip : face));
}
