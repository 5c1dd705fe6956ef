import * as packets from '@tablelit/testing/packets';
import { expect, test } from 'vitest';
import { inspectGatewayMessage, inspectReadings } from '../src/gateways/message.ts';
import { openGateway } from '../src/index.ts';

const { bthome, ela, hex, IBEACON, json, MAC, minewConnectBinary, openMqttGateway, radioland, ruuvi2 } = packets;

const TAG = 'AC:23:3F:00:00:01';
const GATEWAY = 'C8:00:00:00:00:AA';
const UP = { mac: MAC, x: 0, y: 0, z: 1 };
const HEARD = { ...UP, rssi: -50 };
const PACKET = ela([0, 0, 1000]);
const inspect = (body, topic?) => inspectGatewayMessage(Buffer.isBuffer(body) ? body : json(body), { topic });

test("Minew's other JSON forms give their raw rows, and guess at no others", () => {
  const row = { mac: MAC, rssi: -50, rawData: PACKET.toString('hex') };
  expect(inspect({ gw: 'c800000000aa', adv: [row, { type: 'acc', mac: MAC, x: 0, y: 0, z: 1 }] })).toEqual([
    HEARD,
    'other',
  ]);
  expect(inspect({ gw: 'c800000000aa', seq: 7 })).toEqual([]);
  expect(inspect([{ gateway: 'c800000000aa', locator: 1 }, row])).toEqual([HEARD]);
  expect(() => inspect(hex('bb00 0000000f c800000000aa 0000 dd'))).toThrow('Choose the long one');
});

test('MINEW-CONNECT gives each record, past whatever follows its packet', () => {
  const whole = minewConnectBinary([PACKET, IBEACON, PACKET], [2, 0, 9, 9]);
  expect(inspect(whole)).toEqual([HEARD, 'other', HEARD]);
  expect(inspect(minewConnectBinary([]))).toEqual([]);
  expect(inspect(Buffer.from(whole.with(15, 0x3f)))).toEqual([]);
  expect(() => inspect(whole.subarray(0, -1))).toThrow('its length is wrong');
  for (let offset = 10; offset < whole.length; offset++) {
    for (const byte of [0, 255]) expect(() => inspect(Buffer.from(whole.with(offset, byte)))).not.toThrow();
  }
});

const DECODED = {
  dataFormat: 5,
  accelX: 0,
  accelY: 0,
  accelZ: 1,
  voltage: 2.977,
  measurementSequenceNumber: 205,
  id: TAG,
};
const RUUVI = { ...UP, batteryMv: 2977, sequence: 205 };

test.for<[string, object, unknown]>([
  ['decoded data', DECODED, RUUVI],
  ['raw data beside decoded', { ...DECODED, accelZ: 0, data: ruuvi2([0, 0, 1000], 2977, 205).toString('hex') }, RUUVI],
  [
    'fields with no value',
    { ...DECODED, voltage: null, measurementSequenceNumber: 65535, id: 'FF:FF:FF:FF:FF:FF' },
    UP,
  ],
  ['an axis with no value', { ...DECODED, accelY: null }, 'other'],
  ['an air sensor', { dataFormat: 6, CO2: 600, measurementSequenceNumber: 3 }, 'other'],
  ['a tag that it could not decode', {}, 'other'],
])("Ruuvi's row with %s reads the same by HTTP and MQTT", ([, row, outcome]) => {
  expect(inspect({ data: { gw_mac: GATEWAY, tags: { [TAG]: row } } })).toStrictEqual([outcome]);
  expect(inspect({ gw_mac: GATEWAY, ...row }, `ruuvi/${GATEWAY}/${TAG}`)).toStrictEqual([outcome]);
});

const theengs = (model_id, accz, rest?) => ({ id: TAG, rssi: -50, model_id, accx: 0, accy: 0, accz, ...rest });

