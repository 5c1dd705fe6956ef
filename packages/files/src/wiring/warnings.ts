import { findPi, warningsOf } from '@tablelit/pi';
import { read, type Machine } from '@tablelit/pi/machine';
import type { Strip } from './strips.ts';

export interface WiringWarning {
  /** Whole sentences, with the file, the key and the fix. */
  readonly message: string;
  readonly staysDark: boolean;
}

/** Holds the strips against this computer's model and its SPI buffer. */
export function stripWarnings(file: string, strips: readonly Strip[], machine: Machine): readonly WiringWarning[] {
  const traits = {
    generation: findPi(machine)?.generation,
    // It is unknown until SPI is on. Should it then be too small, the strip's own status says so.
    spiBufferBytes: Number(read(machine, '/sys/module/spidev/parameters/bufsiz') || Infinity),
  };
  return strips.flatMap((strip, index) =>
    (strip.driver === 'wled' ? [] : warningsOf(strip, traits)).map(({ path, message, staysDark }) => ({
      message: `${file}: ${['strips', index, ...path].join('.')}: ${message}`,
      staysDark,
    })),
  );
}
