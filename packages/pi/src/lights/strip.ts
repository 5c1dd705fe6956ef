/** The two ways to drive a strip of WS2812s: SPI and PWM. */
import { setTimeout as sleep } from 'node:timers/promises';
import { failed, noPermission, shortReason, type KeyedStatus } from '@tablelit/devices';
import { systemCode } from '@tablelit/runtime';
import { isDenied, loadDriver } from '../driver.ts';

/** A strip's driver. Its words are 24 bits for each LED, in the order that they go down the wire. */
export interface Strip {
  /** Resolves when the strip can take another frame. */
  write(words: readonly number[]): Promise<void>;
  /** Turns the LEDs off and lets go of the hardware, before it returns. */
  close(): void;
}

/** Moves the channels of 0xRRGGBB into a strip's order, such as `GRB`. */
export function createOrdering(order: string): (rgb: number) => number {
  const shiftOf = (place: number) => 8 * 'BGR'.indexOf(order.charAt(place));
  const [first, second, third] = [shiftOf(0), shiftOf(1), shiftOf(2)];
  return (rgb) => (((rgb >> first) & 255) << 16) | (((rgb >> second) & 255) << 8) | ((rgb >> third) & 255);
}

/**
 * Four SPI bits make one of a WS2812's: 1000 is high for 310 ns, and 1110 for 930 ns. Every byte thus ends low, so a
 * bus that pauses between bytes only stretches a low, which the LEDs do not measure.
 */
const PULSE_PAIRS = [0x88, 0x8e, 0xe8, 0xee];
const BYTES_AN_LED = 12;
/** 300 µs of low ends a frame. It also goes first, as the line may have idled high. */
const RESET_BYTES = 122;

/** The kernel rounds down, to 3.21 to 3.25 MHz. Asking for 3.2 gives a Pi 3 or 5 only 3.125, and too long a 1. */
export const SPEED_HZ = 3_250_000;

export function spiFrameBytes(leds: number): number {
  return 2 * RESET_BYTES + BYTES_AN_LED * leds;
}

/** A word is an LED's 24 bits, in the order that they go down the wire. */
export function encodeSpi(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(spiFrameBytes(words.length));
  let at = RESET_BYTES;
  for (const word of words) {
    for (let shift = 22; shift >= 0; shift -= 2) bytes[at++] = PULSE_PAIRS[(word >> shift) & 3] ?? 0;
  }
  return bytes;
}

type Message = readonly { sendBuffer: Buffer; byteLength: number; speedHz: number }[];

/** What we use of spi-device. */
interface SpiDriver {
  openSync(bus: number, device: number, options: { mode: 0; maxSpeedHz: number }): SpiDevice;
}

interface SpiDevice {
  transfer(message: Message, done: (error: Error | null) => void): unknown;
  transferSync(message: Message): unknown;
  closeSync(): unknown;
}

/** One transfer, since a pause between two would end the frame. */
function messageOf(words: readonly number[]): Message {
  const bytes = encodeSpi(words);
  return [{ sendBuffer: Buffer.from(bytes.buffer), byteLength: bytes.length, speedHz: SPEED_HZ }];
}

/** Throws a `StatusError` if the driver does not load, and otherwise the system's errors. */
export function openSpiStrip(bus: number, leds: number): Strip {
  const device = (loadDriver('spi-device') as SpiDriver).openSync(bus, 0, { mode: 0, maxSpeedHz: SPEED_HZ });
  return {
    // spi-device runs `transfer` in the thread pool.
    write: (words) =>
      new Promise((resolve, reject) => {
        device.transfer(messageOf(words), (error) => (error ? reject(error) : resolve()));
      }),
    close() {
      try {
        device.transferSync(messageOf(new Array<number>(leds).fill(0)));
      } finally {
        device.closeSync();
      }
    },
  };
}

export function bufferTooSmall(bus: number, leds: number): KeyedStatus {
  return failed('pi.spi.small-buffer', { leds, bus, bytes: spiFrameBytes(leds) });
}

export function spiFailed(bus: number, leds: number, error: unknown): KeyedStatus {
  const path = `/dev/spidev${bus}.0`;
  if (isDenied(error)) return noPermission(path, 'spi');
  if (systemCode(error) === 'ENOENT') {
    return failed('pi.spi.absent', { path, overlay: bus === 0 ? 'spi0-0cs,no_miso' : `spi${bus}-1cs` });
  }
  if (systemCode(error) === 'EMSGSIZE') return bufferTooSmall(bus, leds);
  return failed('pi.spi.failed', { path, reason: shortReason(error) });
}

/** What we use of rpi-ws281x. */
interface PwmDriver {
  configure(options: { leds: number; gpio: number; dma: number; brightness: number; stripType: 'rgb' }): void;
  render(pixels: Uint32Array): void;
  /** Sends a dark frame too. */
  reset(): void;
}

/** Channel 5, the default of older libraries, can corrupt the SD card. */
const DMA = 10;
const MS_AN_LED = 0.03;
/** The 300 µs that end a frame, and a timer's error. */
const MARGIN_MS = 1.5;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'] as const;

/** A failure lasts: after a failed `configure` the addon refuses another, and `reset` would crash. */
export function openPwmStrip(pin: number, leds: number): Strip {
  const driver = loadWithoutSignals();
  // Our words are in the wire's order already, and `rgb` leaves them so.
  driver.configure({ leds, gpio: pin, dma: DMA, brightness: 255, stripType: 'rgb' });
  return {
    async write(words) {
      driver.render(Uint32Array.from(words));
      // `render` starts the DMA and returns, but would block while the last frame is still going out.
      await sleep(Math.ceil(leds * MS_AN_LED + MARGIN_MS));
    },
    close: () => driver.reset(),
  };
}

/** On loading, rpi-ws281x adds signal listeners that exit at once, which would cut short a program's own shutdown. */
function loadWithoutSignals(): PwmDriver {
  const before = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const driver = loadDriver('rpi-ws281x') as PwmDriver;
  for (const signal of SIGNALS) {
    for (const listener of process.listeners(signal)) if (!before.has(listener)) process.off(signal, listener);
  }
  return driver;
}

/** rpi-ws281x gives no error codes, only its C library's words. */
export function pwmFailed(pin: number, error: unknown): KeyedStatus {
  const reason = shortReason(error);
  return failed(/revision is not supported/i.test(reason) ? 'pi.pwm.unsupported' : 'pi.pwm.failed', { pin, reason });
}