test.for<[string, object, unknown]>([
  ['service data', openMqttGateway(bthome([0, 0, 1000])), HEARD],
  ['manufacturer data', openMqttGateway(ela([0, 0, 1000], false)), HEARD],
  ['a UUID with no 0x', { ...openMqttGateway(PACKET), servicedatauuid: '2AA1' }, HEARD],
  ['a UUID in full', { ...openMqttGateway(PACKET), servicedatauuid: '00002aa1-0000-1000-8000-00805f9b34fb' }, HEARD],
  [
    "another's long UUID",
    { ...openMqttGateway(PACKET), servicedatauuid: '00002aa1-0000-1000-8000-000000000000' },
    'other',
  ],
  [
    'an iBeacon with a scan response',
    { ...openMqttGateway(IBEACON), ...openMqttGateway(radioland([0, 0, 100])) },
    HEARD,
  ],
  ['KKM, in mg', theengs('K9', 1000, { volt: 3.091 }), { ...HEARD, batteryMv: 3091 }],
  ['Radioland, in m/s²', theengs('RDL52832', 9.80665), HEARD],
  ['RAWv1, in tens of m/s²', theengs('RuuviTag_RAWv1', 0.980665), HEARD],
  [
    'RAWv2, with its counter',
    theengs('RuuviTag_RAWv2', 1.01596894, { seq: 205 }),
    { ...HEARD, z: 1.036, sequence: 205 },
  ],
  ['RAWv2 with no value', theengs('RuuviTag_RAWv2', -32.13443072), 'other'],
  ["another model's counter", theengs('KSensor', 1000, { seq: 3 }), HEARD],
  ['an unknown model', theengs('constructor', 1), 'other'],
  ['Moko, whose range is lost', { id: TAG, model_id: 'MBXPRO', x_axis: 0, y_axis: 0, z_axis: 15.7 }, 'other'],
  [
    'Moko, with its raw data too',
    { ...openMqttGateway(packets.mokoBeaconX([0, 0, 500], 1)), model_id: 'MBXPRO', x_axis: 0, y_axis: 0, z_axis: 7.8 },
    { ...HEARD, batteryMv: 3000 },
  ],
  ['a tag that has left', { id: TAG, state: 'offline' }, 'other'],
  ['an iBeacon named by its UUID', { id: '1de4b189115e45f6b44e509352269977', model_id: 'IBEACON' }, 'other'],
  ['data that is not hex', { id: TAG, manufacturerdata: 'zz' }, 'bad'],
])('OpenMQTTGateway: %s', ([, body, outcome]) => {
  expect(inspect(body, `home/OMG_ESP32_BLE/BTtoMQTT/${MAC}`)).toStrictEqual([outcome]);
});

test('a gateway that sends no axes is told what to change, until it does', () => {
  const messageAfter = (body) => {
    const gateway = openGateway();
    let message = '';
    gateway.health.watch((status) => (message = status.message));
    gateway.receive(json(body));
    return message;
  };
  expect(messageAfter({ id: TAG, rssi: -50 })).toContain('pubadvdata');
  expect(messageAfter(openMqttGateway(PACKET))).toMatch(/1 reading\. Skipped: .* rows\.$/);
});

test('a list of readings takes any spelling of a MAC, a knock, and no other fields', () => {
  const knock = { ...UP, x: 9.7 };
  expect(inspectReadings(json([{ ...UP, mac: TAG.toLowerCase(), sequence: 3 }, UP, knock]))).toStrictEqual([
    UP,
    UP,
    knock,
  ]);
  expect(inspectReadings(json([]))).toEqual([]);
  expect(inspectReadings(json(Array(1000).fill(UP)))).toHaveLength(1000);
});

test.for<[unknown, RegExp]>([
  [[UP, { ...UP, z: -998 }], /reading 2: .*Divide mg by 1000/],
  [[{ ...UP, x: 6.9, z: -7 }], /reading 1: it looks like m\/s²/],
  [[{ ...UP, z: '1' }], /"z" must be a number/],
  [[{ mac: MAC, x: 0, z: 1 }], /"y" must be a number/],
  [[{ ...UP, mac: 'AC23' }], /"mac" must be twelve hex digits/],
  [[UP, null], /reading 2: it is not an object/],
  [UP, /must be a JSON list/],
  [Array(1001).fill(UP), /more than 1000 readings/],
])('refuses list %#', ([body, message]) => {
  expect(() => inspectReadings(json(body))).toThrow(message);
});
