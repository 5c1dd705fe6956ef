import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect as dial } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../src/limits.ts';
import { HOST, rig, withKeys } from './rig.ts';

/** Stands in for a limit that would take long to reach. `npm run bench -- limits` reaches the real ones. */
function lower(limit, value) {
  const real = LIMITS[limit];
  LIMITS[limit] = value;
  onTestFinished(() => void (LIMITS[limit] = real));
}

test('a body past a limit is refused by name, and one within it is read', async () => {
  const { api } = await rig();
  const code = async (path, body) => (await api('POST', path, body)).body.code;
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(await code('/games', nested(32))).toBe('malformed');
  expect(await code('/games', nested(33))).toBe('too-deep');
  expect(await code('/games', JSON.stringify({ game: `\\"${nested(40)}`, options: {} }))).toBe('unknown-game');
  expect(await code('/saves/upload', `[${'[],'.repeat(500_000)}0]`)).toBe('too-large');
  const record = { format: 1, game: 'ludo', options: { seats: [0, 3] }, actions: Array(100_001).fill(0) };
  expect(await code('/saves/upload', record)).toBe('too-many-actions');
  expect((await api('GET', '/saves')).body).toEqual([]);
});

test('a sender who is still sending gets the refusal, on a connection that stays open', async () => {
  const { url } = await rig();
  const request = { method: 'POST', headers: { authorization: `Bearer ${HOST}` }, body: ' '.repeat(20e6) };
  const { status, headers } = await fetch(`${url}/api/saves/upload`, request);
  expect(status).toBe(413);
  expect(headers.get('connection')).not.toBe('close');
});

test.each(['\n', '\u2028', '\u2029'])('a name with the line break %j is refused', async (gap) => {
  const { api, start } = await rig();
  expect((await api('PATCH', `/games/${await start()}/players/0`, { name: `a${gap}b` })).status).toBe(400);
  const options = { teams: [{ name: `a${gap}b` }, { name: 'Pine' }] };
  expect((await api('POST', '/games', { game: 'molkky', options })).status).toBe(422);
});

test("a key's commands are counted across routes and sockets, and slow nobody else", async () => {
  lower('commandsASecond', 3);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { api, connect, game, keys } = await withKeys();
  const { socket } = connect(keys.own.key);
  const [bySocket, byRoute] = [
    async () => (await socket.emitWithAck('command', { game, command: {} })).code,
    async (key) => (await api('POST', `/games/${game}/commands`, {}, key)).status,
  ];
  expect([await bySocket(), await bySocket(), await byRoute(keys.own.key)]).toEqual(['malformed', 'malformed', 400]);
  expect([await byRoute(keys.own.key), await bySocket()]).toEqual([429, 'too-fast']);
  expect([await byRoute(keys.rival.key), await byRoute(HOST)]).toEqual([400, 400]);
  vi.advanceTimersByTime(1001);
  expect(await byRoute(keys.own.key)).toBe(400);
});

test('a full table turns a page away, but never the host', async () => {
  lower('pages', 1);
  const { connect, keys } = await withKeys();
  const first = connect(keys.own.key);
  await expect.poll(() => first.last('welcome')).toBeDefined();
  const [second, host] = [connect(keys.rival.key), connect()];
  await expect.poll(() => second.last('refused')).toContain('pages open');
  await expect.poll(() => host.last('welcome')).toBeDefined();
});

test('a key that has taken every page gives one up for another key, and does not get it back', async () => {
  lower('pages', 3);
  const { connect, keys } = await withKeys();
  const open = async (key) => {
    const page = connect(key);
    await expect.poll(() => page.last('welcome') ?? page.last('refused')).toBeDefined();
    return page.socket;
  };
  const pages = [await open(HOST)];
  for (const name of ['spectator', 'spectator', 'spectator', 'own', 'spectator', 'own', 'rival'])
    pages.push(await open(keys[name].key));
  await expect
    .poll(() => pages.map(({ connected }) => connected))
    .toEqual([true, false, false, true, true, false, false, true]);
});

// Only Linux answers on every loopback address.
const onLinux = test.runIf(process.platform === 'linux');

onLinux('an address that has taken every connection gives one up for another address', async () => {
  lower('connections', 3);
  const { url } = await rig();
  const sockets = [];
  for (const localAddress of [...Array(4).fill('127.0.0.2'), '127.0.0.1']) {
    const socket = dial({ host: '127.0.0.1', port: Number(new URL(url).port), localAddress }).resume();
    onTestFinished(() => void socket.destroy());
    sockets.push(socket);
    await once(socket, 'connect');
  }
  await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, false, false, true, false]);
});

onLinux('an address that has taken every polling session gives one up for another address', async () => {
  const { connect, keys } = await withKeys();
  // Lowered after the start, it leaves the limit on connections as it is.
  lower('connections', 2);
  const poll = async (key, localAddress) => {
    const page = connect(key, { transports: ['polling'], agent: new Agent({ localAddress }) });
    await expect.poll(() => page.last('welcome') ?? page.last('refused')).toBeDefined();
    return page.socket;
  };
  const pages = [];
  for (let count = 0; count < 3; count++) pages.push(await poll(keys.spectator.key, '127.0.0.2'));
  pages.push(await poll(keys.own.key, '127.0.0.1'));
  await expect.poll(() => pages.map(({ connected }) => connected)).toEqual([false, true, false, true]);
});

test('a page that stops reading is dropped, and one that reads is not', async () => {
  lower('unreadBytes', 200_000);
  const { api, connect, start, issue, table } = await rig();
  const game = await start({ game: 'catan', options: { players: 4 } });
  const [stuck, reading] = [connect((await issue({ role: 'spectator' })).key), connect()];
  for (const { socket } of [stuck, reading]) await socket.emitWithAck('watch', game);
  stuck.socket.io.engine.transport.ws.pause();

  // The system's own buffers fill first. A missed ping would drop it too, so there is a bound on the changes.
  const isOnline = async () => (await api('GET', '/keys')).body[0].online;
  let changes = 0;
  while (changes < 3000 && (await isOnline())) {
    for (let burst = 0; burst < 10; burst++) await table.configure({ pace: 1 + (changes++ % 2) });
  }
  expect(changes).toBeLessThan(3000);
  expect(reading.socket.connected).toBe(true);
});
