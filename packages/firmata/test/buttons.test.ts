import type { PtyBoard } from '@tablelit/testing/pty-board';
import { expect, test } from 'vitest';
import { connect, pattern } from './setup.ts';

const PINS = [42, 6, 9, 11, 35, 38];

/** Each edge follows as soon as the one before has been reported. */
async function click(board: PtyBoard, pin: number, changes: string[]): Promise<void> {
  const before = changes.length;
  board.press(pin);
  await expect.poll(() => changes.length, { interval: 1 }).toBe(before + 1);
  board.release(pin);
  await expect.poll(() => changes.length, { interval: 1 }).toBe(before + 2);
}

/** Makes a change that the host is not told of. `report` is what the firmware says of it, in hex. */
async function unreported(board: PtyBoard, change: () => void, report: string): Promise<void> {
  board.cut('toHost');
  change();
  await expect.poll(() => board.unheard()).toContain(report);
  board.cut(undefined);
}

test("the original's six buttons report as 0 to 5, also when pressed together", async (context) => {
  const { board, changes } = await connect(context);
  for (const pin of PINS) await click(board, pin, changes);
  expect(changes.splice(0)).toEqual(PINS.flatMap((_, id) => [`${id} down`, `${id} up`]));

  for (const pin of PINS) board.press(pin);
  await expect.poll(() => changes.toSorted()).toEqual(PINS.map((_, id) => `${id} down`));
});

test('quick clicks all count', async (context) => {
  const { board, changes } = await connect(context);
  for (let count = 0; count < 20; count++) await click(board, 6, changes);
  expect(changes).toEqual(Array(20).fill(['1 down', '1 up']).flat());
});

test('a bouncing contact is one press and one release', async (context) => {
  const { board, changes } = await connect(context, { buttons: [9, 11] });
  const [released, pressed] = [0b1010, 0b1000].map((levels) => [0x91, levels, 0]) as [number[], number[]];
  // The firmware goes first, or a heartbeat could report the old level after the bounce.
  await unreported(board, () => board.press(9), '910800');
  board.say([pressed, released, pressed, released, pressed].flat());
  await expect.poll(() => changes).toEqual(['0 down']);
  await unreported(board, () => board.release(9), '910a00');
  board.say([released, pressed, released, pressed, released].flat());
  await expect.poll(() => changes).toEqual(['0 down', '0 up']);
  await click(board, 11, changes);
  expect(changes).toEqual(['0 down', '0 up', '1 down', '1 up']);
});

test('a seat with no button keeps its number', async (context) => {
  const { board, changes } = await connect(context, { buttons: [null, 6, null, 9] });
  await click(board, 9, changes);
  expect(changes).toEqual(['3 down', '3 up']);
});

test.for(['reset', 'replug'])('a button held through a %s is lost, and never up', async (fault, context) => {
  const { board, device, changes, reaches } = await connect(context);
  device.lights.show(pattern(1));
  board.press(42);
  await expect.poll(() => [changes, board.pixels()]).toEqual([['0 down'], pattern(1)]);

  if (fault === 'reset') board.reset();
  else await board.unplug().then(() => board.plug());
  await expect.poll(() => board.pixels()).toEqual(pattern(1));
  await reaches('ready');
  await click(board, 6, changes);
  board.release(42);
  await click(board, 6, changes);
  await click(board, 42, changes);
  expect(changes).toEqual(['0 down', '0 lost', '1 down', '1 up', '1 down', '1 up', '0 down', '0 up']);
});

test('a report that noise made up is not believed, and a press straight after noise still counts', async (context) => {
  const { board, changes } = await connect(context);
  board.press(42);
  await expect.poll(() => changes).toEqual(['0 down']);
  board.say([0x13, 0xfe, 0x95, 0x7f, 0x01, 0x80]);
  await click(board, 6, changes);
  expect(changes).toEqual(['0 down', '1 down', '1 up']);
});

test('a release whose report was lost is found by the heartbeat', async (context) => {
  const { board, changes } = await connect(context);
  board.press(9);
  await expect.poll(() => changes).toEqual(['2 down']);
  await unreported(board, () => board.release(9), '910a00');
  expect(changes).toEqual(['2 down']);
  await expect.poll(() => changes).toEqual(['2 down', '2 up']);
});
