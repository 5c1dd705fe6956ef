import { replay, ludo } from '@tablelit/core';
import { readEmbeddedLudoSave } from '@tablelit/originals';
import { expect, test } from 'vitest';
import { duel, rig, settle } from './topics-rig.ts';

const player = (id, Pieces, more = {}) => ({ id, isActive: true, isFinished: false, Pieces, ...more });
const red = player(0, [5, 17, 14, 13], { color: '#ff000010' });
const blue = player(3, [68, 69, 70, 4]);
const save = (General = {}, Players = [red, blue]) => ({ General: { currentPlayer: 0, ...General }, Players });
const viewOf = (body) => ludo.view(replay(readEmbeddedLudoSave(body).record).state);

test("the original's messages go out once a roll is played out, in its shapes", async () => {
  const { broker, start, send, close } = await rig({ originals: { ludo: 'den' } });
  const id = await start({ ...duel, options: { ...duel.options, tokens: { 3: [30, 60, -1, -1] } } });
  await send(id, { action: { type: 'roll', seat: 0, die: 6 } });
  await settle();
  expect(broker.all('den/game')).toEqual([]);
  await send(id, { action: { type: 'move', seat: 0, token: 1 } });
  await settle();

  const [game] = broker.all('den/game');
  const heading = { DeviceID: expect.any(Number), GameID: id, numberOfRounds: 1 };
  expect(game).toEqual({
    General: { ...heading, currentPlayer: 0, dieValue: 6 },
    Players: [
      player(0, [14, 5, 16, 17], { color: '#e6000000' }),
      player(1, [32, 33, 34, 35], { color: '#6af0ff00', isActive: false }),
      expect.anything(),
      player(3, [68, 67, 70, 71], { color: '#2828ff00' }),
      expect.anything(),
      expect.anything(),
    ],
    Rules: { SafeHomeTile: false, AssistedMode: false },
  });
  const [{ Game, Players }] = broker.all('den/statistics');
  const none = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 };
  expect([Game, Players.length]).toEqual([heading, 6]);
  expect(Players[0]).toEqual({
    id: 0,
    totalPips: 6,
    emptyPips: 0,
    rolls: { ...none, 6: 1 },
    emptyRolls: none,
    kickedOut: { 0: 0, 1: 0, 2: 0, 3: 1, 4: 0, 5: 0 },
  });
  expect(broker.kept('den/game')).toBeNull();
  expect(broker.kept('den/state')).toEqual({ System: { Hostname: expect.any(String), Status: 'online' } });
  await close();
  expect(broker.kept('den/state').System.Status).toBe('offline');
});

test('every game message of a long game reads back as the position that it told of', async () => {
  const { table, broker, start, play } = await rig();
  const id = await start({ game: 'ludo', options: { seats: [0, 2, 5] } });
  const views = [];
  await table.watch(id, [], ({ view, revision }) => revision > 0 && view.phase === 'roll' && views.push(view));
  await play(id, 900);
  await settle();
  const messages = broker.all('ludo/game');
  expect(views.length).toBeGreaterThan(150);
  // The original counts no sixes, and its rules need none.
  expect(messages.slice(0, views.length).map(viewOf)).toEqual(views.map((view) => ({ ...view, sixes: 0 })));
  expect(messages.map(({ General }) => General.numberOfRounds)).toEqual(messages.map((_, index) => index + 1));
});

test('the die decides who is next in a message, and a download has none', () => {
  expect([{ dieValue: 3 }, { dieValue: 6 }, {}].map((die) => viewOf(save(die)).turn)).toEqual([3, 0, 0]);
  const home = player(1, [28, 29, 30, 31], { isFinished: true });
  expect(viewOf(save({ currentPlayer: 1, dieValue: 6 }, [red, home, blue])).turn).toBe(3);
  expect(viewOf({ command: 'loadGame', params: save() }).players[0].tokens).toEqual([0, -1, -1, 60]);
  for (const other of [null, 4, [], { format: 1 }]) expect(readEmbeddedLudoSave(other)).toBeUndefined();
});

test('loadGame puts a new game on the board, once', async () => {
  const { table, broker, start, ask } = await rig({ commands: true });
  await start();
  const params = { ...save({ dieValue: 2 }), Rules: { SafeHomeTile: true } };
  const load = () => ask('ludo/cmnd/any', { command: 'loadGame', params, transaction: 'a' });
  const answer = await load();
  expect(await load()).toEqual(answer);
  expect(await table.list()).toHaveLength(2);
  expect(broker.kept('tablelit/ludo')).toMatchObject({
    gameId: answer.data.gameId,
    players: [{ color: '#ff1010' }, {}],
    view: { turn: 3, rules: { safeHome: true } },
  });
});

test.each([
  [undefined, /"Players" must/],
  [save({}, [red]), /two active/],
  [save({}, [red, red]), /listed twice/],
  [save({}, [red, player(6, [])]), /"id"/],
  [save({}, [red, player(3, [68, 69, 70])]), /four tile numbers/],
  [save({}, [red, player(3, [68, 69, 70, 5])]), /Two pieces stand on tile 5/],
  [save({}, [red, player(3, [68, 69, 70, 12])]), /Player 3 has a piece on tile 12/],
  [save({}, [red, { ...blue, isFinished: true }]), /marked as finished/],
  [save({}, [red, player(3, [64, 65, 66, 67])]), /is over/],
  [save({ currentPlayer: 1 }), /"currentPlayer"/],
  [save({ dieValue: 7 }), /"dieValue"/],
])('impossible position %# is refused with the reason, and the game is kept', async (params, reason) => {
  const { table, start, ask } = await rig({ commands: true });
  const id = await start();
  expect((await ask('ludo/cmnd', { command: 'loadGame', params })).error).toMatch(reason);
  expect(await table.list()).toMatchObject([{ id }]);
});
