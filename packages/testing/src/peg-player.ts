/** A person at a simulated Pi board, who knows it only by its wiring file. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PiHardwareInput } from '@tablelit/pi';
import { parse } from 'yaml';
import { CLI } from './command.ts';
import { startSimulatedPi, type SimulatedPi } from './simulated-pi.ts';

export interface WiringFile extends PiHardwareInput {
  readonly switches: Readonly<Record<string, string>>;
  readonly lights?: Readonly<Record<string, readonly number[]>>;
}

export interface PegPlayer {
  readonly file: string;
  readonly wiring: WiringFile;
  readonly pi: SimulatedPi;
  /** The duties of a place's LEDs. */
  readonly sees: (place: string) => readonly number[];
  /** One after the other, and off again in the same order. */
  readonly press: (...places: readonly string[]) => Promise<void>;
}

/** Two reads at each end may share a scan with the change. The three between outlast the 12 ms of a release. */
const READS_HELD = 7;

/** Builds a board just as a ready-made file describes it. */
export function buildReadyMade(name: string, folder: string): PegPlayer {
  const file = join(folder, 'board.yaml');
  execFileSync(process.execPath, [CLI, 'wiring', name, file]);
  const wiring = parse(readFileSync(file, 'utf8')) as WiringFile;
  const { matrix, buttons, strips } = wiring;
  const pi = startSimulatedPi({ matrix, buttons, strips });
  return {
    file,
    wiring,
    pi,
    sees(place) {
      const leds = pi.leds();
      return wiring.lights?.[place]?.map((led) => leds[led] ?? 0) ?? [];
    },
    async press(...places) {
      for (const isClosed of [true, false]) {
        for (const place of places) {
          pi.set(wiring.switches[place] ?? place, isClosed);
          for (let reads = 0; reads < READS_HELD; reads++) await pi.read();
        }
      }
    },
  };
}
