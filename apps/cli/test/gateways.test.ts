/** The built command, with gateways simulated at the wire and set up as the manual says. */
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { runTable } from '@tablelit/testing/command';
import { MOSQUITTO_PROGRAMS, startMosquitto } from '@tablelit/testing/mosquitto';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import * as packets from '@tablelit/testing/packets';
import mqtt from 'mqtt';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';

const { json } = packets;
const PINS = Array.from({ length: 12 }, (_, index) => index + 1);
const GATEWAY = 'C8:00:00:00:00:AA';
const macOf = (pin) => `AC233F0000${String(pin).padStart(2, '0')}`;
const colons = (mac) => mac.match(/../g).join(':');

const ruuviDecoded = ([x, y, z], beat) => ({
  ...{ rssi: -50, dataFormat: 5, accelX: x / 1000, accelY: y / 1000, accelZ: z / 1000 },
  measurementSequenceNumber: beat,
});
const omg = (mac, body) => [`home/OMG_ESP32_BLE/BTtoMQTT/${mac}`, json(body)];
const raw = (build) => (mac, axes, beat) => omg(mac, packets.openMqttGateway(build(axes, mac, beat), mac));
const theengs = (model_id, perMg) => (mac, axes) => {
  const [accx, accy, accz] = axes.map((axis) => axis * perMg);
  return omg(mac, { id: colons(mac), rssi: -50, model_id, accx, accy, accz });
};

/** One for each pin: from its MAC, its axes in mg and the beat, to a topic or a route, and a body. */
const SENDERS = [
  raw((axes, mac) => packets.mokoBeaconX(axes, 0, 3000, mac)),
  raw((axes) => packets.ela(axes, false)),
  raw((axes) => packets.radioland(axes.map((axis) => axis / 10))),
  // Its packet id wraps during the test.
  raw((axes, _, beat) => packets.bthome(axes, `40 00${Buffer.of(250 + beat).toString('hex')}`)),
  theengs('KSensor', 1),
  theengs('RuuviTag_RAWv2', 0.000980665),
  (mac, axes, beat) => [`ruuvi/${GATEWAY}/${colons(mac)}`, json({ gw_mac: GATEWAY, ...ruuviDecoded(axes, beat) })],
  (mac, axes) => ['/gw/c800000000aa/status', packets.minewConnectBinary([packets.kkm(axes, 3000, 0x14b)], [], mac)],
  (mac, axes) => [
    '/mg3/c800000000aa/status',
    json({ gw: 'c8', adv: [{ mac, rawData: packets.ela(axes).toString('hex') }] }),
  ],
  (mac, axes) => ['/api/minew', packets.minewConnectBinary([packets.mokoSensor(axes)], [], mac)],
  (mac, axes, beat) => ['/api/ruuvi', json({ data: { tags: { [colons(mac)]: ruuviDecoded(axes, beat) } } })],
  (mac, [x, y, z]) => ['/api/readings', json([{ mac, x: x / 1000, y: y / 1000, z: z / 1000 }])],
];

async function start(config = {}) {
  const data = scratchFolder();
  const [pins, file] = [join(data, 'pins.csv'), join(data, 'board.json')];
  writeFileSync(pins, PINS.map((pin) => `${pin},${macOf(pin)}\n`).join(''));
  writeFileSync(file, JSON.stringify(config));
  const table = await runTable(['molkky', '--data', data, '--pins', pins, '--config', file]);
  onTestFinished(() => table.stop());
  const { key } = (await table.api('POST', '/keys', { role: 'gateway' })).body;
  const post = (route, body, authorization = `Bearer ${key}`) =>
    fetch(`http://127.0.0.1:${table.port}${route}`, { method: 'POST', body, headers: { authorization } });
  return { table, key, post };
}

