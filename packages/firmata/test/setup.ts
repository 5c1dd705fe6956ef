import { join } from 'node:path';
import type { DeviceStatus } from '@tablelit/devices';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard, type PtyBoardOptions } from '@tablelit/testing/pty-board';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { openWithDriver, type FirmataOptions } from '../src/board.ts';
import type { Driver } from '../src/driver.ts';
import { loadSerialDriver } from '../src/serialport.ts';

/** With these the LEDs get exactly the frame's colours. */
const UNCORRECTED = { gamma: 1, currentLimit: 100 };

/** 115 colours that differ from one another, and from those of every other small seed. */
export const pattern = (seed: number) =>
  Array.from({ length: 115 }, (_, led) => Math.imul(seed * 115 + led + 1, 0x9e3779) & 0xffffff);

export const solid = (rgb: number) => Array<number>(115).fill(rgb);

/** A place for a port to appear. */
export async function portPath(context: TestContext): Promise<string> {
  await needsBoard(context);
  return join(scratchFolder(), 'tty');
}

export async function plugIn(options: PtyBoardOptions) {
  const board = await startPtyBoard(options);
  onTestFinished(() => board.close());
  return board;
}

/** Opens the adapter on the real driver, or on one with parts replaced, and notes all that it says. */
export function open(options: FirmataOptions, replace: (real: Driver) => Partial<Driver> = () => ({})) {
  const device = openWithDriver({ ...UNCORRECTED, ...options }, async () => {
    const real = await loadSerialDriver();
    // No test may probe a port that it did not make.
    return { open: (port) => real.open(port), list: async () => [], ...replace(real) };
  });
  onTestFinished(() => device.close());
  const statuses: DeviceStatus[] = [];
  const changes: string[] = [];
  device.health.watch((status) => statuses.push(status));
  device.switches.watch(({ id, state }) => changes.push(`${id} ${state}`));
  const reaches = (state: DeviceStatus['state'], words = '') =>
    expect
      .poll(() => statuses.at(-1), { timeout: 40_000 })
      .toMatchObject({ state, key: expect.any(String), message: expect.stringContaining(words) });
  return { device, statuses, changes, reaches };
}

/** A simulated board and an adapter that is ready on it. */
export async function connect(
  context: TestContext,
  wiring: Omit<FirmataOptions, 'path'> = {},
  hardware: Omit<PtyBoardOptions, 'path'> = {},
) {
  const path = await portPath(context);
  const board = await plugIn({ path, ...hardware });
  const adapter = open({ path, ...wiring });
  await adapter.reaches('ready');
  return { board, ...adapter };
}
