/** Firmware that we have no build of, as far as its replies and our bytes go. uno.test.ts runs a real one. */
import { bytesToHex } from '@noble/hashes/utils.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createBeeper } from '../src/beeper.ts';
import { watchButtons } from '../src/buttons.ts';
import { connected, findUsableParts } from '../src/firmware.ts';
import { loadLibraries } from '../src/libraries.ts';
import { MODE } from '../src/protocol.ts';
import { firmataWiring } from '../src/wiring.ts';

const wiring = firmataWiring.parse({});

function meet({ firmware = 'other.ino', version = [2, 5], pinCount = 49, without = undefined }) {
  const modes = new Map(Object.values(MODE).flatMap((mode) => (mode === without ? [] : [[mode, 8]])));
  const port = { path: 'PORT', baudRate: () => 57_600 };
  const link = { port, firmware, version: { major: version[0], minor: version[1] }, pins: Array(pinCount).fill(modes) };
  const fit = findUsableParts(wiring, link);
  return { ...fit, ...connected(link, fit.faults) };
}

test.each([
  ['ready', "not Tablelit's own firmware, so tunes have one pitch", {}, { buzzer: { pin: 13, pwmBits: 8 } }],
  ['ready', 'at 57600 baud.', { firmware: 'tablelit', version: [1, 7] }, { buzzer: 'tunes' }],
  ['ready', 'at 57600 baud.', { firmware: 'tablelit', version: [1, 0], without: MODE.tone }, { buzzer: undefined }],
  [
    'limited',
    'no sound. Update Tablelit',
    { firmware: 'tablelit', version: [2, 0] },
    { buzzer: undefined, hasLights: true },
  ],
  ['limited', 'no pixel support', { without: MODE.pixel }, { hasLights: false, buttons: { length: 6 } }],
  ['limited', 'pins 42, 35 and 38: set serial.buttons', { pinCount: 20 }, { buttons: { length: 3 } }],
  ['limited', 'pin 48: set serial.ledPin', { pinCount: 44 }, { hasLights: false }],
  ['limited', 'pin 13: set serial.buzzerPin', { pinCount: 12 }, { buzzer: undefined }],
  ['limited', 'only on pins up to 31', { firmware: 'node_pixel_firmata.ino' }, { hasLights: false }],
])('a board is %s, and says "%s"', (state, words, board, parts) => {
  expect(meet(board)).toMatchObject({ state, message: expect.stringContaining(words), ...parts });
});

test('old firmware gets its pull-ups by a write', async () => {
  const libraries = await loadLibraries(firmataWiring.parse({ buttons: [4] }));
  watchButtons(libraries, [{ pin: 4, hasPullUpMode: false }], () => {}).setUp();
  expect(bytesToHex(libraries.take())).toBe('f40400' + '901000' + 'd001');
});

test("the strip's configuration has its colour order, which a high pin does not spill into", async () => {
  const libraries = await loadLibraries(firmataWiring.parse({ colorOrder: 'BRG' }));
  libraries.configureStrip();
  expect(bytesToHex(libraries.take())).toBe('f05101' + '40' + '7300' + 'f7');
});

describe.each([
  { pin: 13, pwmBits: 8, on: 'ed0001', off: 'ed0000' },
  { pin: 40, pwmBits: 8, on: 'f06f280001f7', off: 'f06f280000f7' },
  { pin: 16, pwmBits: undefined, on: '920100', off: '920000' },
])('with no tones, a buzzer on pin $pin', ({ on, off, ...buzzer }) => {
  async function openBeeper() {
    const libraries = await loadLibraries(wiring);
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const beeper = createBeeper(libraries.io, buzzer, () => {});
    libraries.take();
    const after = (ms, write = beeper.write) => (vi.advanceTimersByTime(ms), write(), bytesToHex(libraries.take()));
    return { beeper, after };
  }

  test('beeps each note, timed from when the wire was free', async () => {
    const { beeper, after } = await openBeeper();
    beeper.play([880, 440].map((hz) => ({ hz, ms: 100 })));
    expect([500, 84, 1, 15, 100, 100].map((ms) => after(ms))).toEqual([on, '', off, on, off, '']);
  });

  test('stops for a new tune, and is told its level again in case that was lost', async () => {
    const { beeper, after } = await openBeeper();
    beeper.play([{ hz: 880, ms: 100_000 }]);
    expect(after(0)).toBe(on);
    beeper.play([]);
    expect([after(0), after(1000, beeper.refresh), vi.getTimerCount()]).toEqual([off, off, 0]);
  });
});
