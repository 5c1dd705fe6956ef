import { EVEN_BYTES, type Picture } from '../picture.ts';
import type { Box } from './tray.ts';

/** A cell's side in pixels. Its mean has an eighth of the noise, and still shows an edge that moves half a pixel. */
export const CELL = 8;

/** The tray as the mean grey of each cell. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Float32Array;
}

/** Brighter cells may be clipped, and then do not follow the light. */
const CLIPPED = 245;
const STEPS = 8;
const [LEAST_CHANGE, MOST_CHANGE] = [4, 16];
/** Times the median change, which makes about five and a half standard deviations of noise. */
const NOISE_MARGIN = 8;
const LEAST_CELLS = 2;

export function shrink({ width, data }: Picture, box: Box): Grid {
  const [columns, rows] = [Math.floor(box.width / CELL), Math.floor(box.height / CELL)];
  const cells = new Float32Array(columns * rows);
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      // Two sums are kept in the halves of one integer, which adds four pixels at a time.
      let sums = 0;
      let at = (box.y + row * CELL) * width + box.x + column * CELL;
      for (let line = 0; line < CELL; line++, at += width) {
        const left = view.getInt32(at, true);
        const right = view.getInt32(at + 4, true);
        sums += (left & EVEN_BYTES) + ((left >> 8) & EVEN_BYTES) + (right & EVEN_BYTES) + ((right >> 8) & EVEN_BYTES);
      }
      cells[row * columns + column] = ((sums & 0xffff) + (sums >> 16)) / (CELL * CELL);
    }
  }
  return { columns, rows, cells };
}

/**
 * How far a cell's ratio to its right-hand neighbour has changed, in grey levels. Light multiplies both alike,
 * so a dimmer lamp, a soft shadow and the rolling bands of mains flicker leave it alone.
 */
export function changeAt(before: Float32Array, after: Float32Array, cell: number): number {
  const a = before[cell] ?? 0;
  const b = before[cell + 1] ?? 0;
  const c = after[cell] ?? 0;
  const d = after[cell + 1] ?? 0;
  const change = Math.abs(a * d - b * c) / Math.sqrt((a * a + b * b + c * c + d * d) / 2 + 1);
  return a > CLIPPED || b > CLIPPED || c > CLIPPED || d > CLIPPED ? change / 2 : change;
}

/** `repeated` is the very same picture, which a sensor never gives twice. */
export function compare(before: Grid, after: Grid): 'moved' | 'still' | 'repeated' {
  const counts = new Int32Array(MOST_CHANGE * STEPS + 1);
  let changed = 0;
  for (let row = 0; row < after.rows; row++) {
    for (let cell = row * after.columns, end = cell + after.columns - 1; cell < end; cell++) {
      const change = changeAt(before.cells, after.cells, cell);
      // Black borders have no noise, and would hide how much the rest has.
      if (change === 0) continue;
      const step = Math.min(Math.floor(change * STEPS), MOST_CHANGE * STEPS);
      counts[step] = (counts[step] ?? 0) + 1;
      changed++;
    }
  }
  if (changed === 0) return 'repeated';
  let median = 0;
  for (let seen = counts[0] ?? 0; seen < changed / 2; seen += counts[median] ?? 0) median++;
  const threshold = Math.min(Math.max((median + 0.5) * NOISE_MARGIN, LEAST_CHANGE * STEPS), MOST_CHANGE * STEPS);
  return counts.subarray(threshold).reduce((sum, count) => sum + count, 0) >= LEAST_CELLS ? 'moved' : 'still';
}
