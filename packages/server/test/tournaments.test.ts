import { expect, test } from 'vitest';
import { rig } from './rig.ts';

const entrants = ['Ash', 'Beech', 'Cedar', 'Dogwood'].map((name) => ({ name }));
const CUP = { name: 'Cup', game: 'molkky', options: { first: 0 }, entrants, pools: 0, courts: 2 };
const toss = (seat, points) => ({ action: { type: 'throw', seat, points } });

async function cup() {
  const table = await rig();
  const made = await table.api('POST', '/tournaments', CUP);
  expect(made).toEqual({ status: 201, body: { id: expect.any(String) } });
  const { id } = made.body;
  let sent = 0;
  return {
    ...table,
    id,
    keyFor: async (grant) => (await table.issue({ tournament: id, ...grant })).key,
    begin: (match, key?) => table.api('POST', `/tournaments/${id}/matches/${match}/start`, undefined, key),
    send: async (game, change, key?) =>
      (await table.api('POST', `/games/${game}/commands`, { id: `${sent++}`, ...change }, key)).status,
  };
}

test('a scorer starts a match, scores it and corrects its throws, and the result flows in', async () => {
  const { api, id, keyFor, begin, send } = await cup();
  const key = await keyFor({ role: 'scorer' });
  const { status, body } = await begin('knockout-2', key);
  expect([status, (await begin('knockout-2', key)).body]).toEqual([200, body]);
  const amend = { amend: { index: 0, ...toss(0, 0) } };
  const changes = [toss(0, 5), toss(1, 1), toss(0, 9), { undo: true }, amend, toss(0, 0), toss(1, 1), toss(0, 0)];
  for (const change of changes) expect([change, await send(body.id, change, key)]).toEqual([change, 200]);
  expect((await api('POST', `/games/${body.id}/preview`, { undo: true }, key)).body.tournament).toHaveLength(3);
  expect((await api('GET', `/tournaments/${id}`, undefined, key)).body).toMatchObject({
    matches: [
      { id: 'knockout-2', entrants: [0, 3], state: 'done' },
      { id: 'knockout-3', entrants: [1, 2], state: 'ready', court: 2 },
      { id: 'third', entrants: [0, null], state: 'waiting', court: null },
      { id: 'knockout-1', entrants: [3, null], state: 'waiting', court: null },
    ],
    pools: [],
    ranking: null,
  });
});

test("a scorer's key and a tournament's screen can do nothing else", async () => {
  const { api, routes, id, keyFor, begin, start } = await cup();
  const keys = { scorer: await keyFor({ role: 'scorer' }), screen: await keyFor({ role: 'spectator' }) };
  const [game, otherGame] = [(await begin('knockout-2')).body.id, await start()];
  const other = (await api('POST', '/tournaments', CUP)).body.id;
  const othersMatch = (await api('POST', `/tournaments/${other}/matches/knockout-2/start`)).body.id;

  async function openTo(key, game, tournament) {
    const open = [];
    for (const route of routes.filter((one) => !one.startsWith('HEAD'))) {
      const subject = route.includes('/tournaments') ? tournament : game;
      const path = route.replace(':id', subject).replace(':game', 'molkky').replace(':match', 'knockout-2');
      const [method, filled] = path.replace(/:\w+/, '0').split(' ');
      const body = method === 'GET' ? undefined : method === 'PATCH' ? { name: 'Mine' } : { id: route, ...toss(0, 1) };
      const { status } = await api(method, route.endsWith('hint') ? `${filled}?seat=0` : filled, body, key);
      if (status !== 403) open.push(route);
    }
    return open.sort();
  }
  const lists = ['GET /games', 'GET /settings', 'GET /tournaments'];
  const watching = [
    ...lists,
    'GET /games/:id',
    'GET /games/:id/history',
    'GET /games/:id/steps/:step',
    'GET /tournaments/:id',
  ];
  const scoring = ['POST /games/:id/commands', 'POST /games/:id/preview', 'POST /tournaments/:id/matches/:match/start'];
  expect(await openTo(keys.scorer, game, id)).toEqual([...watching, ...scoring].sort());
  expect(await openTo(keys.screen, game, id)).toEqual([...watching, 'GET /tournaments/:id/key'].sort());
  for (const key of Object.values(keys)) {
    for (const elsewhere of [otherGame, othersMatch]) expect(await openTo(key, elsewhere, other)).toEqual(lists);
    expect((await api('GET', '/games', undefined, key)).body).toEqual([]);
    expect((await api('GET', '/tournaments', undefined, key)).body).toMatchObject([{ id }]);
  }
});

