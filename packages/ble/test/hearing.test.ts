import { EventEmitter } from 'node:events';
import type { Noble } from '@stoprocent/noble';
import type { Advert } from '@tablelit/testing/hci-controller';
import { EDDYSTONE, IBEACON, kkm, MAC, minew, NAME, ruuvi1 } from '@tablelit/testing/packets';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Outcome } from '../src/advertisement.ts';
import { hearDiscoveries, loadNoble, startNoble, stopNoble } from '../src/radio/noble.ts';
import { listen, plugController, spyOnNoble, untilScanning } from './setup.ts';

const from = (data: Buffer, more?: Partial<Advert>): Advert => ({ address: MAC, data, ...more });
const UPRIGHT = from(minew([0, 0, 256]));
/** Reports keep their order, so once this one is in, so is everything before it. */
const LAST = from(minew([256, 0, 0]));

describe.for([false, true])('with extended reports %s', (extended) => {
  test.for<[string, Advert[], number]>([
    ['a beacon that sends the same bytes again is heard each time', [UPRIGHT, UPRIGHT, UPRIGHT], 3],
    ['a scan response mutes nothing', [UPRIGHT, from(NAME, { kind: 'scanResponse' }), UPRIGHT, UPRIGHT], 3],
    ["a tag's other frames do not repeat its axes", [UPRIGHT, from(IBEACON), from(EDDYSTONE), from(NAME)], 1],
    ['nor do they repeat manufacturer data', [from(ruuvi1([0, 0, 1000]), { kind: 'broadcast' }), from(EDDYSTONE)], 1],
  ])('%s', async ([, adverts, count], context) => {
    const controller = await plugController(context, { extended });
    const listener = listen(controller.path);
    await untilScanning(controller, listener);
    controller.advertise([...adverts, LAST]);
    await expect.poll(() => listener.readings.at(-1)?.x).toBe(1);
    expect(listener.readings.map(({ z }) => z)).toEqual([...Array<number>(count).fill(1), 0]);
  });

  test("takes the frame's MAC before the sender's, and counts what it skips", async (context) => {
    const controller = await plugController(context, { extended });
    const listener = listen(controller.path);
    await untilScanning(controller, listener);
    const address = 'C0FFEE000002';
    const skipped = [from(IBEACON), from(minew([0, 0, 256]).subarray(0, 12))];
    controller.advertise([...skipped, { ...UPRIGHT, address, rssi: -71 }, from(kkm([0, 0, 500]), { address })]);
    await expect
      .poll(() => listener.readings)
      .toStrictEqual([
        { mac: MAC, x: 0, y: 0, z: 1, battery: 90, rssi: -71 },
        { mac: address, x: 0, y: 0, z: 0.5, batteryMv: 3000, rssi: -60 },
      ]);
    expect(listener.bluetooth.counts()).toEqual({ readings: 2, strangers: 1, cutPackets: 1, badRows: 0 });
  });
});

test('noble keeps nothing about the addresses that it hears', async (context) => {
  const controller = await plugController(context);
  const { instances, load } = spyOnNoble();
  const listener = listen(controller.path, { load });
  await untilScanning(controller, listener);
  const addresses = Array.from({ length: 500 }, (_, index) => `C0FFEE${String(index).padStart(6, '0')}`);
  controller.advertise(addresses.map((address) => from(kkm([0, 0, 1000]), { address, kind: 'broadcast' })));
  await expect.poll(() => listener.readings.map(({ mac }) => mac)).toEqual(addresses);
  expect(instances).toMatchObject([{ _peripherals: new Map() }]);
  expect(instances[0]).toHaveProperty('_bindings._gap._discoveries', {});
  expect(instances[0]).toHaveProperty('_bindings._addresses', {});
});

test("where there are only noble's discoveries, merged frames are still read once", async (context) => {
  const controller = await plugController(context);
  const noble = (await loadNoble({ port: controller.path }))();
  onTestFinished(() => stopNoble(noble));
  const outcomes: Outcome[] = [];
  startNoble(noble, () => undefined);
  hearDiscoveries(noble, (outcome) => outcomes.push(outcome));
  await noble.waitForPoweredOnAsync();
  await noble.startScanningAsync([], true);
  await expect.poll(() => controller.isScanning()).toBe(true);

  const frames = [minew([0, 0, 256]), IBEACON, minew([0, 0, 256]), ruuvi1([0, 0, 500]), EDDYSTONE];
  controller.advertise(frames.map((data) => from(data, { kind: 'broadcast' })));
  const upright = { mac: MAC, z: 1 };
  await expect.poll(() => outcomes).toMatchObject([upright, 'other', upright, { mac: MAC, z: 0.5 }, 'other']);
  expect(noble).toHaveProperty('_peripherals.size', 0);
});

test('the empty buffer that macOS and Windows give for absent manufacturer data is no cut packet', () => {
  const noble = Object.assign(new EventEmitter(), { _cleanupPeriperals() {} });
  const outcomes: Outcome[] = [];
  hearDiscoveries(noble as unknown as Noble, (outcome) => outcomes.push(outcome));
  for (const manufacturerData of [Buffer.alloc(0), Buffer.from([0x99])])
    noble.emit('discover', { id: 'a', address: '', rssi: -60, advertisement: { serviceData: [], manufacturerData } });
  expect(outcomes).toEqual(['other', 'cut']);
});
