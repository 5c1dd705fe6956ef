import { lookup } from 'node:dns/promises';
import type { DeviceStatus } from '@tablelit/devices';
import { startSimulatedWled, type WledSetup } from '@tablelit/testing/simulated-wled';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openWled } from '../src/index.ts';

// No test may ask a real name server.
vi.mock('node:dns/promises', () => ({ lookup: vi.fn() }));
const resolveTo = (address: string | undefined) =>
  vi.mocked(lookup).mockImplementation((() => {
    return address ? Promise.resolve({ address, family: 4 }) : Promise.reject(new Error('getaddrinfo ENOTFOUND'));
  }) as never);

/** The adapter's clock moves only when the test says, while packets really cross the loopback. */
async function connect(setup: WledSetup, { isNamed = true, gamma = 1 } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  resolveTo(isNamed ? '127.0.0.1' : undefined);
  const wled = await startSimulatedWled({ brightness: 255, ...setup });
  const device = openWled({ address: { host: 'wled.local', port: wled.port }, leds: setup.leds, gamma });
  onTestFinished(async () => {
    await device.close();
    wled.powerOff();
    vi.useRealTimers();
  });
  const statuses: DeviceStatus[] = [];
  device.health.watch((status) => statuses.push(status));
  return { wled, device, statuses, states: () => statuses.map(({ state }) => state) };
}

async function pass(ms: number): Promise<void> {
  for (let passed = 0; passed < ms; passed += 20) {
    await vi.advanceTimersByTimeAsync(20);
    await new Promise(setImmediate);
  }
}

/** Lets time pass until the value is as wanted. */
const after = (read: () => unknown) => expect.poll(() => pass(100).then(read), { interval: 1 });

const PICTURE = [0xff0000, 0x00ff00, 0x0000ff];

test('a still picture stays up for as long as it is wanted, and closing goes dark and lets go', async () => {
  const { wled, device, statuses } = await connect({ leds: 3 });
  device.lights.show(PICTURE);
  await after(wled.leds).toEqual(PICTURE);
  for (let second = 0; second < 25; second++) {
    await pass(1000);
    expect(wled.leds()).toEqual(PICTURE);
  }
  expect(statuses.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Looking for WLED at wled.local:\d+/),
    expect.stringMatching(/^Sending 3 LEDs .* does not confirm/),
  ]);

  await device.close();
  device.lights.show(PICTURE);
  await after(wled.leds).toEqual([0, 0, 0]);
  await pass(2600);
  expect(wled.leds()).toBeUndefined();
});

test('a burst of frames is one picture, cut or filled to the length of the strip', async () => {
  const { wled, device } = await connect({ leds: 1000 });
  await after(wled.leds).toEqual(new Array(1000).fill(0));
  const before = wled.shows();
  for (let step = 0; step <= 255; step++) device.lights.show(new Array<number>(1200).fill(0xffff00 + step));
  await after(wled.leds).toEqual(new Array(1000).fill(0xffffff));
  expect(wled.shows() - before).toBeLessThanOrEqual(2);
  device.lights.show(PICTURE);
  await after(wled.leds).toEqual([...PICTURE, ...new Array<number>(997).fill(0)]);
});

test('gamma is applied, and the dimmest colour survives the brightness that WLED comes with', async () => {
  const { wled, device } = await connect({ leds: 3, version: '0.15', brightness: 128 }, { gamma: 2.2 });
  device.lights.show([0xffffff, 0x800000, 0x000001]);
  await after(wled.leds).toEqual([0x808080, 28 << 16, 0x000001]);
});

test('a controller that goes away is reported once, and gets the newest picture when it is back', async () => {
  const { wled, device, statuses, states } = await connect({ leds: 3 });
  await after(wled.leds).toEqual([0, 0, 0]);
  wled.powerOff();
  device.lights.show(PICTURE);
  await after(() => statuses.at(-1)?.message).toContain('refuses the lights');
  await pass(12_000);
  await wled.powerOn();
  await after(wled.leds).toEqual(PICTURE);
  await after(states).toEqual(['waiting', 'ready', 'waiting', 'ready']);
});

test('a name that is not found is asked for again, and its last address outlasts a missed look-up', async () => {
  const { wled, device, statuses, states } = await connect({ leds: 3 }, { isNamed: false });
  device.lights.show(PICTURE);
  await after(() => statuses.at(-1)?.message).toContain('The name wled.local was not found');
  resolveTo('127.0.0.1');
  await after(wled.leds).toEqual(PICTURE);

  resolveTo(undefined);
  const asked = vi.mocked(lookup).mock.calls.length;
  await pass(15_000);
  expect(vi.mocked(lookup).mock.calls.length).toBeGreaterThan(asked);
  expect([wled.leds(), states()]).toEqual([PICTURE, ['waiting', 'waiting', 'ready']]);
});

test('closing does not wait for a look-up that hangs', async () => {
  vi.mocked(lookup).mockReturnValue(new Promise(() => undefined));
  const device = openWled({ address: { host: 'wled.local', port: 4048 }, leds: 3 });
  device.lights.show(PICTURE);
  await expect(device.close()).resolves.toBeUndefined();
});
