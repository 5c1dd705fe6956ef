import { createLevels, estimateCurrent } from '@tablelit/devices';
import { spiTiming } from '@tablelit/testing/pi/spi-bus';
import { colorOf, decodeWs2812 } from '@tablelit/testing/pi/ws2812';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PiHardwareInput } from '../src/index.ts';
import { createOrdering, encodeSpi, SPEED_HZ } from '../src/lights/strip.ts';
import { BUILT, runBoard, simulate } from './setup.ts';

const VALUES = Array.from({ length: 256 }, (_, value) => value);

test.for([
  [3, 0],
  [3, 1],
  [4, 0],
  [4, 1],
  [4, 5],
  [5, 0],
  [5, 1],
] as const)("on a Pi %i's bus %i, SPI bytes decode to the same colours within a WS2812's timing", ([pi, bus]) => {
  const timing = spiTiming(pi, bus, SPEED_HZ);
  const frames = fc.array(fc.nat(0xffffff), { minLength: 1 });
  const orders = fc.constantFrom('GRB', 'RGB', 'BRG', 'RBG', 'GBR', 'BGR');
  fc.assert(
    fc.property(frames, orders, (frame, order) => {
      const bytes = encodeSpi(frame.map(createOrdering(order)));
      expect(decodeWs2812(bytes, timing).map((word) => colorOf(word, order))).toEqual(frame);
    }),
  );
  expect(createOrdering('GRB')(0x112233)).toBe(0x221133);
});

test('every byte ends low, so a pause of microseconds after each changes no colour', () => {
  const greys = VALUES.map((value) => value * 0x010101);
  const bytes = encodeSpi(greys);
  expect(bytes.filter((byte) => byte & 1)).toHaveLength(0);
  expect(decodeWs2812(bytes, { hz: 3.2e6, pause: { everyBytes: 1, clocks: 12 } })).toEqual(greys);
  expect(() => decodeWs2812(bytes, { hz: 3.2e6, pause: { everyBytes: 1, clocks: 20 } })).toThrow(/low for/);
});

test.for([3, 5] as const)('asking a Pi %i for just 3.2 MHz would make a 1 too long', (pi) => {
  expect(() => decodeWs2812(encodeSpi([1]), spiTiming(pi, 0, 3.2e6))).toThrow(/high for 960 ns/);
});

test('three bits a bit, the usual encoding, is spoilt by a bus that pauses after each byte', () => {
  const spoiltOn = (bus: number) =>
    VALUES.filter((value) => {
      const bits = (value * 0x010101).toString(2).padStart(24, '0');
      const line = bits.replace(/./g, (bit) => `1${bit}0`) + '0'.repeat(720);
      const bytes = Uint8Array.from(line.match(/.{8}/g)!, (byte) => parseInt(byte, 2));
      try {
        return decodeWs2812(bytes, spiTiming(4, bus, 2.4e6))[0] !== value * 0x010101;
      } catch {
        return true;
      }
    }).length;
  expect([spoiltOn(0), spoiltOn(5)]).toEqual([0, 256]);
});

test.for([
  [321, 4096, 'ready', /Driving 321 LEDs/],
  [322, 4096, 'failed', /322 LEDs on SPI bus 0 stay dark.* 4108 bytes.*spidev\.bufsiz=32768/],
  [2000, 32_768, 'ready', /Driving 2000 LEDs/],
] as const)('%i LEDs with an SPI buffer of %i bytes are %s', async ([leds, spiBufferBytes, state, message]) => {
  const hardware: PiHardwareInput = { strips: [{ driver: 'spi', leds }] };
  const board = await runBoard(simulate(hardware, { spiBufferBytes }), hardware, BUILT);
  expect(board.status()).toMatchObject({ state, message: expect.stringMatching(message) });
});

test('drives PWM with DMA 10, and resets it on close', async () => {
  const hardware: PiHardwareInput = { strips: [{ driver: 'pwm', pin: 12, leds: 3 }] };
  const pi = simulate(hardware);
  const board = await runBoard(pi, hardware, BUILT);
  board.child.send([[0xff0000]]);
  await expect.poll(pi.leds).toEqual([0xff0000, 0, 0]);
  board.child.send('close');
  await board.ended;
  expect(pi.calls()).toMatchObject([
    { call: 'configure', args: [{ leds: 3, gpio: 12, dma: 10, brightness: 255, stripType: 'rgb' }] },
    { call: 'reset' },
  ]);
});

test('drops overtaken frames, and limits the current of two SPI strips as one', async () => {
  const strips = [0, 5].map((bus) => ({ driver: 'spi' as const, bus, leds: 125 }));
  const pi = simulate({ strips });
  const board = await runBoard(pi, { strips }, BUILT);
  const written: number[] = [];
  pi.onFrame(({ strip }) => written.push(strip));
  const frames = Array.from({ length: 56 }, (_, step) => new Array<number>(250).fill(0xffffc8 + step));
  board.child.send(frames);
  await expect.poll(pi.leds).toEqual(createLevels({ gamma: 2.2, currentLimit: 1.6 })(frames.at(-1)!));
  expect(written).toEqual([0, 1]);
  expect(estimateCurrent(pi.leds())).toBeLessThanOrEqual(1.6);
});
