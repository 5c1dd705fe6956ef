import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeAdvertisement, type Measurement } from '../src/index.ts';
import {
  EDDYSTONE,
  hex,
  IBEACON,
  kkm,
  MAC,
  minew,
  minewConnect,
  NAME,
  ruuvi1,
  ruuvi2,
  type Axes,
} from '@tablelit/testing/packets';

const axis = fc.integer({ min: -32767, max: 32767 });
const axes = fc.tuple(axis, axis, axis);
const percent = fc.nat(100);
const inG = ([x, y, z]: Axes, perG: number) => ({ x: x / perG, y: y / perG, z: z / perG });

const good = fc
  .tuple(axes, percent, fc.integer({ min: 1600, max: 3646 }), fc.nat(65534), fc.nat(7))
  .chain(([raw, battery, batteryMv, sequence, fields]) =>
    fc.constantFrom<[Buffer, Measurement]>(
      [minew(raw, battery), { ...inG(raw, 256), battery, mac: MAC }],
      [minewConnect(raw, battery), { ...inG(raw, 256), battery }],
      [ruuvi1(raw, batteryMv), { ...inG(raw, 1000), batteryMv }],
      [ruuvi2(raw, batteryMv, sequence), { ...inG(raw, 1000), batteryMv, sequence, mac: MAC }],
      [kkm(raw, batteryMv, 0x100 | (fields << 1) | 1), { ...inG(raw, 1000), batteryMv }],
    ),
  );

test('every frame reads back, from a view into other memory, and whatever follows it', () => {
  const tail = fc.constantFrom(hex(''), hex('000000'), NAME, NAME.subarray(0, 3));
  const property = fc.property(good, tail, ([packet, reading], after) => {
    expect(decodeAdvertisement(new Uint8Array([0xff, ...packet, ...after]).subarray(1))).toStrictEqual(reading);
  });
  fc.assert(property, { numRuns: 500 });
});

test('every cut of a good packet gives nothing, or the right reading once the frame is whole', () => {
  fc.assert(
    fc.property(good, ([packet, reading]) => {
      const whole = Buffer.concat([packet, NAME]);
      for (let length = 0; length <= whole.length; length++) {
        expect(decodeAdvertisement(whole.subarray(0, length))).toEqual(length < packet.length ? undefined : reading);
      }
    }),
  );
});

test('no bytes make it throw, not even behind a known header', () => {
  const header = fc.constantFrom('', '16', 'ff', '16e1ffa103', '16aafe2101', 'ff3906ca03', 'ff990403', 'ff990405');
  const framed = fc.tuple(header, fc.uint8Array({ maxLength: 30, size: 'max' })).map(([start, rest]) => {
    const field = [...hex(start), ...rest];
    return Uint8Array.from([field.length, ...field]);
  });
  const property = fc.property(fc.oneof(framed, fc.uint8Array({ size: 'medium' })), (bytes) => {
    const { x = 0, y = 0, z = 0, ...rest } = decodeAdvertisement(bytes) ?? {};
    expect(x + y + z).not.toBeNaN();
    expect(Object.values(rest)).not.toContain(undefined);
  });
  fc.assert(property, { numRuns: 3000 });
});

test.for<[string, Buffer]>([
  ['an iBeacon', IBEACON],
  ['Eddystone, which shares a service with KKM', EDDYSTONE],
  ["Minew's magnetometer", hex('1216e1ff a116 5a 000000000100 0100003f23ac')],
  ['Minew Connect with no axes', hex('0bff3906 ca03 215a 09090909')],
  ['Minew Connect with an unknown block before the axes', hex('12ff3906 ca03 7701 03000000000100 09090909')],
  ['Minew Connect with axes that run into its trailer', hex('0eff3906 ca03 0300000000 09090909')],
  ['Ruuvi with no value for one axis', ruuvi2([0, -0x8000, 1000])],
  ['a KKM thermometer', hex('0c16aafe 2101 07 0bb8 1400 3000')],
  ['KKM with a sensor that we do not know', hex('0e16aafe 2101 c1 0bb8 010203040506')],
])('%s has no reading', ([, packet]) => {
  expect(decodeAdvertisement(packet)).toBeUndefined();
});

test.for<[string, Buffer, object]>([
  ['Minew Connect, up to an unknown block', hex('14ff3906 ca03 2200 03000000000100 7721 5a 090909'), {}],
  ['a padded RAWv1', hex('15ff9904 03 501400c000 0000000003e8 0bb8 00000000'), { batteryMv: 3000 }],
  ['a RAWv2 with nothing but axes', ruuvi2([0, 0, 1000], 3647, 0xffff, 'FFFFFFFFFFFF'), {}],
  ['a battery over 100%', minew([0, 0, 256], 255), { mac: MAC }],
])('%s gives what is known', ([, packet, rest]) => {
  expect(decodeAdvertisement(packet)).toStrictEqual({ x: 0, y: 0, z: 1, ...rest });
});

test("agrees with advlib on Minew's frames", () => {
  const require = createRequire(import.meta.url);
  const advlib = require('advlib-ble') as { process(bytes: Buffer, libraries: unknown[], options: object): object };
  const libraries: unknown[] = [require('advlib-ble-services'), require('advlib-ble-manufacturers')];
  fc.assert(
    fc.property(fc.constantFrom(minew, minewConnect), axes, percent, (build, raw, charge) => {
      const packet = build(raw, charge);
      const { x, y, z, battery } = decodeAdvertisement(packet) ?? {};
      const theirs = advlib.process(packet, libraries, { isPayloadOnly: true });
      expect(theirs).toMatchObject({ acceleration: [x, y, z], batteryPercentage: battery });
    }),
  );
});
