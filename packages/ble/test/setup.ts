/** The real noble, on a scripted controller's pty and never on this machine's own adapter. */
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Noble } from '@stoprocent/noble';
import type { DeviceStatus, Reading } from '@tablelit/devices';
import { openHciController, type ControllerOptions, type HciController } from '@tablelit/testing/hci-controller';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { openWithSetup, type Bluetooth, type Setup } from '../src/radio/bluetooth.ts';
import { loadNoble, type Choice } from '../src/radio/noble.ts';

export interface Listener {
  readonly bluetooth: Bluetooth;
  readonly readings: Reading[];
  readonly statuses: DeviceStatus[];
  readonly status: () => DeviceStatus | undefined;
}

export async function plugController(context: TestContext, options?: ControllerOptions): Promise<HciController> {
  needsProgram(context, 'socat');
  await Promise.all([import('@stoprocent/noble'), import('serialport')]).catch(() =>
    context.skip('noble or serialport did not build'),
  );
  const controller = await openHciController(join(scratchFolder(), 'hci'), options);
  onTestFinished(() => controller.unplug());
  return controller;
}

export function listen(port: string | undefined, setup: Partial<Omit<Setup, 'port'>> = {}): Listener {
  const bluetooth = openWithSetup({ port, load: loadNoble, timeoutMs: 30_000, retryMs: 20, ...setup });
  onTestFinished(() => bluetooth.close());
  const readings: Reading[] = [];
  const statuses: DeviceStatus[] = [];
  bluetooth.beacons.watch((batch) => readings.push(...batch));
  bluetooth.health.watch((status) => statuses.push(status));
  return { bluetooth, readings, statuses, status: () => statuses.at(-1) };
}

export async function untilScanning(controller: HciController, { status }: Listener): Promise<void> {
  await expect.poll(() => status()?.state === 'ready' && controller.isScanning()).toBe(true);
}

/** Lets a test reach each instance that the adapter makes. */
export function spyOnNoble(): { instances: readonly Noble[]; load: Setup['load'] } {
  const instances: Noble[] = [];
  async function load(choice: Choice) {
    const make = await loadNoble(choice);
    return () => instances[instances.push(make()) - 1] as Noble;
  }
  return { instances, load };
}

/** Replaces methods of noble's serial driver until the test ends. */
export function patchSerialDriver(methods: object): void {
  const fromNoble = createRequire(createRequire(import.meta.url).resolve('@stoprocent/noble'));
  const { prototype } = fromNoble('@stoprocent/bluetooth-hci-socket/lib/uart.js') as { prototype: object };
  const originals = Object.getOwnPropertyDescriptors(prototype);
  Object.assign(prototype, methods);
  onTestFinished(() => {
    for (const name of Object.keys(methods)) Reflect.deleteProperty(prototype, name);
    Object.defineProperties(prototype, originals);
  });
}

export interface Kernel {
  isUp: boolean;
  /** The newest socket, and what it was asked. */
  socket?: EventEmitter & { write(bytes: Buffer): void; mode?: string; filter?: Buffer };
  /** A command of the kernel's own, which a raw socket sees go by. */
  command(hex: string): void;
}

/** Dresses the serial driver as the kernel's, whose adapter is already set up, so that binding resets nothing. */
export function imitateKernel(): Kernel {
  const kernel: Kernel = {
    isUp: true,
    command(hex) {
      kernel.socket?.emit('data', Buffer.from(hex, 'hex'));
      kernel.socket?.write(Buffer.from(hex, 'hex'));
    },
  };
  patchSerialDriver({
    cleanup: () => undefined,
    isDevUp: () => kernel.isUp,
    bindRaw(id: unknown, params: unknown) {
      this.bindUser(id, params, 'raw');
      kernel.socket = Object.assign(this, { _isUp: true, mode: 'raw' });
      this._queue.resume();
    },
    bindControl() {
      this.mode = 'control';
      throw new Error('Operation already in progress');
    },
    setFilter(filter: Buffer) {
      this.filter = filter;
    },
  });
  return kernel;
}
