import { catan, createRandom } from '@tablelit/core';
import { expect, test } from 'vitest';
import { careers, counted, draw, host, move, open, roll, seated, start } from './rig.ts';

const named = (one, other, options = {}) => ({
  game: 'ludo',
  options: { seats: [0, 3], first: 0, ...options },
  players: [
    { seat: 0, ...(typeof one === 'string' ? { name: one } : one) },
    { seat: 3, name: other },
  ],
});
const ALMOST_HOME = { tokens: { 0: [58, 61, 62, 63] } };

const search = (table, request = {}) => counted(async () => (await table.search({ limit: 50, ...request })).page);

async function won(table, ...names) {
  const game = await start(named(...names, ALMOST_HOME), table);
  await game.send(roll(0, 2));
  await game.send(move(0, 0));
  return game;
}

test('a name is one person in any case and spacing, and never the bot that had her seat', async () => {
  const table = open();
  await won(table, 'Anna Weiß', 'Ben');
  await won(table, 'ben', 'ANNA  WEISS');
  await won(table, 'annaweiss', 'annaweiss');
  await won(table, { name: 'Anna Weiß', bot: 'easy' }, undefined);
  const all = await careers(table);
  expect(Object.keys(all)).toEqual(['person:ANNAWEISS', 'person:BEN', 'bot:EASY']);
  expect(all['person:ANNAWEISS']).toMatchObject({
    games: 3,
    finished: 3,
    won: 2,
    counts: { rolls: 2 },
    dice: { 2: 2 },
  });
  expect(Object.keys(await careers(table, 'ludo', { words: 'BE easy' }))).toEqual(['person:BEN', 'bot:EASY']);
});

test('a game alone adds its throws to a career, and no result', async () => {
  const { table, send, see } = await start({ game: 'molkky', options: { teams: [{ name: 'Anna', headStart: 45 }] } });
  await send({ action: { type: 'throw', seat: 0, points: 5 } });
  expect((await see()).result).toEqual({ ranking: [[0]] });
  const career = { games: 1, finished: 0, won: 0, drawn: 0, counts: { throws: 1, points: 5, finishes: 1 } };
  expect(await careers(table, 'molkky')).toMatchObject({ 'person:ANNA': career });
});

test('the sums follow an undo, an amendment, a new name and a deletion', async () => {
  const { table, id, send } = await start(
    named('Anna', 'Ben', { tokens: { 0: [30, -1, -1, -1], 3: [2, -1, -1, -1] } }),
  );
  await send(roll(0, 2));
  await send(move(0, 0));
  expect(await careers(table)).toMatchObject({
    'person:ANNA': { games: 1, finished: 0, counts: { kicks: 1, sixes: 0 }, against: { 'person:BEN': 1 } },
    'person:BEN': { counts: { kickedOut: 1 } },
  });
  await send({ undo: true });
  expect((await careers(table))['person:ANNA'].against).toEqual({});
  await send({ amend: { index: 0, ...roll(0, 6) } });
  await table.setPlayer(id, 0, { name: 'Cleo' });
  const after = await careers(table);
  expect(Object.keys(after)).toEqual(['person:BEN', 'person:CLEO']);
  expect(after['person:CLEO'].counts).toMatchObject({ rolls: 1, sixes: 1, kicks: 0 });

  await table.remove((await won(table, 'Cleo', 'Dan')).id);
  const counts = await won(table, 'Cleo', 'Dan');
  expect((await careers(table))['person:CLEO'].won).toBe(1);
  await table.remove(counts.id);
  expect(await careers(table)).toEqual(after);
  expect(await table.snapshot(counts.id, [])).toMatchObject({ code: 'no-such-game' });
  expect(await table.commits.reconcile({ id: counts.id, revision: 2, mark: 'seen' })).toMatchObject({ lost: false });
});

