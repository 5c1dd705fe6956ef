import { replay } from '@tablelit/core';
import { expect, test } from 'vitest';
import { duel, rig } from './rig.ts';

const roll = { type: 'roll', seat: 0, die: 6 };

test('a game is created, played, undone, amended and recorded', async () => {
  const { api } = await rig();
  const created = await api('POST', '/games', duel);
  expect(created).toEqual({ status: 201, body: { id: expect.any(String), revision: 0 } });
  const game = `/games/${created.body.id}`;
  expect((await api('GET', `${game}?seat=0`)).body.actions).toEqual([{ type: 'roll', seat: 0 }]);
  expect((await api('GET', game)).body).toMatchObject({ seat: null, actions: [], view: { turn: 0 } });

  expect(await api('POST', `${game}/commands`, { id: 'a', revision: 0, action: roll })).toEqual({
    status: 200,
    body: { revision: 1, events: [{ type: 'rolled', seat: 0, die: 6 }] },
  });
  await api('POST', `${game}/commands`, { id: 'b', action: { type: 'move', seat: 0, token: 2 } });
  await api('POST', `${game}/commands`, { id: 'c', undo: true });
  await api('POST', `${game}/commands`, { id: 'd', amend: { index: 0, action: { ...roll, die: 5 } } });

  const record = (await api('GET', `${game}/record`)).body;
  expect(record).toMatchObject({ format: 1, game: 'ludo', rulesVersion: 1, actions: [{ die: 5 }] });
  expect(replay(record).ok).toBe(true);
  expect((await api('GET', '/games')).body).toMatchObject([{ id: created.body.id, game: 'ludo', revision: 4 }]);
});

test.each([
  [400, 'POST', '/games', '{"game":'],
  [400, 'POST', '/games', undefined],
  [400, 'POST', '/games', { game: 'chess', options: {} }],
  [422, 'POST', '/games', { game: 'ludo', options: { seats: [0] } }],
  [400, 'GET', '/games/ID?seat=red', undefined],
  [404, 'GET', '/games/ID?seat=1', undefined],
  [400, 'GET', '/games/%zz', undefined],
  [404, 'GET', '/games/none', undefined],
  [404, 'GET', '/nothing', undefined],
  [400, 'POST', '/games/ID/commands', { action: roll }],
  [409, 'POST', '/games/ID/commands', { id: 'a', revision: 1, action: roll }],
  [413, 'POST', '/games/ID/commands', { id: 'a'.repeat(2_000_000) }],
  [422, 'POST', '/games/ID/commands', { id: 'a', action: { ...roll, seat: 3 } }],
  [400, 'PATCH', '/settings', { pace: 0 }],
])('answers %i with a code and a message: %s %s', async (status, method, path, body) => {
  const { api, start } = await rig();
  expect(await api(method, path.replace('ID', await start()), body)).toMatchObject({
    status,
    body: { code: expect.any(String), message: expect.stringMatching(/\.$/) },
  });
});

test('a player gets a name and a colour, which the list and the record show', async () => {
  const { api, start } = await rig();
  const id = await start({ ...duel, players: [{ seat: 3, name: 'Gran' }] });
  await api('PATCH', `/games/${id}/players/0`, { name: ' <b>Mum</b> ', color: '#FF00FF' });
  await api('PATCH', `/games/${id}/players/3`, { name: '' });
  expect((await api('PATCH', `/games/${id}/players/1`, { name: 'Dad' })).status).toBe(404);
  expect((await api('PATCH', `/games/${id}/players/0`, { color: 'red' })).status).toBe(400);
  const players = [
    { seat: 0, name: '<b>Mum</b>', color: '#ff00ff', person: expect.any(String) },
    { seat: 3, color: '#2828ff' },
  ];
  expect((await api('GET', '/games')).body[0].players).toEqual(players);
  expect((await api('GET', `/games/${id}/record`)).body.meta.players).toEqual(players);
});

test('the board plays the newest game, unless the host picks another or says otherwise', async () => {
  const { api, start, connect } = await rig();
  const { last } = connect();
  const plays = (id) => expect.poll(() => (last('boards') ?? last('welcome')?.boards)?.ludo.gameId).toBe(id);
  const first = await start();
  await plays(await start());
  await api('POST', `/games/${first}/board`);
  await start();
  await plays(first);
  const taken = await start({ ...duel, onBoard: true });
  await start({ ...duel, onBoard: false });
  await plays(taken);
});
