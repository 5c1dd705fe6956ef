/** Compares coarse pictures of the tray, to find what has moved, arrived or been covered. */
import { EVEN_BYTES, type Box, type FoundDie, type Picture } from '../picture.ts';

/** A cell's side in pixels. Its mean has an eighth of the noise, and still shows an edge that moves half a pixel. */
const CELL = 8;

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

export function gridOf({ width, data }: Picture, box: Box): Grid {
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
function changeAt(before: Float32Array, after: Float32Array, cell: number): number {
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

/** What has changed in the tray, apart from the dice that were or are in it. */
export interface Survey {
  /** Something larger than dice, such as a hand or its shadow, has come or gone. */
  readonly isCovered: boolean;
  /** For each die that was found, the share of the ground around it that this something takes. */
  readonly around: readonly number[];
  /** How many cells differ. */
  readonly changed: number;
  /** Something small has arrived, which may be dice that the reader cannot see. */
  readonly hasArrival: boolean;
}

/** In dice widths from a die's centre: the die with its sides and shadow, and the ground around that. */
const [OWN, AROUND] = [1.1, 1.6];
/** In grey levels. */
const [SAME_DIE, SAME_TEXTURE] = [7, 5];
const LEAST_ARRIVAL = 5;
/** Shares of the tray. */
const [HAND_AT_EDGE, HAND] = [0.015, 0.12];

function cellsNear({ columns, rows }: Grid, { x, y, size }: FoundDie, widths: number): number[] {
  const reach = Math.max((widths * size) / CELL, 1);
  const [middleX, middleY] = [x / CELL - 0.5, y / CELL - 0.5];
  const cells: number[] = [];
  for (let row = Math.max(Math.ceil(middleY - reach), 0); row <= middleY + reach && row < rows; row++) {
    for (let column = Math.max(Math.ceil(middleX - reach), 0); column <= middleX + reach; column++) {
      if (column < columns - 1) cells.push(row * columns + column);
    }
  }
  return cells;
}

/** Whether the picture of this die was already there, even if the reader did not find it then. */
export function wasThere(before: Grid, after: Grid, die: FoundDie): boolean {
  return cellsNear(after, die, 0.6).every((cell) => changeAt(before.cells, after.cells, cell) < SAME_DIE);
}

export function survey(before: Grid, after: Grid, known: readonly FoundDie[], found: readonly FoundDie[]): Survey {
  const { columns, rows, cells } = after;
  const gain = gainBetween(before, after);
  const ofDice = new Uint8Array(cells.length);
  for (const die of [...known, ...found]) for (const cell of cellsNear(after, die, OWN)) ofDice[cell] = 1;
  const differs = (cell: number) => {
    const then = Math.min((before.cells[cell] ?? 0) * gain, 255);
    const now = cells[cell] ?? 0;
    if (Math.abs(now - then) > 6 + 0.12 * Math.max(then, now)) return true;
    // A hand as grey as the tray still has a different texture.
    return (cell + 1) % columns !== 0 && changeAt(before.cells, cells, cell) > SAME_TEXTURE;
  };
  const edgeAt = (grid: Grid, cell: number) => Math.abs((grid.cells[cell] ?? 0) - (grid.cells[cell - 1] ?? 0));

  let [changed, atBorder, edgesBefore, edgesAfter] = [0, 0, 0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (ofDice[cell] || !differs(cell)) continue;
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    changed++;
    if (column === 0 || row === 0 || column === columns - 1 || row === rows - 1) atBorder++;
    edgesBefore += edgeAt(before, cell) * gain;
    edgesAfter += edgeAt(after, cell);
  }

  // A hand has an arm, which crosses the border.
  const isCovered = changed > cells.length * (atBorder > 0 ? HAND_AT_EDGE : HAND);
  const shareAround = (die: FoundDie) => {
    // What is left in view of a half-hidden die can pass for a small one.
    const size = Math.max(die.size, ...known.map((old) => old.size));
    const ring = cellsNear(after, { ...die, size }, AROUND).filter((cell) => !ofDice[cell]);
    return isCovered ? ring.filter(differs).length / Math.max(ring.length, 1) : 0;
  };
  return {
    isCovered,
    changed,
    around: found.map(shareAround),
    hasArrival: !isCovered && atBorder === 0 && changed >= LEAST_ARRIVAL && edgesAfter > 2 * edgesBefore,
  };
}

function gainBetween(before: Grid, after: Grid): number {
  const ratios: number[] = [];
  for (let cell = 0; cell < after.cells.length; cell += 17) {
    const then = before.cells[cell] ?? 0;
    if (then > 4) ratios.push((after.cells[cell] ?? 0) / then);
  }
  return Float32Array.from(ratios).sort()[ratios.length >> 1] ?? 1;
}
