import { join } from 'node:path';
import { catan, createRandom, ludo } from '@tablelit/core';
import { log } from '@tablelit/runtime';
import { openTable, StorageError } from '@tablelit/sqlite';
import { highCard } from '@tablelit/testing/high-card';
import { scratchFolder } from '@tablelit/testing/needs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { draw, duel, move, open, roll, seated, start } from './rig.ts';

const disk = vi.hoisted(() => ({ isFull: false, tries: 0 }));
vi.mock('../src/storage/store.ts', async (original) => {
  const { createStore, ...rest } = await original();
  const failing = (store) => ({
    ...store,
    append(...row) {
      disk.tries += 1;
      if (disk.isFull) throw new StorageError('disk-full', 'The disk is full.');
      return store.append(...row);
    },
  });
  return { ...rest, createStore: (...parts) => failing(createStore(...parts)) };
});

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(disk, { isFull: false, tries: 0 });
  return () => vi.useRealTimers();
});

const bots = (bot, ...seats) => seats.map((seat) => ({ seat, bot }));
const versus = { ...duel, options: { ...duel.options, tokens: { 0: [5, 20, -1, -1] } }, players: bots('random', 3) };
const quietly = () => {
  const complaints = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  onTestFinished(() => complaints.mockRestore());
  return complaints;
};

function withBot(game, choose, options = {}) {
  const games = { [game.id]: { ...game, bots: { ...game.bots, own: choose } } };
  const table = openTable({ file: ':memory:', games, random: createRandom(1), ...options });
  onTestFinished(() => table.close());
  return table;
}

test('bots alone play their games to the end, side by side', async () => {
  const table = open();
  const ludoGame = await start({ ...duel, players: bots('random', 0, 3) }, table);
  const cards = await start({ game: 'high-card', options: {}, players: bots('random', 0, 1) }, table);
  vi.advanceTimersByTime(10_000);
  expect([(await ludoGame.see()).result, (await cards.see()).result]).toEqual([null, expect.any(Object)]);
  vi.runAllTimers();
  expect((await ludoGame.see()).result.ranking).toHaveLength(2);
});

test('an unknown bot is refused with the names there are, however it comes', async () => {
  const { table, id } = await start();
  const { record } = await table.record(id);
  const refusal = { kind: 'malformed', code: 'unknown-bot', message: expect.stringContaining('random') };
  expect(await table.create({ ...duel, players: bots('constructor', 0) })).toMatchObject(refusal);
  expect(await table.setPlayer(id, 0, { bot: 'wise' })).toMatchObject(refusal);
  expect(await table.archive.add('x', { ...record, meta: { players: bots('wise', 0) } })).toMatchObject(refusal);
});

test('a bot takes over a seat, keeps it through a save, and gives it back', async () => {
  const { table, id, send, see } = await start({ ...duel, players: [{ seat: 0, name: 'Left' }] });
  await table.setPlayer(id, 0, { bot: 'random' });
  await table.setPlayer(id, 0, { color: '#123456' });
  for (const sender of [seated(0), { name: 'board', seats: 'host', isBoard: true }]) {
    expect(await send(roll(0), sender)).toMatchObject({ code: 'bot-seat' });
  }
  const { save } = await table.archive.add('x', (await table.record(id)).record);
  expect(save.players[0]).toEqual({
    seat: 0,
    person: expect.any(String),
    name: 'Left',
    color: '#123456',
    bot: 'random',
  });

  await table.setPlayer(id, 0, { bot: null });
  vi.runAllTimers();
  expect((await see()).revision).toBe(0);
  expect(await send(roll(0), seated(0))).toMatchObject({ ok: true });
});

test("a bot is given its own seat's view and actions, and nothing else", async () => {
  const choose = vi.fn((_view, [first]) => first);
  const { send } = await start({ game: 'high-card', options: {}, players: bots('own', 1) }, withBot(highCard, choose));
  await send(draw(0));
  vi.runAllTimers();
  expect(choose.mock.calls).toEqual([[{ cards: [null, null] }, [draw(1).action], expect.any(Function)]]);
});

test('a bot waits out the animation, at the pace that is set', async () => {
  const table = withBot(ludo, ludo.bots.random, { animations: { ludo: () => 20_000 } });
  const { see } = await start({ ...duel, players: bots('own', 0) }, table);
  await table.configure({ pace: 2 });
  vi.advanceTimersByTime(10_000);
  expect((await see()).revision).toBe(0);
  vi.advanceTimersByTime(1000);
  expect((await see()).revision).toBe(1);
});

test("an undo goes back to the person's move, even if bots have moved since it was sent", async () => {
  const file = join(scratchFolder(), 'table.db');
  const { table, id, send, see, actions } = await start(versus, open(file));
  await send(roll(0, 2));
  const { revision } = await send(move(0, 0), seated(0));
  vi.runAllTimers();
  expect((await actions()).length).toBeGreaterThan(2);
  expect(await send({ undo: true, revision }, seated(0, 3))).toMatchObject({ code: 'host-only' });
  expect(await send({ undo: true, revision: revision - 1 })).toMatchObject({ code: 'stale' });

  const undone = await send({ undo: true, revision });
  vi.runAllTimers();
  expect(await see()).toMatchObject({ revision: undone.revision, view: { turn: 0, phase: 'move' } });
  table.close();
  expect((await open(file).record(id)).record.actions).toEqual([roll(0, 2).action]);
});

test('a seat takes back its move while the bot is waiting', async () => {
  const { send, actions } = await start(versus);
  await send(roll(0, 2));
  await send(move(0, 0), seated(0));
  vi.advanceTimersByTime(2000);
  expect(await send({ undo: true }, seated(0))).toMatchObject({ ok: true });
  vi.runAllTimers();
  expect(await actions()).toHaveLength(1);
});