test("inherited moves count once, and a rematch's dice are not judged again", async () => {
  const table = open();
  const { id } = await won(table, 'Anna', 'Ben');
  const anna = async () => (await careers(table))['person:ANNA'];
  const play = (game, ...commands) =>
    Promise.all(
      commands.map((command, at) =>
        table.submit(game.id, { id: `${at}`, ...command }, { name: 'host', seats: 'host' }),
      ),
    );

  await play(await table.playOn(id, { step: 1 }), move(0, 0));
  expect(await anna()).toMatchObject({ won: 2, counts: { rolls: 1 } });

  const { record } = await table.record(id);
  const elsewhere = { ...record, meta: { ...record.meta, startedAt: '2026-01-01T18:00:00Z' } };
  const { save } = await table.archive.add('From elsewhere', elsewhere);
  await table.archive.load(save.id);
  await table.archive.load(save.id);
  expect(await anna()).toMatchObject({ won: 3, counts: { rolls: 2 }, dice: { 2: 2 } });

  await play(await table.rematch(id, {}), roll(0), move(0, 0));
  expect(await anna()).toMatchObject({ won: 4, counts: { rolls: 3 }, dice: { 2: 2 } });
});

test("a team's people have careers of their own", async () => {
  const teams = [{ name: 'Birch', players: ['Anna', 'Ben'] }, { name: 'anna' }];
  const { table, send } = await start({ game: 'molkky', options: { teams, first: 0 } });
  for (const [turn, points] of [12, 0, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 1].entries()) {
    await send({ action: { type: 'throw', seat: turn % 2, points } });
  }
  expect(await careers(table, 'molkky')).toMatchObject({
    'team:BIRCH': { won: 1, counts: { throws: 8, points: 85, busts: 1, finishes: 1 } },
    'person:ANNA': { games: 1, won: 1, counts: { throws: 11, misses: 1, busts: 1, finishes: 0 } },
    'person:BEN': { won: 1, counts: { throws: 4, points: 37, finishes: 1 } },
  });
  expect((await search(table, { words: 'mölk ben' })).total).toBe(1);
});

test('someone whose turn never came is found, and shares the win', async () => {
  const teams = [
    { name: 'Oak', players: ['Olga', 'Omar'], headStart: 40 },
    { name: 'Elm', players: ['Eve'] },
  ];
  const { table, send } = await start({ game: 'molkky', options: { teams, first: 0 } });
  expect((await search(table, { words: 'omar' })).total).toBe(1);
  await send({ action: { type: 'throw', seat: 0, points: 10 } });
  expect(await careers(table, 'molkky')).toMatchObject({
    'person:OMAR': { won: 1, counts: { throws: 0 } },
    'team:ELM': { finished: 1, won: 0 },
  });
});

test("Catan's tallies are the same with every secret taken out, and balance", () => {
  const [options, random, events] = [{ players: 3 }, createRandom(3), []];
  let state = catan.setup(options);
  for (let step = 0; step < 600; step++) {
    const actions = catan.actions(state);
    const outcome = catan.apply(state, catan.resolve(state, actions[Math.floor(random() * actions.length)], random));
    state = outcome.state;
    events.push(...outcome.events);
  }
  const tallies = catan.tally(options, events);
  const total = (of) => tallies.flatMap(of).reduce((sum, count) => sum + count);
  expect(
    catan.tally(
      options,
      events.map((event) => catan.redact(event)),
    ),
  ).toEqual(tallies);
  expect(total(({ counts }) => counts.robbed)).toBeGreaterThan(0);
  expect(total(({ against }) => Object.values(against))).toBe(total(({ counts }) => counts.robbed));
  expect(total(({ dice }) => Object.values(dice))).toBe(catan.statistics(options, events).rolls);
});