/** Resolves once every pin is heard standing. */
async function standPins(config, url, { username, password }) {
  const { table, post } = await start({ mqtt: config });
  const options = { teams: [{ name: 'Birch' }, { name: 'Pine' }], first: 0 };
  const { id } = (await table.api('POST', '/games', { game: 'molkky', options })).body;
  const socket = io(`http://127.0.0.1:${table.port}`, { auth: { key: table.hostKey } });
  onTestFinished(() => void socket.close());
  let panel;
  socket.on('panel', (latest, done) => done(void (panel = latest.panel))).emit('panel', 'molkky');
  await socket.emitWithAck('message', { game: 'molkky', message: { type: 'automatic', on: true } });

  const will = { topic: 'home/OMG_ESP32_BLE/LWT', payload: 'offline', retain: true };
  const client = await mqtt.connectAsync(url, { username, password, will });
  onTestFinished(() => client.endAsync(true));
  let [hasFallen, beat] = [false, 0];
  const timer = setInterval(() => {
    const noise = 10 * (++beat % 3);
    for (const [index, send] of SENDERS.entries()) {
      const [to, body] = send(macOf(index + 1), hasFallen ? [1000, noise, 0] : [0, noise, -1000], beat);
      if (to.startsWith('/api/')) post(to, body).catch(() => {});
      else client.publish(to, body);
    }
  }, 200);
  onTestFinished(() => clearInterval(timer));

  await expect.poll(() => panel?.pins.map(({ posture }) => posture)).toEqual(PINS.map(() => 'standing'));
  return {
    table,
    pins: () => panel.pins,
    fell: () => (hasFallen = true),
    score: async () => (await table.api('GET', `/games/${id}`)).body.view.teams[0].score,
  };
}

test('a throw is scored from twelve kinds of message, by HTTP and the embedded broker', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const login = { username: 'gateway', password: 'a-long-password' };
  const { table, pins, fell, score } = await standPins({ port, clients: [login] }, `mqtt://127.0.0.1:${port}`, login);
  await expect.poll(() => pins().every(({ sends }) => sends === 'always')).toBe(true);
  fell();
  await expect.poll(score).toBe(12);
  expect(table.output()).not.toContain('bad messages');
});

test("every pin is heard through Mosquitto, with the guide's access list", async (context) => {
  for (const program of MOSQUITTO_PROGRAMS) needsProgram(context, program);
  const broker = await startMosquitto({ open: false });
  onTestFinished(() => broker.close());
  const { table } = await standPins({ url: broker.url, ...broker.logins.host }, broker.url, broker.logins.gateway);
  expect(table.output()).not.toContain('bad messages');
});

test('a Ruuvi Gateway is asked for a post a second, and is refused only for a wrong key', async () => {
  const { key, post } = await start();
  const answer = async (...request) => {
    const { status, headers } = await post(...request);
    return [status, headers.get('x-ruuvi-gateway-rate')];
  };
  const first = json({ data: { coordinates: '', timestamp: 1767322800, nonce: 1, gw_mac: GATEWAY, tags: {} } });
  const statistics = json({ DEVICE_ADDR: GATEWAY, ESP_FW: 'v1.16.0', NRF_FW: 'v2.0.0', ACTIVE_SENSORS: [] });
  const oddTags = json({ data: { tags: { [colons(macOf(1))]: { data: '02010' }, other: null } } });

  for (const route of ['/api/ruuvi', '/api/minew', '/api/readings']) {
    for (const body of [first, statistics, oddTags]) expect(await answer(route, body)).toEqual([200, '1']);
  }
  for (const authorization of [`Token ${key}`, key, `Basic ${btoa(`ruuvi:${key}`)}`]) {
    expect(await answer('/api/ruuvi', first, authorization)).toEqual([200, '1']);
  }
  // Wrong keys from the same address are throttled, and the right one is not.
  const wrong = await Promise.all(Array.from({ length: 40 }, () => answer('/api/ruuvi', first, 'Token wrong')));
  expect(new Set(wrong.map(String))).toEqual(new Set(['401,1', '429,1']));
  expect(await answer(`/api/ruuvi?key=${key}`, first, '')).toEqual([200, '1']);

  const refused = await post('/api/readings', json([{ mac: macOf(1), x: 12, y: -4, z: 1003 }]));
  expect([refused.status, (await refused.json()).message]).toEqual([400, expect.stringContaining('mg')]);
});
