import { setImmediate as nextTurn } from 'node:timers/promises';
import { createLevels, DEFAULT_LEVELS } from '@tablelit/devices';
import type { PtyBoard } from '@tablelit/testing/pty-board';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { connect, open, pattern, plugIn, portPath, solid } from './setup.ts';

const SHOW = 'f05102f7';

/** The pixel messages of each batch that the board hears from now on, up to its show. */
function recordBatches(board: PtyBoard): () => { fills: number; pixels: number; bytes: number }[] {
  let heard = '';
  board.onBytes((bytes) => (heard += Buffer.from(bytes).toString('hex')));
  return () =>
    heard
      .split(SHOW)
      .slice(0, -1)
      .map((batch) => ({
        fills: batch.split('f05104').length - 1,
        pixels: batch.split('f05103').length - 1,
        bytes: (batch + SHOW).length / 2,
      }));
}

function animate(step: (turn: number) => void): void {
  let turn = 0;
  const timer = setInterval(() => step(turn++), 1);
  onTestFinished(() => clearInterval(timer));
}

test('any run of frames ends with the last one on the LEDs', async (context) => {
  const { board, device } = await connect(context);
  const color = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(0, 0x202020) },
    { weight: 1, arbitrary: fc.nat(0xffffff) },
  );
  const frames = fc.array(fc.array(color, { maxLength: 130, size: 'max' }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(frames, async (run) => {
      for (const frame of run) {
        device.lights.show(frame);
        await Promise.resolve();
      }
      await expect.poll(() => board.pixels()).toEqual(solid(0).map((dark, led) => run.at(-1)![led] ?? dark));
    }),
    { numRuns: 25, endOnFailure: true },
  );
});

test('gamma and the current limit apply', async (context) => {
  const { board, device } = await connect(context, DEFAULT_LEVELS);
  device.lights.show(pattern(1));
  await expect.poll(() => board.pixels()).toEqual(createLevels(DEFAULT_LEVELS)(pattern(1)));
});

test('the LED order applies', async (context) => {
  const { board, device } = await connect(context, { ledCount: 4, ledOrder: [1, '3-2', 0] });
  device.lights.show([0xff0000, 1, 2, 3]);
  await expect.poll(() => board.pixels()).toEqual([3, 0xff0000, 2, 1]);
});

test('only changed pixels are sent, after a fill when that is cheaper', async (context) => {
  const { board, device } = await connect(context);
  const batches = recordBatches(board);
  for (const frame of [solid(0x202020).with(3, 0xff0000), pattern(1), pattern(1).with(114, 0)]) {
    device.lights.show(frame);
    await expect.poll(() => board.pixels()).toEqual(frame);
  }
  expect(batches()).toContainEqual(expect.objectContaining({ fills: 1, pixels: 1 }));
  // A refresh adds eight pixels to the batch that it meets.
  expect(batches().at(-1)).toMatchObject({ fills: 0, pixels: expect.toBeOneOf([1, 8, 9]) });
});

test.for([921_600, 57_600])('at %i baud stale frames are dropped, not queued', async (baudRate, context) => {
  const path = await portPath(context);
  const board = await plugIn({ path, baudRate });
  let free = () => {};
  const freed = new Promise<void>((resolve) => (free = resolve));
  // The first whole frame keeps the wire until the test lets go. writer.test.ts has how long it takes by itself.
  const { device } = open({ path, baudRate }, (real) => ({
    async open(options) {
      const raw = await real.open(options);
      const write = raw.write.bind(raw);
      raw.write = (bytes) => write(bytes).then(() => (bytes.length > 1000 ? freed : undefined));
      return raw;
    },
  }));
  onTestFinished(() => free());
  await expect.poll(() => board.pixels()).toEqual(solid(0));
  const shown: number[] = [];
  board.onShow((pixels) => shown.push(pixels[0]!));

  device.lights.show(pattern(1));
  await expect.poll(() => board.pixels()).toEqual(pattern(1));
  for (let seed = 2; seed <= 100; seed++) {
    device.lights.show(pattern(seed));
    await nextTurn();
  }
  free();
  await expect.poll(() => board.pixels()).toEqual(pattern(100));
  expect(shown).toEqual([pattern(1)[0], pattern(100)[0]]);
});

test('a still frame is refreshed in small batches, which heals lost bytes', async (context) => {
  const { board, device } = await connect(context, { ledCount: 20 });
  const batches = recordBatches(board);
  const frame = pattern(1).slice(0, 20);
  board.cut('toBoard');
  device.lights.show(frame);
  await expect.poll(() => batches().some(({ pixels }) => pixels >= 19)).toBe(true);
  board.cut(undefined);
  expect(board.pixels()).not.toEqual(frame);

  const refreshes = recordBatches(board);
  await expect.poll(() => board.pixels()).toEqual(frame);
  expect(Math.max(...refreshes().map(({ bytes }) => bytes))).toBeLessThanOrEqual(120);
});

test('the refresh goes on while an animation keeps the wire busy', async (context) => {
  const { board, device } = await connect(context, { ledCount: 16, baudRate: 57_600 }, { baudRate: 57_600 });
  const batches = recordBatches(board);
  const frame = pattern(1).slice(0, 16);
  board.cut('toBoard');
  animate((turn) => device.lights.show(frame.with(0, turn + 1)));
  await expect.poll(() => batches().some(({ pixels }) => pixels >= 15)).toBe(true);
  board.cut(undefined);
  await expect.poll(() => board.pixels().slice(1)).toEqual(frame.slice(1));
});
