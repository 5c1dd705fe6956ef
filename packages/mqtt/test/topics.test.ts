import { games } from '@tablelit/core';
import { followBoard } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import { expect, test, vi } from 'vitest';
import { topicSettings } from '../src/index.ts';
import { duel, rig, settle } from './topics-rig.ts';

const six = { action: { type: 'roll', seat: 0, die: 6 } };
const roll = { action: { type: 'roll', seat: 0 } };
const catan = { game: 'catan', options: { players: 3 } };

test.each(Object.keys(games))("%s: the topics hold the spectator's view, events and statistics", async (game) => {
  const { table, broker, start, play, send } = await rig();
  expect(broker.kept(`tablelit/${game}`).status).toBe('idle');
  const id = await start({ game, options: games[game].example });
  async function expectCurrent() {
    await settle();
    const { revision, statistics } = (await table.history(id)).history;
    expect(broker.kept(`tablelit/${game}`).view).toEqual((await table.snapshot(id, [])).snapshot.view);
    expect(broker.kept(`tablelit/${game}/statistics`)).toEqual({ gameId: id, revision, statistics });
  }
  await play(id, 300);
  await expectCurrent();
  const told = broker.all(`tablelit/${game}/event`).filter((event) => event.event_type === 'action');
  const stamp = { event_type: 'action', gameId: id, revision: expect.any(Number) };
  expect(told).toEqual((await table.history(id)).history.steps.flat().map((event) => ({ ...event, ...stamp })));
  expect(broker.log.flatMap(({ text }) => text.match(/"(hand|developments|seed)"/) ?? [])).toEqual([]);

  for (let round = 0; round < 2; round++) {
    await send(id, { undo: true });
    await send(id, { undo: true });
    await play(id, 5);
  }
  await expectCurrent();
});

test('a name full of wildcards and markup is text in a body, and no part of a topic', async () => {
  const { broker, start, play } = await rig();
  const name = '../#/+/$SYS"<b>青';
  await play(await start({ ...duel, players: [{ seat: 0, name }] }), 20);
  await settle();
  expect(broker.kept('tablelit/ludo').players[0].name).toBe(name);
  expect(broker.log.filter(({ topic }) => !/^[\w/-]+$/.test(topic))).toEqual([]);
});

test('a move publishes nothing before it is answered, and replays nothing', async () => {
  const { table, broker, start, play } = await rig();
  const id = await start();
  const history = vi.spyOn(table, 'history');
  broker.log.length = 0;
  await play(id, 50);
  expect(broker.log).toEqual([]);
  await settle();
  expect(history).not.toHaveBeenCalled();
  expect(broker.all('tablelit/ludo/statistics')).toHaveLength(1);
});

test('no event is told twice, after a new name or a restart, and a finished game stays', async () => {
  const { table, broker, start, send, restart } = await rig();
  const id = await start({ ...duel, options: { ...duel.options, tokens: { 0: [54, 61, 62, 63] } } });
  await send(id, six);
  await table.setPlayer(id, 0, { name: 'Gran' });
  await restart();
  expect(broker.kept('tablelit/ludo').turn).toBe('Gran');
  await send(id, { action: { type: 'move', seat: 0, token: 0 } });
  await settle();
  const types = broker.all('tablelit/ludo/event').map((event) => event.type ?? event.event_type);
  expect(types).toEqual(['start', 'rolled', 'moved', 'finished', 'gameOver', 'over']);
  expect(broker.kept('tablelit/ludo')).toMatchObject({ status: 'over', winner: 'Gran', turn: null });
  expect(broker.all('ludo/game')[0].Players.map((one) => one.isFinished)).toEqual([true, ...Array(5).fill(false)]);
});

test('a draw has no winner', async () => {
  const { broker, start, send } = await rig();
  const teams = ['Oak', 'Elm'].map((name) => ({ name, headStart: 49 }));
  const id = await start({ game: 'molkky', options: { teams, first: 0, rules: { games: 2 } } });
  for (const seat of [0, 1]) await send(id, { action: { type: 'throw', seat, points: 1 } });
  await settle();
  expect(broker.kept('tablelit/molkky')).toMatchObject({ status: 'over', winner: null, result: { draw: true } });
});

test('a game alone has no winner', async () => {
  const { broker, start, send } = await rig();
  const id = await start({ game: 'molkky', options: { teams: [{ name: 'Oak', headStart: 49 }] } });
  await send(id, { action: { type: 'throw', seat: 0, points: 1 } });
  await settle();
  expect(broker.kept('tablelit/molkky')).toMatchObject({ status: 'over', winner: null });
});

test('a table that keeps its record to itself still gives statistics', async () => {
  const { table, broker, start, send, restart } = await rig();
  await restart({ ...table, record: async () => ({ ok: false }) });
  await send(await start(), six);
  await settle();
  expect(broker.kept('tablelit/ludo/statistics').statistics.rolls).toBe(1);
});

test('retained topics come back after an outage and after a dropped publish; events do not', async () => {
  const { broker, start, play, close } = await rig();
  const id = await start();
  const topics = [...broker.retained.keys()].sort();
  broker.setUp(false);
  broker.retained.clear();
  await play(id, 5);
  await settle();
  broker.setUp(true);
  expect([...broker.retained.keys()].sort()).toEqual(topics);
  expect(broker.kept('tablelit/ludo').revision).toBe(5);

  broker.state.slow = true;
  await play(id, 5);
  await settle();
  broker.state.slow = false;
  await settle();
  expect(broker.kept('tablelit/ludo').revision).toBe(10);
  expect(broker.all('tablelit/ludo/event')).toHaveLength(1);

  expect(broker.kept('tablelit/availability')).toEqual({ state: 'online' });
  await close();
  expect(broker.kept('tablelit/availability')).toEqual({ state: 'offline' });
  expect(vi.getTimerCount()).toBe(0);
});

