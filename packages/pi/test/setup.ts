import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { DeviceStatus, SwitchChange } from '@tablelit/devices';
import { startSimulatedPi, type SimulatedPi, type SimulatedPiOptions } from '@tablelit/testing/simulated-pi';
import { expect, onTestFinished } from 'vitest';
import type { PiHardwareInput } from '../src/index.ts';

export const SOURCE = new URL('../src/index.ts', import.meta.url).href;
export const BUILT = new URL('../../../dist/pi.js', import.meta.url).href;

export function simulate(hardware: PiHardwareInput, options?: SimulatedPiOptions): SimulatedPi {
  const pi = startSimulatedPi(hardware, options);
  onTestFinished(pi.close);
  return pi;
}

/** Resolves once the board has finished opening, for better or worse. */
export async function runBoard(pi: SimulatedPi, hardware: PiHardwareInput, entry = SOURCE) {
  const child = fork(new URL('probe.ts', import.meta.url), [entry, JSON.stringify(hardware)], {
    env: { ...process.env, ...pi.env },
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const ended = once(child, 'exit');
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  const changes: string[] = [];
  let status: DeviceStatus = { state: 'waiting', message: '' };
  child.on('message', (message: { status?: DeviceStatus; change?: SwitchChange }) => {
    status = message.status ?? status;
    if (message.change) changes.push(`${message.change.id} ${message.change.state}`);
  });
  await expect.poll(() => status.state).not.toBe('waiting');

  return {
    child,
    ended,
    changes,
    status: () => status,
    /** Waits for just these changes, in any order, and forgets them. */
    async hears(...wanted: string[]) {
      await expect.poll(() => changes.toSorted()).toEqual(wanted.toSorted());
      changes.length = 0;
    },
  };
}
