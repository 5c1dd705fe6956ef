/** What each of our parsers promises, whatever it is given. Tests run these briefly, and a benchmark at length. */
import { deepStrictEqual, match, ok } from 'node:assert';
import { deflateSync } from 'node:zlib';
import { decodeAdvertisement, openGateway, readGatewayMessage } from '@tablelit/ble';
import { parsePinTable } from '@tablelit/ble/pin-table';
import { games, replay, type Game, type GameRecord } from '@tablelit/core';
import type { Reading } from '@tablelit/devices';
import { readEmbeddedLudoSave } from '@tablelit/originals';
import type { Table } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import fc, { type Arbitrary } from 'fast-check';
import { makeInvite, parseInvite } from '../../link/src/invite.ts';
import { endpointOf } from '../../mqtt/src/broker/address.ts';
import { damagedBytes, damagedJson } from './damage.ts';
import * as packets from './packets.ts';
import { playedGame } from './played.ts';

const { IBEACON, json, MAC, minewBinary, minewConnectBinary, openMqttGateway } = packets;

/** Throws the smallest input that breaks the promise. Counts those that were read, since refusing all proves nothing. */
export type Fuzz = (inputs: number) => Promise<number>;

function fuzz<Input>(inputs: Arbitrary<Input>, isRead: (input: Input) => boolean | Promise<boolean>): Fuzz {
  return async (numRuns) => {
    let read = 0;
    const property = fc.asyncProperty(inputs, async (input) => void (read += Number(await isRead(input))));
    await fc.assert(property, { numRuns, seed: Number(process.env.TABLELIT_SEED ?? 1) });
    return read;
  };
}

function expectSound({ mac = MAC, ...numbers }: Partial<Reading>): void {
  match(mac, /^[\dA-F]{12}$/);
  ok(Object.values(numbers).every(Number.isFinite));
  ok((numbers.battery ?? 0) <= 100);
}

const axis = fc.integer({ min: -2000, max: 2000 });
const builder = fc.constantFrom<(axes: packets.Axes) => Buffer>(
  ...[packets.minew, packets.minewConnect, packets.ruuvi1, packets.ruuvi2, packets.kkm, packets.ela, packets.radioland],
  ...[packets.mokoBeaconX, packets.mokoSensor, packets.mokoButton],
  (axes) => packets.kkm(axes, 3000, 0x055b, false),
  (axes) => packets.ela(axes, false),
  (axes) => packets.bthome(axes, '42 0100003f23ac 0007 015a 0cb80b 53024869'),
);
const frame = fc.tuple(builder, axis, axis, axis).map(([build, ...axes]) => build(axes));

const frames = fuzz(damagedBytes(frame), (bytes) => {
  const reading = decodeAdvertisement(bytes);
  if (reading) expectSound(reading);
  return reading !== undefined;
});

const gatewayJson = frame.chain((packet) => {
  const data = packet.toString('hex');
  return fc.constantFrom<unknown>(
    [
      { type: 'Gateway', mac: MAC },
      { mac: MAC, rawData: data, rssi: -60, timestamp: '2026-01-02T03:04:05Z' },
    ],
    { data: { gw_mac: MAC, tags: { [MAC]: { data, rssi: -60, timestamp: '1767322800' } } } },
    { gw_mac: MAC, data, rssi: -60, ts: 1767322800 },
    { gw: MAC, adv: [{ type: 'other', mac: MAC, rawData: data, rssi: -60 }] },
    { gw_mac: MAC, id: MAC, accelX: 0, accelY: 0, accelZ: 1, voltage: 3, measurementSequenceNumber: 7, ts: 1767322800 },
    openMqttGateway(packet),
    { id: MAC, rssi: -60, model_id: 'RuuviTag_RAWv2', accx: 0, accy: 0, accz: 0.98, volt: 3, seq: 7 },
  );
});
const gatewayBody = fc.oneof(
  damagedJson(gatewayJson).map(json),
  damagedBytes(gatewayJson.map(json)),
  damagedBytes(frame.map((packet) => minewBinary([[packet, IBEACON], [packet]]))),
  damagedBytes(frame.map((packet) => minewConnectBinary([packet, IBEACON, packet]))),
);

const gateways = fuzz(gatewayBody, (bytes) => {
  let readings: readonly Reading[] = [];
  try {
    readings = readGatewayMessage(bytes, { topic: `ruuvi/${MAC}` });
  } catch (error) {
    match(String(error), /^Error: The body /);
  }
  readings.forEach(expectSound);
  return readings.length > 0;
});

const readingList = fc.constant([
  { mac: MAC, x: 0, y: 0.02, z: 1 },
  { mac: 'ac:23:3f:00:00:02', x: -1, y: 0, z: 0 },
]);

