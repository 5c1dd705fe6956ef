import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { draw, HOST, rig, withKeys } from './rig.ts';

describe('routes', () => {
  test("a gateway's key also travels in the URL or as Basic, with any bytes, and only there", async () => {
    const { api, keys, posted } = await withKeys();
    const { key } = keys.gateway;
    const bytes = Buffer.of(0xbb, 0xff);
    const basic = (pair) => ({ authorization: `Basic ${btoa(pair)}`, 'content-type': 'application/json' });
    expect(await api('POST', `/sensor?key=${key}`, bytes, null)).toEqual({ status: 200, body: null });
    for (const pair of [`lawn:${key}`, `${key}:`]) await api('POST', '/sensor', bytes, null, basic(pair));
    expect(posted).toEqual(Array(3).fill([0xbb, 0xff]));
    expect((await api('POST', '/sensor', '', key)).status).toBe(400);
    expect((await api('POST', '/sensor?key=wrong', bytes, null)).status).toBe(401);
    expect((await api('GET', `/games?key=${HOST}`, undefined, null)).status).toBe(401);
  });

  test("a seat's list has only its own game", async () => {
    const { api, game, keys } = await withKeys();
    expect((await api('GET', '/games', undefined, keys.own.key)).body).toMatchObject([{ id: game }]);
  });

  test.each([
    [400, { role: 'host' }],
    [400, { role: 'seat', game: 'ID', seats: [] }],
    [404, { role: 'seat', game: 'none', seats: [0] }],
    [422, { role: 'seat', game: 'ID', seats: [1] }],
  ])('a key is refused with %i for %j', async (status, grant) => {
    const { api, start } = await rig();
    expect((await api('POST', '/keys', JSON.stringify(grant).replace('ID', await start()))).status).toBe(status);
  });
});

describe('sockets', () => {
  test('show each key its own view, and take only its own commands', async () => {
    const { connect, game, keys, api } = await withKeys();
    const pages = Object.fromEntries(
      ['own', 'rival', 'elsewhere', 'spectator'].map((name) => [name, connect(keys[name].key)]),
    );
    const ask = (event, message) =>
      Promise.all(Object.values(pages).map(async ({ socket }) => (await socket.emitWithAck(event, message))?.code));
    expect(await ask('watch', game)).toEqual([undefined, undefined, 'not-your-game', undefined]);
    expect(await ask('command', { game, command: draw(2) })).toEqual([
      undefined,
      'not-your-seat',
      'not-your-game',
      'no-seat',
    ]);
    expect(await ask('command', null)).toEqual(Array(4).fill('malformed'));

    await api('POST', `/games/${game}/commands`, { id: 'a', action: { type: 'draw', seat: 0, card: 7777 } });
    for (const name of ['own', 'rival', 'spectator'])
      await expect.poll(() => pages[name].last('snapshot').revision).toBe(2);
    const knows = Object.values(pages).map(({ heard }) => JSON.stringify(heard).includes(':7777'));
    expect(knows).toEqual([true, false, false, false]);
  });

  test('keep the drawn board and the addresses for the host, and turn a gateway away', async () => {
    const { connect, keys } = await withKeys();
    const [host, seat, gateway] = [HOST, keys.own.key, keys.gateway.key].map((key) => connect(key));
    seat.socket.emit('board', 'ludo').emit('panel', 'ludo');
    for (const state of ['down', 'up']) seat.socket.emit('switch', { id: '0', state });
    await seat.socket.emitWithAck('watch', null);
    host.socket.emit('board', 'ludo').emit('panel', 'ludo');
    await expect.poll(() => host.last('panel')?.panel.headline).toEqual({ key: 'board.ludo.who' });
    expect(seat.all('frame')).toEqual([]);
    expect([host, seat].map(({ last }) => last('welcome').lanAddresses)).toEqual([['192.0.2.7'], []]);
    await expect.poll(() => gateway.last('refused')).toContain('readings');
  });
});

