import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Noble } from '@stoprocent/noble';
import { MAC, minew } from '@tablelit/testing/packets';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { forbidden } from '../src/radio/bluetooth.ts';
import { imitateKernel, listen, patchSerialDriver, plugController, spyOnNoble, untilScanning } from './setup.ts';

test('carries on by itself after each unplug, and says so once', async (context) => {
  const controller = await plugController(context);
  const { instances, load } = spyOnNoble();
  // The product's own timeout, since only the watchdog finds an unplug that falls between two reads.
  const listener = listen(controller.path, { load, timeoutMs: 3000 });
  await untilScanning(controller, listener);
  const handlers = process.listenerCount('exit');
  for (const round of [1, 2, 3]) {
    const tries = instances.length;
    await controller.unplug();
    await expect.poll(() => instances.length).toBeGreaterThan(tries + 2);
    expect(listener.status()?.message).toMatch(/went away/);
    await controller.plug();
    await untilScanning(controller, listener);
    controller.advertise([{ address: MAC, data: minew([0, 0, 256]) }]);
    await expect.poll(() => listener.readings).toHaveLength(round);
  }
  expect(listener.statuses.map(({ state }) => state).join()).toBe(Array(4).fill('waiting,ready').join());
  expect(process.listenerCount('exit')).toBe(handlers);
});

test('finds an unplug that falls between two reads of the port, which serialport misses', async (context) => {
  const controller = await plugController(context);
  const { instances, load } = spyOnNoble();
  const listener = listen(controller.path, { load, timeoutMs: 300 });
  await untilScanning(controller, listener);
  const { port } = instances.at(-1)._bindings._hci._socket._serialDevice;
  const read = port.read.bind(port);
  port.read = (...args) => controller.unplug().then(() => read(...args));
  controller.advertise([{ address: MAC, data: minew([0, 0, 256]) }]);
  await expect.poll(() => listener.status()?.message).toMatch(/went away/);
  await controller.plug();
  await untilScanning(controller, listener);
});

test('mends a scan that stopped without a word, and outlasts a hung adapter', async (context) => {
  const controller = await plugController(context);
  const listener = listen(controller.path, { timeoutMs: 300 });
  await untilScanning(controller, listener);
  controller.brownOut();
  await untilScanning(controller, listener);
  controller.setHung(true);
  await expect.poll(() => listener.status()?.message).toMatch(/went away/);
  controller.setHung(false);
  await untilScanning(controller, listener);
});

test('names a port that is absent, and then one where nothing answers', async (context) => {
  const controller = await plugController(context);
  await controller.unplug();
  const listener = listen(controller.path, { timeoutMs: 300 });
  await expect.poll(() => listener.status()?.message).toContain(`no port at ${controller.path}`);
  controller.setHung(true);
  await controller.plug();
  await expect.poll(() => listener.status()?.message).toContain(`No Bluetooth adapter answered on ${controller.path}`);
  controller.setHung(false);
  await untilScanning(controller, listener);
});

describe("with the serial driver dressed as the kernel's", () => {
  const refusing = (fields: object) =>
    function (this: EventEmitter) {
      this.emit('error', Object.assign(new Error('Refused'), fields));
    };
  function noDevice(): never {
    throw new Error('No such device');
  }

  test.for([
    ['a missing permission', { write: refusing({ syscall: 'write', errno: 1 }) }, 'failed', /no permission/],
    ['no Bluetooth', { write: refusing({ syscall: 'socket creation failed' }) }, 'failed', /offers no Bluetooth/],
    ['no adapter', { start: noDevice }, 'waiting', /no Bluetooth adapter/],
    ['an adapter that is off', {}, 'waiting', /switched off/],
  ] as const)('explains %s, and prints nothing', async ([, methods, state, message], context) => {
    const controller = await plugController(context);
    controller.setHung(true);
    imitateKernel().isUp = Object.keys(methods).length > 0;
    patchSerialDriver(methods);
    const log = vi.spyOn(console, 'log');
    onTestFinished(() => log.mockRestore());
    const listener = listen(controller.path);
    await expect.poll(() => listener.status()?.message).toMatch(message);
    expect(listener.statuses.map((status) => status.state)).toEqual(['waiting', state]);
    expect(log).not.toHaveBeenCalled();
  });
});

test('the fix for a missing permission suits the system', () => {
  expect(forbidden('linux').message).toContain(
    `setcap 'cap_net_raw+eip cap_net_bind_service+ei' '${process.execPath}'`,
  );
  expect(forbidden('darwin').message).toContain('privacy settings');
});

test("follows a system's own Bluetooth as it is switched on and off", async () => {
  const startScanning = vi.fn(() => system.emit('scanStart'));
  const system = Object.assign(new EventEmitter(), {
    state: 'poweredOff',
    _bindings: {},
    _initializeBindings() {},
    startScanning,
    stop() {},
  });
  const listener = listen('unused', { load: async () => () => system as unknown as Noble });
  await expect.poll(() => listener.status()?.message).toMatch(/switched off/);
  for (const state of ['poweredOn', 'poweredOff', 'poweredOn', 'unauthorized']) system.emit('stateChange', state);
  expect(listener.statuses.slice(2).map(({ state }) => state)).toEqual(['ready', 'waiting', 'ready', 'failed']);
  expect(startScanning).toHaveBeenCalledTimes(2);
});

test('a driver that does not load is a status', async () => {
  const listener = listen('unused', { load: () => Promise.reject(new Error('No native build was found\nat …')) });
  await expect.poll(() => listener.status()?.state).toBe('failed');
  expect(listener.status()?.message).toMatch(/did not load \(No native build was found\)\. Install/);
});

test.for(['scanning', 'unplugged', 'hung'] as const)('a process exits after Ctrl-C while %s', async (when, context) => {
  const controller = await plugController(context);
  const script = `
    const { openBluetooth } = await import('${new URL('../src/index.ts', import.meta.url).href}');
    const bluetooth = openBluetooth();
    process.on('SIGINT', () => bluetooth.close().then(() => console.log('closed')));
    bluetooth.health.watch(({ message }) => console.log(message));`;
  const env = { ...process.env, BLUETOOTH_HCI_SOCKET_UART_PORT: controller.path };
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text: Buffer) => (output += text.toString()));

  await expect.poll(() => output).toContain('Listening');
  await expect.poll(() => controller.isScanning()).toBe(true);
  if (when === 'unplugged') await controller.unplug();
  if (when === 'hung') controller.setHung(true);
  child.kill('SIGINT');
  expect(await closed).toEqual([0, null]);
  expect(output).toMatch(/closed\n$/);
  if (when === 'scanning') expect(controller.isScanning()).toBe(false);
});
