import { warningsOf } from '@tablelit/pi';
import { read, type Machine } from '../doctor/machine.ts';
import { findPi } from '../doctor/pi.ts';
import type { Strip } from './strips.ts';

const USUAL_BUFFER_BYTES = 4096;

/** Holds the strips against this computer's model and its SPI buffer. */
export function stripWarnings(strips: readonly Strip[], machine: Machine): readonly string[] {
  const traits = {
    generation: findPi(machine)?.generation,
    spiBufferBytes: Number(read(machine, '/sys/module/spidev/parameters/bufsiz') || USUAL_BUFFER_BYTES),
  };
  return strips.flatMap((strip, index) =>
    (strip.driver === 'wled' ? [] : warningsOf(strip, traits)).map(
      ({ path, message }) => `${['strips', index, ...path].join('.')}: ${message}`,
    ),
  );
}
