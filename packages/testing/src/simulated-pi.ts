/** A Raspberry Pi simulated below onoff and the strips' drivers, for any process that is started with its `env`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { piHardware, switchesOf, type PiHardwareInput } from '@tablelit/pi';
import ts from 'typescript';
import type { Generation } from './pi/spi-bus.ts';
import { openState, PINS, SWITCHES, type Mode, type Setup } from './pi/state.ts';
import { followStrips, type Strips } from './pi/strips.ts';

export type { ShownFrame } from './pi/strips.ts';

/** By default it is a Pi 4 on which all works, the base is 512, and the matrix has diodes if the hardware says so. */
export type SimulatedPiOptions = Partial<Omit<Setup, 'switches'>> & { readonly generation?: Generation };

export interface SimulatedPi extends Strips {
  readonly env: NodeJS.ProcessEnv;
  /** Closes or opens a switch at once. One that is closed before the board is ready counts as stuck. */
  readonly set: (id: string, isClosed: boolean) => void;
  /** Resolves once a scan has ended, so that a press can outlast a busy machine. */
  readonly read: () => Promise<void>;
  /** The pins that are exported, by GPIO number. */
  readonly pins: () => Readonly<Record<number, Mode>>;
  /** Takes a pin away, as another program could. */
  readonly unexport: (pin: number) => void;
  /** Whether a high output has ever met a low one through the switches. */
  readonly hasShorted: () => boolean;
}

const PRELOADED = ['preload', 'state', 'intercept', 'sysfs', 'addons'];

/** Call `close` after the last process on it has ended. */
export function startSimulatedPi(input: PiHardwareInput, options: SimulatedPiOptions = {}): SimulatedPi {
  const hardware = piHardware.parse(input);
  const { matrix, buttons, strips } = hardware;
  const ids = switchesOf(hardware);
  const setup: Setup = {
    base: 512,
    diodes: matrix?.diodes ?? true,
    permissionLagMs: 0,
    busyPins: [],
    spiBuses: strips.flatMap((strip) => (strip.driver === 'spi' ? [strip.bus] : [])),
    spiBufferBytes: 4096,
    brokenDrivers: [],
    ...options,
    switches: [
      ...(matrix?.rows.flatMap((row) => matrix.columns.map((column) => [row, column] as const)) ?? []),
      ...buttons.map((pin) => [null, pin] as const),
    ],
  };
  const folder = createFolder(setup);
  const state = openState(folder, setup);
  const lights = followStrips(join(folder, 'calls'), strips, options.generation ?? 4);
  const preload = `--require ${JSON.stringify(join(folder, 'preload.js'))}`;

  return {
    ...lights,
    env: { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${preload}`.trim() },
    set(id, isClosed) {
      if (!ids.includes(id)) throw new Error(`This Pi has no switch ${id}.`);
      state.setSwitch(ids.indexOf(id), isClosed);
    },
    async read() {
      state.markUnread(true);
      do await sleep(5);
      while (state.isUnread());
    },
    pins() {
      const modes = Array.from({ length: PINS }, (_, pin) => [pin, state.mode(pin)] as const);
      return Object.fromEntries(modes.filter(([, mode]) => mode !== 'free'));
    },
    unexport: (pin) => state.setMode(pin, 'free'),
    hasShorted: () => state.hasShorted(),
    close() {
      lights.close();
      state.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function createFolder(setup: Setup): string {
  const folder = mkdtempSync(join(tmpdir(), 'tablelit-pi-'));
  const put = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content);
  put('setup.json', JSON.stringify(setup));
  put('state', Buffer.alloc(SWITCHES + setup.switches.length));
  put('calls', '');
  // Plain CommonJS, since only --require reaches every thread, and a loader would slow the process under test.
  put('package.json', '{"type":"commonjs"}');
  const compilerOptions = {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2023,
    rewriteRelativeImportExtensions: true,
  };
  for (const name of PRELOADED) {
    const source = readFileSync(new URL(`pi/${name}.ts`, import.meta.url), 'utf8');
    put(`${name}.js`, ts.transpileModule(source, { compilerOptions }).outputText);
  }
  return folder;
}
