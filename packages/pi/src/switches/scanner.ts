/** Reads the level of every switch in a matrix, and of the plain buttons. */
import type { SwitchWiring } from '../hardware.ts';
import { CLOSED, OPEN, UNSURE } from './debounce.ts';
import type { Pin } from './pins.ts';

/** A pull-up of 50 kΩ lifts a metre or two of wire in some 10 µs. */
const SETTLE_MS = 0.03;

/** Gives a function that reads every switch, in the order of `switchesOf`, into an array that it reuses. */
export function createScanner({ matrix, buttons }: SwitchWiring, claim: (pin: number) => Pin): () => Uint8Array {
  // All are inputs before any is driven, since a killed process may have left some rows high.
  const rows = matrix?.rows.map((pin) => claim(pin)) ?? [];
  const columns = matrix?.columns.map((pin) => claim(pin)) ?? [];
  const plain = buttons.map((pin) => claim(pin));
  const crossings = rows.length * columns.length;
  const levels = new Uint8Array(crossings + plain.length);
  const levelOf = (pin: Pin) => (pin.readSync() === 0 ? CLOSED : OPEN);

  // Without diodes, two switches in a column join their rows, so a resting row floats: high would be a short.
  const hasDiodes = matrix?.diodes ?? true;
  const select = (row: Pin) => (hasDiodes ? row.writeSync(0) : row.setDirection('low'));
  const deselect = (row: Pin) => (hasDiodes ? row.writeSync(1) : row.setDirection('in'));

  function scanRows(): void {
    rows.forEach(deselect);
    let mustSettle = true;
    rows.forEach((row, r) => {
      select(row);
      if (mustSettle) settle();
      const start = r * columns.length;
      columns.forEach((column, c) => (levels[start + c] = levelOf(column)));
      mustSettle = levels.subarray(start, start + columns.length).includes(CLOSED);
      deselect(row);
    });
    rows.forEach(select);
    if (!hasDiodes) markGhosts(levels, rows.length, columns.length);
  }

  // Between scans every row is low, so one look at the columns tells whether anything is pressed.
  for (const row of rows) row.setDirection('low');

  return () => {
    if (columns.some((column) => levelOf(column) === CLOSED)) scanRows();
    else levels.fill(OPEN, 0, crossings);
    plain.forEach((button, index) => (levels[crossings + index] = levelOf(button)));
    return levels;
  };
}

function settle(): void {
  const until = performance.now() + SETTLE_MS;
  while (performance.now() < until);
}

/**
 * Without diodes, three corners of a rectangle close the fourth. Any group joined across two rows and two columns is
 * marked, not just a whole rectangle, since a switch that bounces in mid-scan shows only part of one.
 */
export function markGhosts(levels: Uint8Array, rows: number, columns: number): void {
  const closed: number[] = [];
  for (let cell = 0; cell < rows * columns; cell++) if (levels[cell] !== OPEN) closed.push(cell);
  const sameRow = (a: number, b: number) => Math.floor(a / columns) === Math.floor(b / columns);
  const sameColumn = (a: number, b: number) => a % columns === b % columns;
  const hasMate = (cell: number, same: typeof sameRow) => closed.some((other) => other !== cell && same(cell, other));

  // Each switch of such a group is a corner, or in line with one.
  const corners = closed.filter((cell) => hasMate(cell, sameRow) && hasMate(cell, sameColumn));
  for (const cell of closed) {
    if (corners.some((corner) => sameRow(cell, corner) || sameColumn(cell, corner))) levels[cell] = UNSURE;
  }
}
