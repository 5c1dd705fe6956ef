import { closeSync, fstatSync, openSync, readSync, watch } from 'node:fs';
import type { PiHardware } from '@tablelit/pi';
import { createChannel, type Stop } from '@tablelit/runtime';
import { spiTiming, type Generation } from './spi-bus.ts';
import type { Call } from './state.ts';
import { colorOf, decodeWs2812 } from './ws2812.ts';

export interface ShownFrame {
  /** The whole chain, as duties in 0xRRGGBB: after gamma and the current limit. */
  readonly leds: readonly number[];
  /** Which strip was written. A chain over two gets two of these for each frame. */
  readonly strip: number;
  /** `process.hrtime.bigint()` when the driver was handed the frame. */
  readonly at: bigint;
  /** How much longer its last LED's bits take to go down the wire. */
  readonly wireMs: number;
}

export interface Strips {
  readonly leds: () => readonly number[];
  readonly onFrame: (listener: (frame: ShownFrame) => void) => Stop;
  /** The calls into the addons other than frames, oldest first. */
  readonly calls: () => readonly Call[];
  readonly close: Stop;
}

/** Follows the log of calls that the process under test writes. */
export function followStrips(path: string, specs: PiHardware['strips'], generation: Generation): Strips {
  const fd = openSync(path, 'r');
  const frames = createChannel<ShownFrame>();
  const shown = specs.map(({ leds }) => new Array<number>(leds).fill(0));
  const calls: Call[] = [];
  let position = 0;

  function take(call: Call): void {
    if (call.call !== 'transfer' && call.call !== 'render') return void calls.push(call);
    const isSpi = call.call === 'transfer';
    const strip = specs.findIndex((spec) => (spec.driver === 'spi' ? isSpi && spec.bus === call.bus : !isSpi));
    const words = isSpi
      ? decodeWs2812(Buffer.from(call.base64, 'base64'), spiTiming(generation, call.bus, call.hz))
      : call.pixels;
    const spec = specs[strip];
    if (spec?.leds !== words.length) throw new Error(`No strip is there to take ${words.length} LEDs.`);
    shown[strip] = words.map((word) => colorOf(word, spec.order));
    frames.send({ leds: shown.flat(), strip, at: BigInt(call.at), wireMs: 0.03 * words.length + (isSpi ? 0.3 : 0) });
  }

  // A listener may ask for the LEDs, and must then see those of its own frame.
  let isReading = false;
  function catchUp(): void {
    if (isReading) return;
    const fresh = Buffer.alloc(fstatSync(fd).size - position);
    readSync(fd, fresh, 0, fresh.length, position);
    position += fresh.lastIndexOf('\n') + 1;
    isReading = true;
    try {
      for (const line of fresh.toString().split('\n').slice(0, -1)) take(JSON.parse(line) as Call);
    } finally {
      isReading = false;
    }
  }

  const watcher = watch(path, { persistent: false }, catchUp);
  return {
    leds: () => (catchUp(), shown.flat()),
    calls: () => (catchUp(), [...calls]),
    onFrame: (listener) => (catchUp(), frames.watch(listener)),
    close() {
      watcher.close();
      closeSync(fd);
    },
  };
}
