import { createFakeDevice } from '@tablelit/station';
import { expect, test, vi } from 'vitest';
import { SHAPES } from '../../host/src/page.ts';
import { draw, HOST, withKeys } from './rig.ts';

const PEOPLE = 'own rival elsewhere spectator';
const AT_THE_GAME = 'own rival spectator';

/** Who may, besides the host. Every other route is the host's alone. */
const OPEN = {
  'GET /games': [PEOPLE],
  'GET /settings': [PEOPLE],
  'GET /tournaments': [PEOPLE],
  'GET /tournaments/:id': ['spectator'],
  'GET /tournaments/:id/key': ['spectator'],
  'GET /games/:id': [AT_THE_GAME],
  'GET /games/:id?seat=0': ['own'],
  'GET /games/:id/history': [AT_THE_GAME],
  'GET /games/:id/steps/:step': [AT_THE_GAME],
  'GET /games/:id/hint?seat=0': ['own'],
  'GET /leaderboards/:game': ['spectator'],
  'POST /games/:id/commands': ['own', draw(0)],
  'PATCH /games/:id/players/:seat': ['own', { name: 'Mum' }],
  'POST /sensor': ['gateway', [1]],
};

test('every route turns away strangers, and each key that it is not for', async () => {
  const { api, routes, game, keys } = await withKeys();
  const entrants = ['A', 'B', 'C'].map((name) => ({ name }));
  const cup = (await api('POST', '/tournaments', { name: 'Cup', game: 'ludo', entrants })).body.id;
  const guarded = routes.filter((route) => !route.startsWith('HEAD') && !(`${route}?seat=0` in OPEN));
  expect(guarded).toEqual(expect.arrayContaining(['GET /backup', 'POST /dialect', 'PUT /link', 'GET /camera']));

  for (const route of new Set([...guarded, ...Object.keys(OPEN)])) {
    const [allowed = '', body] = OPEN[route] ?? [];
    const path = route
      .replace(':id', route.includes('/tournaments') ? cup : game)
      .replace(':game', 'ludo')
      .replace(/:\w+/, '0');
    const status = async (key) => (await api(...path.split(' '), body, key)).status;
    expect([route, await status(null)]).toEqual([route, 401]);
    for (const [name, { key }] of Object.entries(keys)) {
      const wanted = allowed.includes(name) ? expect.toBeOneOf([200, 204, 422]) : 403;
      expect([route, name, await status(key)]).toEqual([route, name, wanted]);
    }
  }
  expect((await api('GET', '/games', undefined, 'wrong')).status).toBe(401);
});

test('every socket event does nothing for a stranger, a spectator or the wrong seat', async () => {
  const { connect, issue, start, station, table, game, keys } = await withKeys();
  const onBoard = await start();
  await expect.poll(() => station.panel().gameId).toBe(onBoard);
  station.attach(createFakeDevice());
  const spies = [...['send', 'simulate', 'attach'].map((name) => vi.spyOn(station, name)), vi.spyOn(table, 'watch')];
  const events = {
    watch: onBoard,
    command: { game: onBoard, command: { id: 'a', action: { type: 'roll', seat: 0 } } },
    tournament: null,
    panel: 'ludo',
    message: { game: 'ludo', message: {} },
    simulate: { game: 'ludo', message: {} },
    board: 'ludo',
    switch: { id: '0', state: 'down' },
    shortcut: 'New game',
  };
  expect(Object.keys(events)).toEqual(Object.keys(SHAPES));

  async function tryAll(key) {
    const page = connect(key);
    for (const [event, message] of Object.entries(events)) page.socket.emit(event, message);
    page.socket.emit('switch', { id: '0', state: 'up' });
    await (key === 'wrong'
      ? expect.poll(() => page.last('refused')).toBeDefined()
      : page.socket.emitWithAck('watch', null));
    const done = spies.map((spy) => spy.mock.calls.length);
    vi.clearAllMocks();
    return { done, panel: Boolean(page.panel()), revision: (await table.snapshot(onBoard, [])).snapshot.revision };
  }
  const nothing = { done: [0, 0, 0, 0], panel: false, revision: 0 };
  const keyOf = async (grant) => (await issue(grant)).key;
  expect(await tryAll('wrong')).toEqual(nothing);
  expect(await tryAll(keys.own.key)).toEqual(nothing);
  expect(await tryAll(await keyOf({ role: 'spectator', game }))).toEqual(nothing);
  expect(await tryAll(keys.spectator.key)).toEqual({ done: [0, 0, 0, 1], panel: true, revision: 0 });
  // A message reaches the board's controls with the sender's seats, and they judge it.
  const otherSeat = await keyOf({ role: 'seat', game: onBoard, seats: [3] });
  expect(await tryAll(otherSeat)).toEqual({ done: [1, 0, 0, 1], panel: true, revision: 0 });
  expect(await tryAll(HOST)).toMatchObject({ done: [1, 1, 1, 1], panel: true });
});
