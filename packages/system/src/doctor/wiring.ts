/** The wiring file, read just as a board reads it. */
import { readWiring } from '@tablelit/files/wiring';
import type { Pi, PiHardware } from '@tablelit/pi';
import type { Machine } from '@tablelit/pi/machine';
import type { GameModule } from '@tablelit/protocol';
import { Problem } from '@tablelit/runtime';
import { fault, note, ok, type Finding } from './finding.ts';

export interface CheckedWiring {
  readonly findings: readonly Finding[];
  /** Undefined without a sound file. Then a Pi is checked for all that the ready-made wirings use. */
  readonly hardware?: PiHardware;
}

export function checkWiring(
  machine: Machine,
  file: string | undefined,
  pi: Pi | undefined,
  modules?: readonly GameModule[],
): CheckedWiring {
  if (file === undefined) {
    const fix = 'To check just what your board needs, add --wiring FILE.';
    return { findings: pi ? [note('wiring', 'No file was read, so switches and strips are assumed.', fix)] : [] };
  }
  try {
    const { game, hardware, warnings, layout, island } = readWiring(file, { machine, modules, mayLackGame: true });
    // Each warning ends with its own fix.
    const strips = warnings.map(({ message, staysDark }): Finding => ({
      check: 'strips',
      status: staysDark ? 'fault' : 'note',
      message,
    }));
    const read = `Read ${file}, for ${game}.`;
    const unchecked = note(
      'wiring',
      `${read} That game is not loaded, so its switches and lights were not checked.`,
      'Name its module with --game.',
    );
    return { hardware, findings: [(layout ?? island) ? ok('wiring', read) : unchecked, ...strips] };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { findings: [fault('wiring', error.message, 'Correct the file. Until then, no board starts with it.')] };
  }
}

export function hasStrip({ strips }: PiHardware, driver: 'spi' | 'pwm'): boolean {
  return strips.some((strip) => strip.driver === driver);
}

export function switchPinsOf({ matrix, buttons }: PiHardware): readonly number[] {
  return [...(matrix?.rows ?? []), ...(matrix?.columns ?? []), ...buttons];
}

export function listPins(pins: readonly number[]): string {
  return `GPIO ${new Intl.ListFormat('en-GB').format(pins.map(String))}`;
}
