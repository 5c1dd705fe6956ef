import { join } from 'node:path';
import { openDatabase } from '@tablelit/sqlite';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { duel, move, open, roll, start } from './rig.ts';

/** On a busy machine one question may not get every game counted. */
async function search(table, words = '') {
  const { page } = await table.search({ words, limit: 50 });
  return page.uncounted > 0 ? search(table, words) : page.games;
}

async function careers(table) {
  await search(table);
  return (await table.leaderboard('molkky', { limit: 50 })).leaderboard.careers;
}

async function drawnMatch(table) {
  const teams = ['Oak', 'Elm'].map((name) => ({ name, headStart: 49 }));
  const { send } = await start({ game: 'molkky', options: { teams, first: 0, rules: { games: 2 } } }, table);
  for (const seat of [0, 1]) await send({ action: { type: 'throw', seat, points: 1 } });
}

test('a draw is a win for nobody, also in a database that had counted it as a win for all', async () => {
  const file = join(scratchFolder(), 'table.db');
  const table = open(file);
  await drawnMatch(table);
  const right = await careers(table);
  expect(right).toMatchObject(Array(2).fill({ finished: 1, won: 0, drawn: 1 }));
  table.close();

  const db = openDatabase(file);
  db.transaction(() => {
    for (const row of db.select('sheets', '')) {
      const sheet = { ...JSON.parse(row.sheet), version: undefined, result: { ranking: [[0, 1]] } };
      db.put('sheets', { ...row, sheet: JSON.stringify(sheet) });
    }
    for (const row of db.select('careers', ''))
      db.put('careers', { ...row, won: 1, career: JSON.stringify({ ...JSON.parse(row.career), won: 1 }) });
  });
  db.close();

  const reopened = open(file);
  expect(await careers(reopened)).toEqual(right);
  expect(await search(reopened)).toMatchObject([{ result: { draw: true } }]);
});

test('a game is found by whatever a list shows of it', async () => {
  const table = open();
  const named = (...names) => ({
    game: 'ludo',
    options: { seats: [...names.keys()] },
    players: names.map((name, seat) => ({ seat, name })),
  });
  const requests = [
    named('Anna', 'Kai'),
    named('Sandra', 'Ben', 'Cy', 'Di', 'Eve'),
    { game: 'ludo', options: { seats: [0, 3], preset: 'classic' } },
    { game: 'molkky', options: { teams: [{ name: 'Salt and Pepper' }, { name: 'Oak' }] } },
  ];
  const ids = [];
  for (const request of requests) ids.push((await table.create(request)).id);
  const wanted = {
    'Anna, Kai': [0],
    'anna,kai': [0],
    'Anna and Kai': [0],
    'Anna & Kai': [0],
    'Anna, Ben': [],
    'Sandra, Ben, Cy and 2 more': [1],
    and: [3, 1],
    'Red and Blue': [2],
    'Ludo, classic': [2],
    Mölkky: [3],
    molkky: [3],
    'Salt and Pepper and Oak': [3],
  };
  for (const [words, games] of Object.entries(wanted))
    expect([words, (await search(table, words)).map(({ id }) => ids.indexOf(id))]).toEqual([words, games]);
});

test('lists give a variant and an origin, before a game is counted and after', async () => {
  const options = { ...duel.options, tokens: { 0: [58, 61, 62, 63] } };
  const { table, id, send } = await start({ ...duel, options });
  await send(roll(0, 2));
  await send(move(0, 0));
  await table.rematch(id, {});
  await table.playOn(id, { step: 0 });
  const bare = { format: 1, game: 'ludo', options: { ...duel.options, preset: 'indian' }, actions: [] };
  const saves = [
    await table.archive.add('Own', (await table.record(id)).record),
    await table.archive.add('Bare', bare),
  ];
  await expect.poll(() => new Date().toISOString() > saves[1].save.savedAt).toBe(true);
  for (const { save } of [...saves, saves[1]]) await table.archive.load(save.id);

  const told = (games) => games.map(({ variant = [], origin = 'new' }) => [origin, ...variant].join(' ')).reverse();
  const expected = ['new', 'rematch', 'played-on', 'loaded', 'loaded indian', 'loaded indian'];
  expect(told(await table.list({ described: true }))).toEqual(expected);
  expect(told(await search(table))).toEqual(expected);
  expect(told(await table.list({ described: true }))).toEqual(expected);
});
