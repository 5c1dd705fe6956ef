/** The adapter knows no game, so it takes as many buttons and LEDs as a board can have. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEBOUNCE_MS, watchButtons } from '../src/buttons.ts';
import { loadLibraries } from '../src/libraries.ts';
import { firmataWiring } from '../src/wiring.ts';
import { connect } from './setup.ts';

test.each([1, 7, 127])('%i buttons are numbered in the order that they are listed', async (count) => {
  const pins = Array.from({ length: count }, (_, index) => 127 - index);
  const libraries = await loadLibraries(firmataWiring.parse({ buttons: pins, ledPin: 0, buzzerPin: null }));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const changes: string[] = [];
  const usable = pins.map((pin) => ({ pin, hasPullUpMode: true }));
  watchButtons(libraries, usable, ({ id, state }) => changes.push(`${id} ${state}`)).setUp();
  for (const pin of pins) {
    for (const levels of [0xff, 0xff ^ (1 << (pin % 8)), 0xff]) {
      libraries.feed(Uint8Array.of(0x90 | (pin >> 3), levels & 0x7f, levels >> 7));
      vi.advanceTimersByTime(2 * DEBOUNCE_MS);
    }
  }
  expect(changes).toEqual(pins.flatMap((_, index) => [`${index} down`, `${index} up`]));
});

test.for([1, 42, 216])('our own firmware shows a strip of %i LEDs', async (ledCount, context) => {
  const { board, device } = await connect(context, { ledCount });
  const frame = Array.from({ length: ledCount }, (_, led) => led + 1);
  device.lights.show(frame);
  await expect.poll(board.pixels).toEqual(frame);
});
