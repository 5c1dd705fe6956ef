import { must } from '@tablelit/testing/table-play';
import { expect, test } from 'vitest';
import { duel, move, open, restartable, roll, start } from './rig.ts';

const PLAYERS = [
  { seat: 0, name: 'Anna' },
  { seat: 3, name: 'Ben' },
];
const almostWon = { game: 'ludo', options: { ...duel.options, tokens: { 0: [58, 61, 62, 63] } }, players: PLAYERS };
const byButtons = (seats) => ({ game: 'ludo', options: { seats }, onBoard: true, after: 'board' });

async function finish({ send }) {
  for (const command of [roll(0, 2), move(0, 0)]) must(await send(command));
}

const namesIn = async ({ see }) => (await see()).players.map(({ name }) => name);
const order = async (table) => (await table.recent()).map(({ id }) => id);

test.each([true, undefined])(
  'a restart does not bring back a game that the board left (onBoard: %s)',
  async (onBoard) => {
    const { boot } = restartable();
    const table = boot();
    await start(duel, table);
    await finish(await start({ ...almostWon, onBoard }, table));
    expect(await boot().onBoard('ludo')).toBeUndefined();
  },
);

test('nor does it when a game that the host picked has ended', async () => {
  const { boot } = restartable();
  const table = boot();
  const picked = await start(almostWon, table);
  must(await table.putOnBoard(picked.id));
  await start(duel, table);
  expect(await table.onBoard('ludo')).toBe(picked.id);
  await finish(picked);
  expect(await boot().onBoard('ludo')).toBeUndefined();
});

test('buttons keep people in their seats, over a restart and not over a night', async () => {
  const { boot, clock } = restartable();
  const first = await start(almostWon, boot());
  await finish(first);
  const table = boot();
  const second = await start(byButtons([0, 1]), table);
  expect(await namesIn(second)).toEqual(['Anna', undefined]);
  clock.time = '2026-06-02T08:00:00.000Z';
  const third = await start(byButtons([0, 1]), table);
  expect(await namesIn(third)).toEqual([undefined, undefined]);
  expect((await table.recent())[0]).toMatchObject({ id: third.id, follows: [second.id, first.id], onBoard: true });
});

test('buttons never deal someone a secret hand', async () => {
  const { table } = await start({ game: 'high-card', options: {}, players: PLAYERS.slice(0, 1) });
  expect(await namesIn(await start({ game: 'high-card', options: {}, after: 'board' }, table))).toEqual([
    undefined,
    undefined,
  ]);
});

test('a sequel takes a board that is free or was its own, and leaves one that is in use', async () => {
  const table = open();
  const aside = await start({ ...almostWon, onBoard: false }, table);
  await finish(aside);
  const free = await start({ ...almostWon, after: aside.id }, table);
  expect(await table.onBoard('ludo')).toBe(free.id);
  const other = await start({ ...almostWon, onBoard: false }, table);
  await finish(other);
  await start({ ...almostWon, after: other.id }, table);
  expect(await table.onBoard('ludo')).toBe(free.id);
  const { id } = await start({ ...almostWon, after: free.id }, table);
  expect(await table.onBoard('ludo')).toBe(id);
});

test('the game that a board goes to after a deletion stays its last, even once that has ended', async () => {
  const table = open();
  const [, middle, last] = [await start(duel, table), await start(almostWon, table), await start(duel, table)];
  must(await table.remove(last.id));
  await finish(middle);
  const onBoards = (await table.recent()).filter(({ onBoard }) => onBoard);
  expect([await table.onBoard('ludo'), onBoards]).toMatchObject([undefined, [{ id: middle.id }]]);
});

test('asking twice for a sequel starts one game', async () => {
  const game = await start(almostWon);
  const { table, id } = game;
  await finish(game);
  const [one, other] = await Promise.all([0, 1].map(() => table.create({ ...almostWon, after: id })));
  expect([other, await table.list()]).toMatchObject([one, { length: 2 }]);
  expect(await table.create({ ...duel, after: 'none' })).toMatchObject({ code: 'no-such-game' });
});

test('a loaded save follows the game that it was made of, and is no answer to Play again', async () => {
  const game = await start(almostWon);
  const { table, id } = game;
  const { save } = must(await table.archive.add('Kept', must(await table.record(id)).record));
  await finish(game);
  const loaded = must(await table.archive.load(save.id));
  expect((await table.recent())[0]).toMatchObject({ id: loaded.id, follows: [id] });
  expect(must(await table.create({ ...almostWon, after: id })).id).not.toBe(loaded.id);
});

test('the table turns back to a game that is played on once its latest has ended, and not before', async () => {
  const paused = await start(duel);
  const { table } = paused;
  const quick = await start(almostWon, table);
  must(await paused.send(roll(0, 1)));
  expect(await order(table)).toEqual([quick.id, paused.id]);
  await finish(quick);
  must(await paused.send(roll(3, 1)));
  expect(await order(table)).toEqual([paused.id, quick.id]);
});

test('it turns back at once if all who play its latest have gone back, or if the host says so', async () => {
  const paused = await start(almostWon);
  const { table } = paused;
  const same = await start(almostWon, table);
  must(await paused.send(roll(0, 2)));
  expect(await order(table)).toEqual([paused.id, same.id]);
  must(await table.turnTo(same.id));
  expect(await order(table)).toEqual([same.id, paused.id]);
});

test('a save has the people who sat down after it was made', async () => {
  const { table, id } = await start(duel);
  const { record } = must(await table.record(id));
  const { save } = must(await table.archive.add('Early', { ...record, meta: { ...record.meta, from: id } }));
  must(await table.setPlayer(id, 3, { name: 'Ben' }));
  const loaded = must(await table.archive.load(save.id));
  expect(must(await table.snapshot(loaded.id, [])).snapshot.players.map(({ name }) => name)).toEqual([
    undefined,
    'Ben',
  ]);
});
