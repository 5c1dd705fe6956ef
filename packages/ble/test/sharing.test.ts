import { MAC, minew } from '@tablelit/testing/packets';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadNoble } from '../src/radio/noble.ts';
import { imitateKernel, listen, patchSerialDriver, plugController, spyOnNoble, untilScanning } from './setup.ts';

const UPRIGHT = { address: MAC, data: minew([0, 0, 256]) };
const READS = [0x0c6c, 0x1001, 0x1009, 0x2002, 0x2003];
const SCANNING = [0x200b, 0x200c, 0x2041, 0x2042];

describe.for([false, true])("on Linux's own adapter, with extended commands %s", (extended) => {
  test('only reads and scans, through retries and while a mouse connects', async (context) => {
    const controller = await plugController(context, { extended });
    const kernel = imitateKernel();
    const { instances, load } = spyOnNoble();
    const listener = listen(controller.path, { load, timeoutMs: 300 });
    await untilScanning(controller, listener);
    controller.setHung(true);
    await expect.poll(() => instances.length).toBeGreaterThan(2);
    controller.setHung(false);
    await untilScanning(controller, listener);

    // LE Connection Complete. The controller fails the test if the host then sends any data.
    controller.sendEvent(0x3e, [0x01, 0, 0x40, 0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 0, 0, 0, 200, 0, 0]);
    await expect.poll(() => (controller.advertise([UPRIGHT]), listener.readings.length)).toBeGreaterThan(0);
    expect(instances.at(-1)).toHaveProperty('_bindings._handles', {});
    await listener.bluetooth.close();
    expect(controller.commands.filter((opcode) => ![...READS, ...SCANNING].includes(opcode))).toEqual([]);
    expect(kernel.socket?.mode).toBe('control');
    // Commands and events pass, and no connection's data.
    expect(kernel.socket?.filter?.toString('hex')).toBe('1200000000400000000000400000');
  });
});

test.for([
  ['stops the scan', ['010c20020000']],
  ['starts a scan that filters out repeats', ['010c20020000', '010c20020101']],
  ['switches the filter on', ['010c20020101']],
] as const)('repeats arrive again after the kernel %s', async ([, commands], context) => {
  const controller = await plugController(context);
  const kernel = imitateKernel();
  const listener = listen(controller.path);
  await untilScanning(controller, listener);
  controller.advertise([UPRIGHT]);
  await expect.poll(() => listener.readings).toHaveLength(1);

  const write = vi.spyOn(kernel.socket!, 'write');
  for (const command of commands) kernel.command(command);
  // Nothing of ours comes between the kernel's commands.
  expect(write).toHaveBeenCalledTimes(commands.length);
  await expect.poll(() => write.mock.lastCall?.[0].toString('hex')).toBe('010c20020100');
  await expect.poll(() => (controller.advertise([UPRIGHT]), listener.readings.length)).toBeGreaterThan(4);
  expect(listener.statuses.map(({ state }) => state)).toEqual(['waiting', 'ready']);
});

describe.runIf(process.platform === 'linux')('choosing an adapter', () => {
  test.for([
    [1, '', 1, /no Bluetooth adapter hci1/],
    [undefined, '2', 2, /no Bluetooth adapter that/],
    [0, '2', 0, /no Bluetooth adapter hci0/],
  ] as const)('with option %s and NOBLE_HCI_DEVICE_ID=%s, it is hci%i', async ([adapter, id, bound, text], context) => {
    await plugController(context);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('NOBLE_HCI_DEVICE_ID', id);
    // The serial driver stands in for the kernel's, so that no adapter of this computer is opened.
    vi.stubEnv('BLUETOOTH_HCI_SOCKET_FORCE_UART', '1');
    const bindRaw = vi.fn(() => {
      throw new Error('No such device');
    });
    patchSerialDriver({ bindRaw });
    const listener = listen(undefined, { adapter });
    await expect.poll(() => listener.status()?.message).toMatch(text);
    expect(bindRaw).toHaveBeenCalledWith(bound, undefined);
  });

  test("NOBLE_BINDINGS does not bring in D-Bus, and with it BlueZ's cache", async (context) => {
    await plugController(context);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('NOBLE_BINDINGS', 'dbus');
    expect((await loadNoble({}))()).toHaveProperty('_bindings._hci', null);
  });
});

test('a named adapter and a serial port together are refused', async () => {
  const listener = listen('unused', { adapter: 1 });
  await expect
    .poll(() => listener.status())
    .toMatchObject({ state: 'failed', message: expect.stringContaining('Leave out --adapter') });
});
