import { createRequire } from 'node:module';
import { bthome, ela, hex, kkm, MAC, mokoBeaconX, mokoButton, mokoSensor, radioland } from '@tablelit/testing/packets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectAdvertisement } from '../src/advertisement.ts';
import { decodeManufacturerData, decodeServiceData } from '../src/frames.ts';

const RAW = [-120, 360, 960] as const;
const AXES = { x: -0.12, y: 0.36, z: 0.96 };
const batteryMv = 3000;

const GOOD: [string, Buffer, object][] = [
  ['BeaconX Pro at 2 g', mokoBeaconX(RAW), { batteryMv, mac: MAC }],
  ['BeaconX Pro at 4 g', mokoBeaconX([-60, 180, 480], 1), { batteryMv, mac: MAC }],
  ['BeaconX Pro at 8 g', mokoBeaconX([-30, 90, 240], 2), { batteryMv, mac: MAC }],
  ['BeaconX Pro at 16 g', mokoBeaconX([-10, 30, 80], 3, 80), { battery: 80, mac: MAC }],
  ["BeaconX Pro's short frame", hex('020106 0f16abfe 60f60e010007 f880 1680 3c00'), {}],
  ["Moko's sensor", mokoSensor(RAW), { batteryMv }],
  ["Moko's button", mokoButton(RAW, 55), { battery: 55 }],
  ['ELA as service data', ela(RAW), {}],
  ['ELA as manufacturer data', ela(RAW, false), {}],
  ['Radioland', radioland([-12, 36, 96]), {}],
  ['KKM with no voltage', kkm(RAW, 0, 0x010a), {}],
  ['BTHome', bthome(RAW), {}],
  ['BTHome with a packet id, which is no sequence', bthome(RAW, '44 00fe'), {}],
  ['BTHome with a battery, a temperature and volts', bthome(RAW, '40 015a 026363 0cb80b'), { battery: 90, batteryMv }],
  ['BTHome with text and raw bytes that look like axes', bthome(RAW, '40 53056363636363 5400 540163'), {}],
  ['BTHome with objects of each size', bthome(RAW, '40 2263 3f6363 05636363 516363 6263636363'), {}],
  ['BTHome with a MAC', bthome(RAW, '42 0100003f23ac'), { mac: MAC }],
  ['BTHome with a version, and then an unknown object', bthome(RAW, '40', 'f100010204 ee6301'), {}],
];

test.for(GOOD)('%s reads the same whole, and field by field as a system hands it over', ([, packet, rest]) => {
  const byField =
    packet[4] === 0xff
      ? decodeManufacturerData(packet.subarray(5))
      : decodeServiceData(packet.readUInt16LE(5), packet.subarray(7));
  expect(inspectAdvertisement(packet)).toStrictEqual({ ...AXES, ...rest });
  expect(byField).toStrictEqual({ ...AXES, ...rest });
});

test.for(GOOD)('%s, when its sender cuts it short, gives the right axes or none', ([, packet]) => {
  for (let length = 1; length < packet.length - 4; length++) {
    const decoded = inspectAdvertisement(packet.with(3, length).subarray(0, 4 + length));
    expect(decoded).toEqual(expect.toBeOneOf(['cut', 'other', expect.objectContaining(AXES)]));
  }
});

test("every KKM mask with the axes' bit gives the axes, under either id", () => {
  for (let mask = 0; mask < 0x800; mask++) {
    const decoded = inspectAdvertisement(kkm(RAW, batteryMv, mask | 0x08, mask % 3 === 0));
    expect(decoded).toStrictEqual({ ...AXES, ...(mask & 1 && { batteryMv }) });
  }
});

test.for<[string, Buffer]>([
  ['KKM with CO2 and a record count, which take six bytes', hex('0e16aafe 21 0701 0bb8 010203 040506')],
  ['encrypted KKM', hex(`1aff530a 06 010b ${'11'.repeat(20)}`)],
  ['BeaconX Pro with an unknown range', mokoBeaconX(RAW, 4)],
  ["BeaconX Pro's thermometer", hex('1316abfe 70000a011201ee0caf03 ac233f000001')],
  ["Moko's sensor with no accelerometer", mokoSensor(RAW, batteryMv, 0x18)],
  ["Moko's button with blank axes", mokoButton([0, 0, 0])],
  ["ELA's thermometer", hex('06ff5707 12 3b06')],
  ["a stranger's data under Radioland's id", hex(`13160318 ${'2a'.repeat(16)}`)],
  ['encrypted BTHome', bthome(RAW, '41', '0011223344556677')],
  ['BTHome of another version', bthome(RAW, '60')],
  ['BTHome with an unknown object before the axes', bthome(RAW, '40 ee')],
  ['BTHome with two axes', bthome([0, 1000])],
  ['BTHome with two accelerometers', bthome([...RAW, ...RAW])],
  ['BTHome with unsigned accelerations', hex('0d16d2fc 40 510000 510000 514f26')],
])('%s has no axes', ([, packet]) => {
  expect(inspectAdvertisement(packet)).toBe('other');
});

test("agrees with advlib on ELA's frame", () => {
  const require = createRequire(import.meta.url);
  const [advlib, library] = [require('advlib-ble'), require('advlib-ble-manufacturers')];
  const axis = fc.integer({ min: -16000, max: 16000 });
  fc.assert(
    fc.property(fc.tuple(axis, axis, axis), (axes) => {
      const [x, y, z] = advlib.process(ela(axes, false), [library], { isPayloadOnly: true }).acceleration;
      expect(inspectAdvertisement(ela(axes, false))).toEqual({ x, y, z });
    }),
  );
});
