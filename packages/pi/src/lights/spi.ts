import { loadDriver } from '../native.ts';
import { encodeSpi, SPEED_HZ } from './spi-encoding.ts';
import type { Strip } from './strip.ts';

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

/** Throws a `Trouble` if the driver does not load, and otherwise the system's errors. */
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