describe('the host', () => {
  test('revokes a key, which ends its socket too', async () => {
    const { api, connect, keys } = await withKeys();
    const { socket } = connect(keys.own.key);
    await expect.poll(async () => (await api('GET', '/keys')).body[0]).toMatchObject({ id: keys.own.id, online: true });
    expect(JSON.stringify((await api('GET', '/keys')).body)).not.toMatch(/hash|"key"/);
    expect((await api('DELETE', `/keys/${keys.own.id}`)).status).toBe(204);
    await expect.poll(() => socket.connected).toBe(false);
    expect((await api('GET', '/games', undefined, keys.own.key)).status).toBe(401);
    expect((await api('DELETE', `/keys/${keys.own.id}`)).status).toBe(404);
  });

  test('moves a seat to another phone, and a phone to another game', async () => {
    const { api, issue, game, other, keys } = await withKeys();
    const sees = async ({ key }, id, seat) => (await api('GET', `/games/${id}?seat=${seat}`, undefined, key)).status;
    const fresh = await issue({ role: 'seat', game, seats: [0, 1], replace: true });
    expect([await sees(fresh, game, 0), await sees(keys.own, game, 0), await sees(keys.own, game, 2)]).toEqual([
      200, 403, 200,
    ]);
    expect([await sees(keys.rival, game, 1), await sees(keys.elsewhere, other, 0)]).toEqual([401, 200]);
    await api('PATCH', `/keys/${fresh.id}`, { game: other });
    expect([await sees(fresh, game, 1), await sees(fresh, other, 1)]).toEqual([403, 200]);

    const move = async ({ id }, seats) => (await api('PATCH', `/keys/${id}`, { game, seats })).status;
    const watcher = await issue({ role: 'spectator', game });
    expect([await move(fresh, [9]), await move(watcher, [1]), await move(fresh, [1])]).toEqual([422, 400, 204]);
    expect([await sees(fresh, game, 0), await sees(fresh, game, 1)]).toEqual([403, 200]);
  });
});

describe('authentication', () => {
  test('slows wrong keys down, on routes and sockets, and still lets right ones in', async () => {
    const { api, connect } = await rig();
    const tries = await Promise.all(
      Array.from({ length: 40 }, (_, count) => api('GET', '/games', undefined, `guess ${count}`)),
    );
    expect(tries.filter(({ status }) => status === 429)).toHaveLength(10);
    const [wrong, right] = [connect('guess'), connect()];
    await expect.poll(() => wrong.last('refused')).toContain('Too many');
    await expect.poll(() => right.last('welcome')?.access.role).toBe('host');
    expect((await api('GET', '/games')).status).toBe(200);
  });

  test("refuses another site's page, on routes and sockets", async () => {
    const { api, connect, url } = await rig();
    for (const origin of ['http://other.test', 'null', 'http://127.0.0.1:1']) {
      expect((await api('GET', '/games', undefined, HOST, { origin })).body.code).toBe('foreign-origin');
      const { last } = connect(HOST, { extraHeaders: { origin } });
      await expect.poll(() => last('refused')).toBeDefined();
    }
    expect((await api('GET', '/games', undefined, HOST, { origin: url })).status).toBe(200);
  });

  test.each([
    ['localhost:8450', 200],
    ['[::1]:8450', 200],
    ['raspberrypi', 200],
    ['Board.Local.', 200],
    ['games.example.org', 200],
    ['example.org', 403],
    ['localhost.example.org', 403],
  ])('answers the name %s with %i', async (host, status) => {
    const { url } = await rig();
    const response = await new Promise((resolve) => get(url, { headers: { host } }, resolve));
    expect(response.resume().statusCode).toBe(status);
  });

  test('serves the pages and /healthz with no key, under a content security policy', async () => {
    const { url } = await rig();
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect((await fetch(url)).headers.get('content-security-policy')).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
  });
});