test("a scorer cannot do what is the host's in a game, or take it back", async () => {
  const { keyFor, begin, send } = await cup();
  const key = await keyFor({ role: 'scorer' });
  const game = (await begin('knockout-2')).body.id;
  const leave = { action: { type: 'leave', seat: 1 } };
  await send(game, toss(0, 3));
  for (const change of [leave, { amend: { index: 0, ...leave } }]) expect(await send(game, change, key)).toBe(403);
  await send(game, leave);
  for (const change of [{ undo: true }, { amend: { index: 1, ...toss(1, 2) } }])
    expect(await send(game, change, key)).toBe(403);
});

test("a court's key keeps to that court, and to a match that was moved away while it scored", async () => {
  const { api, id, keyFor, begin, send } = await cup();
  const [first, second, third] = await Promise.all([1, 2, 3].map((court) => keyFor({ role: 'scorer', court })));
  expect((await begin('knockout-2', second)).status).toBe(403);
  const game = (await begin('knockout-2', first)).body.id;
  for (const change of [
    { type: 'setCourts', courts: [2, 3] },
    { type: 'move', match: 'knockout-2', court: 3 },
  ])
    expect((await api('POST', `/tournaments/${id}/changes`, change)).status).toBe(204);
  expect([
    await send(game, toss(0, 1), second),
    await send(game, toss(0, 1), first),
    await send(game, toss(1, 1), third),
  ]).toEqual([403, 200, 200]);
});

test('the teams share one key, which cannot be pointed elsewhere, and is another once it was revoked', async () => {
  const { api, id } = await cup();
  const share = async () => (await api('PUT', `/tournaments/${id}/key`)).body.key;
  const [key, again] = await Promise.all([share(), share()]);
  const [listed, ...others] = (await api('GET', '/keys')).body;
  expect([again, others, (await api('GET', `/tournaments/${id}/key`, undefined, key)).body]).toEqual([
    key,
    [],
    { key },
  ]);
  expect((await api('PATCH', `/keys/${listed.id}`, { board: null })).status).toBe(400);
  await api('DELETE', `/keys/${listed.id}`);
  expect((await api('GET', `/tournaments/${id}/key`)).body).toEqual({ key: null });
  expect(await share()).not.toBe(key);
});

test('only a key for the tournament hears of it over a socket, and such keys go when it is deleted', async () => {
  const { api, connect, id, issue, keyFor, start } = await cup();
  const [own, stranger] = [
    await keyFor({ role: 'spectator' }),
    (await issue({ role: 'spectator', game: await start() })).key,
  ];
  const [screen, outsider] = [connect(own), connect(stranger)];
  expect(await screen.socket.emitWithAck('tournament', id)).toBeNull();
  expect(await outsider.socket.emitWithAck('tournament', id)).toMatchObject({ code: 'not-your-tournament' });
  expect([screen.last('tournament').fields.name, outsider.all('tournament')]).toEqual(['Cup', []]);
  await api('DELETE', `/tournaments/${id}`);
  await expect.poll(async () => (await api('GET', '/settings', undefined, own)).status).toBe(401);
  expect((await api('POST', '/keys', { role: 'scorer', tournament: id })).status).toBe(404);
});