test('a search needs every word, takes them literally, and pages', async () => {
  const table = open();
  const ids = [];
  for (const other of ['René', '100%', 'Ben', 'Bente']) ids.unshift((await start(named('Anna', other), table)).id);
  await (await start({ game: 'high-card', options: {} }, table)).send(draw(0));
  const found = async (request) => (await search(table, request)).games.map(({ id }) => ids.indexOf(id));
  expect(await found({ words: 'ann RENE' })).toEqual([3]);
  expect(await found({ words: '%' })).toEqual([2]);
  expect(await found({ game: 'high-card' })).toEqual([-1]);
  const { next, total } = await search(table, { words: 'anna', limit: 2 });
  expect(total).toBe(4);
  expect(await found({ words: 'anna', limit: 2, before: next })).toEqual([2, 3]);
  expect((await search(table, { words: 'anna', limit: 2, before: next })).next).toBeNull();
});

test('a search finds a colour by its English too, but only as a whole word', async () => {
  const table = open();
  const ids = [];
  for (const one of ['Fred', 'Rougemont', {}, { bot: 'easy' }]) ids.push((await start(named(one, 'Ben'), table)).id);
  const found = async (words) => (await search(table, { words })).games.map(({ id }) => ids.indexOf(id));
  expect(await found('rouge|red')).toEqual([3, 2, 1]);
  expect(await found('punainen|red botti|bot')).toEqual([3]);
});

test('a record counts once, however it comes back', async () => {
  const table = open();
  const { id } = await won(table, 'Anna', 'Ben');
  const { record } = await table.record(id);
  async function load(uploaded) {
    const { save } = await table.archive.add('A file', uploaded);
    await Promise.all([table.archive.load(save.id), table.archive.load(save.id)]);
    return (await careers(table))['person:ANNA'].won;
  }
  expect(await load(record)).toBe(1);
  const elsewhere = { ...record, meta: { ...record.meta, startedAt: '2026-01-01T18:00:00Z' } };
  expect([await load(elsewhere), await load(elsewhere)]).toEqual([2, 2]);
  expect(await load({ ...elsewhere, actions: [roll(0, 5).action, roll(3, 1).action, ...record.actions] })).toBe(3);
});

test('only the host can change who played a finished game', async () => {
  const table = open();
  const { id } = await won(table, 'Anna', 'Ben');
  for (const changes of [{ bot: 'easy' }, { name: 'Cy' }, { name: '' }]) {
    expect(await table.setPlayer(id, 3, changes, seated(3))).toMatchObject({ code: 'host-only' });
  }
  expect(await table.setPlayer(id, 3, { name: 'Ben', color: '#123456' }, seated(3))).toEqual({ ok: true });
  expect((await careers(table))['person:BEN']).toMatchObject({ finished: 1, won: 0 });
  expect(await table.setPlayer(id, 3, { name: 'Cy' }, host)).toEqual({ ok: true });
});

test('new colours leave alone every game that has begun', async () => {
  const table = open();
  const [finished, fresh] = [await won(table, 'Anna', 'Ben'), await start(named('Cy', 'Di'), table)];
  const shown = async () => [(await finished.see()).players, (await table.list())[1], (await search(table)).games[1]];
  const before = await shown();
  await table.configure({ colors: ['#0000ff'] });
  expect(await shown()).toEqual(before);
  expect((await fresh.see()).players[0].color).toBe('#0000ff');
});

test('a loaded record counts again once its game is deleted, and not again once it is corrected', async () => {
  const source = await won(open(), 'Anna', 'Ben');
  const table = open();
  const wins = async () => (await careers(table))['person:ANNA']?.won;
  const { record } = await source.table.record(source.id);
  const longer = { ...record, actions: [roll(0, 5).action, roll(3, 1).action, ...record.actions] };
  const { save } = await table.archive.add('A file', longer);
  await table.remove((await table.archive.load(save.id)).id);
  const { id } = await table.archive.load(save.id);
  expect(await wins()).toBe(1);
  expect(await table.submit(id, { id: 'a', amend: { index: 1, ...roll(3, 2) } }, host)).toMatchObject({ dropped: [] });
  await table.archive.load((await table.archive.add('Its own', (await table.record(id)).record)).save.id);
  expect(await wins()).toBe(1);
});