test('closing stops the bots, and after a restart they go on once their game is opened', async () => {
  const file = join(scratchFolder(), 'table.db');
  const { table, id } = await start({ ...duel, players: bots('random', 0) }, open(file));
  table.close();
  const again = open(file);
  await again.list();
  expect(vi.getTimerCount()).toBe(0);
  const turns = [];
  await again.watch(id, [], ({ view }) => turns.push(view.turn));
  vi.runAllTimers();
  expect([turns[0], turns.at(-1)]).toEqual([0, 3]);
});

test.each([
  ['throws', () => JSON.parse('')],
  ['chooses nothing', () => undefined],
  ['breaks the rules', () => move(0, 9).action],
  ['plays another seat', () => roll(3).action],
  ['names its own dice', () => roll(0, 6).action],
])('a bot that %s has a move made for it, and is reported once', async (_name, choose) => {
  const complaints = quietly();
  const table = withBot(ludo, choose);
  await table.configure({ realDice: true });
  const { see } = await start({ ...duel, players: [...bots('own', 0), ...bots('random', 3)] }, table);
  vi.advanceTimersByTime(60_000);
  expect((await see()).revision).toBeGreaterThan(20);
  expect(complaints).toHaveBeenCalledOnce();
});

test('on a full disk a bot tries now and then, and goes on when there is room', async () => {
  const complaints = quietly();
  const { see } = await start({ ...duel, players: bots('random', 0) });
  disk.isFull = true;
  vi.advanceTimersByTime(60_000);
  expect([(await see()).revision, disk.tries, complaints.mock.calls.length]).toEqual([0, 6, 1]);
  disk.isFull = false;
  vi.runAllTimers();
  expect((await see()).view.turn).toBe(3);
});

/** Seat 0 has rolled, and everyone holds cards. */
async function market(choose, ...seats) {
  const table = withBot(catan, choose);
  const game = await start({ game: 'catan', options: { players: 3, first: 0, board: 'beginner' } }, table);
  for (let seen = await game.see(0, 1, 2); seen.view.phase !== 'roll'; seen = await game.see(0, 1, 2)) {
    await game.send({ action: seen.actions[Math.floor(seen.actions.length / 2)] });
  }
  await game.send({ action: { type: 'roll', seat: 0, dice: [1, 1] } });
  const cardsOf = async (seat) => Object.entries((await game.see(seat)).view.players[seat].hand).filter(([, n]) => n);
  const [[get]] = await cardsOf(1);
  const [give] = (await cardsOf(0)).find(([resource]) => resource !== get);
  for (const seat of seats) await table.setPlayer(game.id, seat, { bot: 'own' });
  return { ...game, offer: { type: 'offerTrade', seat: 0, give: { [give]: 1 }, get: { [get]: 1 } } };
}

test('bots answer an offer out of turn, once, and stand by their answer', async () => {
  const { send, see, offer } = await market((_view, [first]) => first, 1, 2);
  const { revision } = await send({ action: offer }, seated(0));
  vi.advanceTimersByTime(2000);
  expect((await see()).revision).toBe(revision + 2);
  vi.runAllTimers();
  expect(await see()).toMatchObject({
    revision: revision + 2,
    view: { offers: [{ accepted: expect.arrayContaining([1]) }] },
  });
});

test('a bot gives people time to answer its offer, but not for ever', async () => {
  const choose = ({ offers }) => (offers.length === 0 ? offer : { type: 'endTurn', seat: 0 });
  const { see, offer } = await market(choose, 0);
  vi.advanceTimersByTime(15_000);
  expect((await see()).view).toMatchObject({ turn: 0, offers: [{ seat: 0 }] });
  vi.runAllTimers();
  expect((await see()).view.turn).toBe(1);
});

test('bots trade, discard and rob their way through a whole game', async () => {
  const complaints = quietly();
  const options = { players: 3, board: 'beginner', rules: { pointsToWin: 5, handLimit: 5 } };
  const { see, actions } = await start({ game: 'catan', options, players: bots('random', 0, 1, 2) });
  vi.runAllTimers();
  expect((await see()).result).not.toBeNull();
  expect((await actions()).map(({ type }) => type)).toContain('discard');
  expect(complaints).not.toHaveBeenCalled();
});

test.each([
  ['the host', { name: 'host', seats: 'host' }],
  ['the board', { name: 'board', seats: 'host', isBoard: true }],
])("a rule that %s switches in a bot's turn is not stale, and is undone by itself", async (_, sender) => {
  const { send, see, actions } = await start(versus);
  await send(roll(0, 2));
  await send(move(0, 0));
  const rules = (revision) => ({ revision, action: { type: 'setRules', seat: 3, rules: { safeHome: true } } });
  expect(await send(rules(2), sender)).toMatchObject({ ok: true });
  await send({ undo: true });
  expect(await actions()).toHaveLength(2);

  const { revision } = await see();
  vi.runAllTimers();
  const played = await actions();
  expect(played.length).toBeGreaterThan(2);
  expect(await send(rules(revision), sender)).toMatchObject({ ok: true });
  await send({ undo: true });
  expect(await actions()).toEqual(played);
  expect(await send(rules(revision), sender)).toMatchObject({ code: 'stale' });
});

test("an undo goes back through the bots' replies to a correction, and no further", async () => {
  const { send, actions } = await start(versus);
  await send(roll(0, 2));
  await send(move(0, 0));
  const before = await actions();
  await send({ amend: { index: 1, ...move(0, 1) } });
  vi.runAllTimers();
  expect((await actions()).length).toBeGreaterThan(2);
  await send({ undo: true });
  expect(await actions()).toEqual(before);
});