test('Home Assistant is told of each board, and again when it starts', async () => {
  const { broker } = await rig({ base: 'den/table' });
  const topic = 'homeassistant/device/tablelit_table-1_catan/config';
  const { o, cmps, availability } = broker.kept(topic);
  expect(o).toEqual({ name: 'Tablelit', sw: '1.2.3' });
  expect(broker.kept(availability[0].topic).state).toBe('online');
  for (const { p, state_topic, value_template } of Object.values(cmps))
    if (p === 'sensor') expect(broker.kept(state_topic)).toHaveProperty(/\.(\w+)/.exec(value_template)[1]);
  broker.publish('homeassistant/status', 'offline');
  broker.publish('homeassistant/status', 'online');
  expect([broker.all(topic).length, broker.all('den/table/catan').length]).toEqual([2, 2]);
});

test('discovery and the originals can be turned off, and a bad prefix is refused', async () => {
  const { broker } = await rig({ homeAssistant: false, originals: { ludo: false } });
  expect(broker.log.filter(({ topic }) => !topic.startsWith('tablelit/'))).toEqual([]);
  for (const base of ['', 'a/#', 'a/+/b', 'a/', '$SYS', 'tablelit/link'])
    expect(topicSettings.safeParse({ base }).success).toBe(false);
});

test('commands are off unless turned on', async () => {
  const { table, start, ask } = await rig();
  await start();
  expect(await ask('tablelit/ludo/set', roll)).toBeUndefined();
  expect(await ask('ludo/cmnd', { command: 'loadGame' })).toBeUndefined();
  expect(await table.list()).toMatchObject([{ revision: 0 }]);
});

test('a command runs once, over restarts and changes of game, and a retained one never', async () => {
  const { table, broker, start, ask, restart } = await rig({ commands: true });
  const gameId = await start();
  const again = () => ask('tablelit/ludo/set', { ...roll, transaction: 7 });
  const answer = { status: 'ok', data: { gameId, revision: 1 }, transaction: 7 };
  expect([await again(), await again()]).toEqual([answer, answer]);
  await restart();
  expect(await again()).toEqual(answer);
  await start();
  expect(await again()).toEqual(answer);
  broker.retained.set('tablelit/ludo/set', JSON.stringify(roll));
  broker.setUp(false);
  broker.setUp(true);
  await settle();
  expect(await table.list()).toMatchObject([{ revision: 0 }, { revision: 1 }]);
});

test.each([
  [six, /chance/],
  [{ action: { type: 'setRules', seat: 0, rules: {} } }, /Only the host/],
  [{ amend: { index: 0, ...roll } }, /A command is/],
  [{ action: { type: 'roll', seat: 3 } }, /not your turn/],
  [{ undo: true, seat: 0 }, /nothing to undo/],
  [{ ...roll, revision: 4 }, /moved on/],
  [{ ...roll, transaction: {} }, /transaction/],
  ['roll', /JSON/],
  ['null', /JSON/],
])('the command %j is refused', async (body, error) => {
  const { start, ask } = await rig({ commands: true });
  await start();
  expect(await ask('tablelit/ludo/set', body)).toEqual({
    status: 'error',
    data: {},
    error: expect.stringMatching(error),
  });
});

test('a refusal names no card', async () => {
  const { table, start, play, send, ask } = await rig({ commands: true });
  const id = await start(catan);
  await play(id, 12);
  const seat = (await table.snapshot(id, [])).snapshot.view.turn;
  await send(id, { action: { type: 'roll', seat, dice: [1, 1] } });
  const action = { type: 'offerTrade', seat, give: { ore: 9 }, get: { wood: 1 } };
  expect((await send(id, { action })).message).toMatch(/ore/);
  const answer = await ask('tablelit/catan/set', { action }, 'catan');
  expect(answer).toEqual({ status: 'error', data: {}, error: expect.stringMatching(/^The rules do not allow/) });
});

test("gateways' messages are handed on, but not retained or bad ones", async () => {
  const { broker, received, restart } = await rig();
  const complaints = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  broker.retained.set('/gw/aa/status', '["old"]');
  await restart();
  for (const body of ['{', '{', '[]']) broker.publish('/gw/aa/status', body);
  broker.publish('ruuvi/aa/bb', {});
  expect(received).toEqual([
    ['/gw/aa/status', []],
    ['ruuvi/aa/bb', {}],
  ]);
  expect(complaints).toHaveBeenCalledOnce();
});

test('a damaged game on a board leaves no earlier game in the retained topics', async () => {
  const { table, broker, start, restart } = await rig();
  const complaints = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  const idle = broker.kept('tablelit/ludo');
  await start();
  expect(broker.kept('tablelit/ludo')).not.toEqual(idle);
  const damaged = { ...table, watch: async () => ({ ok: false, kind: 'storage', message: 'It is damaged.' }) };
  await restart({ ...damaged, watchBoard: (game, listener) => followBoard(damaged, game, listener) });
  expect(broker.kept('tablelit/ludo')).toEqual(idle);
  expect(complaints).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('It is damaged.'));
});