/** A list is taken whole or not at all. */
const readingLists = fuzz(
  fc.oneof(damagedJson(readingList).map(json), damagedBytes(readingList.map(json))),
  (bytes) => {
    const gateway = openGateway();
    const heard: Reading[] = [];
    gateway.beacons.watch((batch) => heard.push(...batch));
    try {
      gateway.receiveReadings(bytes);
    } catch (error) {
      match(String(error), /^Error: The body /);
      deepStrictEqual(heard, []);
    }
    heard.forEach(expectSound);
    return heard.length > 0;
  },
);

const pinTable = fc.constantFrom(
  `Pin;MAC;Note\n1;${MAC};new\n2;AC233F000002;`,
  `{\n"${MAC}": 1, // new\n"AC233F000002": 2\n}`,
);

const pinTables = fuzz(damagedBytes(pinTable.map((text) => Buffer.from(text))), (bytes) => {
  let pins: ReturnType<typeof parsePinTable> = [];
  try {
    pins = parsePinTable(Buffer.from(bytes).toString());
  } catch (error) {
    match(String(error), /^Error: (Line \d+: |The table has no pins)/);
  }
  pins.forEach(expectSound);
  ok(pins.every(({ pin }, index) => pin > (pins[index - 1]?.pin ?? 0) && pin <= 12));
  return pins.length > 0;
});

const meta = {
  players: [{ seat: 0, name: 'Red', color: '#ff0000', bot: 'random' }],
  startedAt: '2026-01-02T03:04:05.000Z',
  rolls: [{ seat: 0, die: 6, dice: [3, 4] }],
};

const record = fc
  .tuple(fc.constantFrom<Game>(...Object.values(games)), fc.nat(), fc.nat(24))
  .map(([game, seed, length]) => ({ ...playedGame(game, game.example, seed, length), rulesVersion: 1, meta }));

let scratchTable: Table | undefined;

/** A save is refused and leaves nothing behind, or it loads as a game that can be shown and played. */
const saves = fuzz(damagedJson(record), async (body) => {
  const table = (scratchTable ??= openTable({ file: ':memory:' }));
  const added = await table.archive.add('Damaged', body as GameRecord);
  if (!added.ok) {
    deepStrictEqual(await table.archive.list(), []);
    return false;
  }
  const loaded = await table.archive.load(added.save.id);
  ok(loaded.ok);
  const [shown, stored] = [await table.snapshot(loaded.id, [0]), await table.record(loaded.id)];
  ok(shown.ok && stored.ok);
  deepStrictEqual(replay(stored.record), replay(body as GameRecord));
  await table.archive.remove(added.save.id);
  return true;
});

const originalSave = fc.constant({
  General: { currentPlayer: 0, dieValue: 3 },
  Players: [
    { id: 0, isActive: true, isFinished: false, color: '#ff000010', Pieces: [5, 17, 14, 13] },
    { id: 1, isActive: true, isFinished: true, Pieces: [28, 29, 30, 31] },
    { id: 3, isActive: true, Pieces: [68, 69, 70, 4] },
  ],
  Rules: { SafeHomeTile: true },
});

const originalSaves = fuzz(damagedJson(originalSave), (body) => {
  const read = readEmbeddedLudoSave(body);
  if (!read || 'refusal' in read) return false;
  ok(replay(read.record).ok);
  return true;
});

const INVITE = {
  key: 'k'.repeat(43),
  broker: { urls: ['mqtts://broker.example:8883'], username: 'den', password: 'p' },
};
const mistypedWord = damagedBytes(fc.constant(Buffer.from(makeInvite(INVITE))));
const oddContent = fc.oneof(damagedBytes(fc.constant(json(INVITE))), damagedJson(fc.constant(INVITE)).map(json));

/** A mistyped word never passes for another invite, and whatever passes names a broker that can be dialled. */
const invites = fuzz(fc.tuple(mistypedWord, oddContent), ([word, content]) => {
  const mistyped = parseInvite(Buffer.from(word).toString());
  if (typeof mistyped !== 'string') deepStrictEqual(mistyped, INVITE);
  const odd = parseInvite(`tablelit1_${deflateSync(content).toString('base64url')}`);
  if (typeof odd !== 'string') odd.broker.urls.forEach(endpointOf);
  return typeof odd !== 'string';
});

export const parsers: Readonly<Record<string, Fuzz>> = {
  'beacon frames': frames,
  'gateway bodies': gateways,
  'lists of readings': readingLists,
  'pin tables': pinTables,
  saves,
  "the original Ludo's saves": originalSaves,
  invites,
};
