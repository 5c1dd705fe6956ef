import { readdirSync, readFileSync } from 'node:fs';
import { HEADER } from '../src/storage/index.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { careers, host, open } from './rig.ts';

const NOTHING = { added: 0, continued: 0, branched: 0, known: 0, deleted: 0, saves: 0 };
const RELEASED = new URL('../../../apps/cli/test/released/', import.meta.url);
let sent = 0;

async function backupOf(table) {
  const pages = [];
  for await (const page of table.archive.copy()) pages.push(page);
  return Buffer.concat(pages);
}

const bring = async (from, to, options?) => (await to.archive.import(await backupOf(from), options)).imported;
const see = async (table, id) => (await table.snapshot(id, [])).snapshot;
const send = (table, id, change) => table.submit(id, { id: `${sent++}`, ...change }, host);

async function toss(table, id, ...throws) {
  for (const points of throws) {
    const seat = (await see(table, id)).view.turn;
    expect(await send(table, id, { action: { type: 'throw', seat, points } })).toMatchObject({ ok: true });
  }
}

async function match(table, throws, { names = ['Anna', 'Ben'], rules = {} } = {}) {
  const teams = names.map((name) => ({ name }));
  const { id } = await table.create({ game: 'molkky', options: { teams, first: 0, rules } });
  await toss(table, id, ...throws);
  return id;
}

const correct = (table, id, index, points) =>
  send(table, id, { amend: { index, action: { type: 'throw', seat: index % 2, points } } });
const found = async (table) => (await table.search({ limit: 100 })).page.games;

async function total(table, count) {
  return Object.values(await careers(table, 'molkky')).reduce((sum, { counts }) => sum + counts[count], 0);
}

const WON = [12, 1, 12, 1, 12, 1, 12, 1, 2];

test('an empty table takes a backup whole: games, corrections, people, saves, settings and statistics', async () => {
  const [phone, club] = [open(), open()];
  await phone.configure({ pace: 2 });
  const id = await match(phone, WON);
  await correct(phone, id, 1, 5);
  const { save } = await phone.archive.add('Final', (await phone.record(id)).record);
  await phone.archive.load(save.id);

  expect(await bring(phone, club)).toEqual({ ...NOTHING, added: 2, saves: 1 });
  const all = async (table) => [
    await table.list(),
    await table.history(id),
    await table.archive.list(),
    await table.settings(),
    await careers(table, 'molkky'),
  ];
  expect(await all(club)).toEqual(await all(phone));
  expect(await bring(phone, club)).toEqual({ ...NOTHING, known: 2 });
  expect(await bring(club, phone)).toEqual({ ...NOTHING, known: 2 });
  expect(await all(club)).toEqual(await all(phone));
});

test("a table in use keeps its settings, its board and its screens' game", async () => {
  const [phone, club] = [open(), open()];
  await phone.configure({ pace: 2 });
  await match(phone, [3]);
  const id = await match(club, [4]);
  await bring(phone, club);
  expect([(await club.settings()).pace, await club.onBoard('molkky'), (await club.recent())[0].id]).toEqual([
    1,
    id,
    id,
  ]);
});

test('a game that was played on catches up, and its watchers see that', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, WON.slice(0, 4));
  await bring(phone, club);
  const seen = [];
  await club.watch(id, [], ({ revision, cause }) => seen.push([revision, cause]));
  await bring(phone, club);
  await toss(phone, id, ...WON.slice(4));

  expect(await bring(phone, club)).toEqual({ ...NOTHING, continued: 1 });
  expect(seen).toEqual([
    [4, 'start'],
    [9, 'start'],
  ]);
  expect((await careers(club, 'molkky'))['person:ANNA']).toMatchObject({ games: 1, won: 1, counts: { throws: 5 } });
});

test('a correction that was made here stands when the same backup comes again', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, [7, 9]);
  await bring(phone, club);
  await correct(club, id, 0, 8);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, known: 1 });

  await toss(phone, id, 4);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, branched: 1 });
  expect((await see(club, id)).view.teams[0].score).toBe(8);
  expect((await found(club)).map(({ origin }) => origin)).toEqual([undefined, 'other-version']);
  expect([await total(club, 'throws'), await total(club, 'points')]).toEqual([3, 7 + 9 + 4]);
});

test('a game that came earlier as a record counts once', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, [7, 9]);
  const { save } = await club.archive.add('From the phone', (await phone.record(id)).record);
  await club.archive.load(save.id);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, known: 1 });

  for (const points of [4, 5]) {
    await toss(phone, id, points);
    await bring(phone, club);
  }
  expect([await total(club, 'throws'), await total(club, 'points')]).toEqual([4, 25]);
});

test.each([
  ['corrected there', 0, (table, id) => correct(table, id, 1, 9), { won: 1 }, 62],
  ['undone there', 0, (table, id) => send(table, id, { undo: true }), { won: 0 }, 52],
  ['undone here', 1, (table, id) => send(table, id, { undo: true }), { won: 0 }, 52],
])('a game that came as a record, and was then %s, counts as it was changed', async (_, side, change, anna, points) => {
  const [phone, club] = [open(), open()];
  const ids = [await match(phone, WON)];
  const { save } = await club.archive.add('From the phone', (await phone.record(ids[0])).record);
  ids.push((await club.archive.load(save.id)).id);
  await change([phone, club][side], ids[side]);
  await bring(phone, club);
  expect((await careers(club, 'molkky'))['person:ANNA']).toMatchObject({ games: 1, ...anna });
  expect(await total(club, 'points')).toBe(points);
});

test('a version that takes over has the names that were given here, and lists say so at once', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, WON.slice(0, 4), { names: ['Team 1', 'Team 2'] });
  await bring(phone, club);
  await club.setPlayer(id, 0, { name: 'Anna' }, host);
  await correct(club, id, 1, 2);
  await toss(phone, id, ...WON.slice(4));
  await bring(phone, club);
  expect((await club.list({ described: true })).map(({ origin }) => origin)).toEqual([undefined, 'other-version']);
  expect((await careers(club, 'molkky'))['person:ANNA']).toMatchObject({ games: 1, won: 1 });
});

test('however three tables play, correct, delete and swap backups, each match counts once, and none is lost', async () => {
  const step = fc.record({
    side: fc.nat(2),
    which: fc.nat(),
    does: fc.constantFrom('toss', 'toss', 'toss', 'bring', 'bring', 'bring', 'correct', 'undo', 'delete', 'start'),
  });
  const start = (table) => match(table, [], { names: ['Anna', `Team of ${sent++}`], rules: { target: 100 } });
  /** Each game as its second team, and then its throws. */
  async function gamesOn(table) {
    const records = await Promise.all((await table.list()).map(async ({ id }) => (await table.record(id)).record));
    return records.map(({ options, actions }) => [options.teams[1].name, ...actions.map(({ points }) => points)]);
  }
  async function expectCountedOnce(table) {
    const longest = new Map((await gamesOn(table)).sort((a, b) => a.length - b.length).map((one) => [one[0], one]));
    const played = [...longest.values()].map(({ length }) => length - 1).filter(Boolean);
    expect((await careers(table, 'molkky'))['person:ANNA']?.games ?? 0).toBe(played.length);
    expect(await total(table, 'throws')).toBe(played.reduce((sum, count) => sum + count, 0));
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 24, size: 'max' }), async (steps) => {
      const tables = [open(), open(), open()];
      await start(tables[0]);
      for (const table of tables.slice(1)) await bring(tables[0], table);
      for (const { side, which, does } of steps) {
        const table = tables[side];
        const games = await table.list();
        const { id } = games[which % games.length] ?? {};
        if (does === 'bring') await bring(tables[(side + 1 + (which % 2)) % 3], table);
        else if (does === 'start' || !id) await start(table);
        else if (does === 'toss') await toss(table, id, 1 + (which % 3));
        else if (does === 'correct') await correct(table, id, 0, 4 + (which % 3));
        else await (does === 'undo' ? send(table, id, { undo: true }) : table.remove(id));
        await expectCountedOnce(table);
      }
      const [club, phone] = tables;
      await bring(phone, club, { deleted: true });
      await expectCountedOnce(club);
      expect(await bring(phone, club)).toEqual({ ...NOTHING, known: (await phone.list()).length });
      // A game that has gone on here may have had throws corrected or undone since.
      if (steps.some(({ does }) => does === 'correct' || does === 'undo')) return;
      const kept = (await gamesOn(club)).map((one) => `${one},`);
      for (const one of await gamesOn(phone)) expect(kept.some((own) => own.startsWith(`${one},`))).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['in mid-game', [1, 2], (table, id, side) => toss(table, id, 3 + side), 3],
  ['by corrections', WON, (table, id, side) => correct(table, id, 1, 3 + side), 9],
])('of two versions that parted %s, the one that is kept counts whole, and once', async (_, throws, change, count) => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, throws);
  await bring(phone, club);
  for (const [side, table] of [club, phone].entries()) await change(table, id, side);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, branched: 1 });
  await club.remove(id);
  expect(await bring(phone, club, { deleted: true })).toEqual({ ...NOTHING, known: 1 });
  expect(await total(club, 'throws')).toBe(count);
  expect(await careers(club, 'molkky')).toMatchObject({ 'person:ANNA': { games: 1, won: Number(throws === WON) } });
});

test('the version that is kept goes on catching up, and one that was deleted stays away', async () => {
  const [phone, club, other] = [open(), open(), open()];
  const id = await match(phone, [1, 2]);
  await bring(phone, club).then(() => toss(club, id, 3));
  await bring(club, other);
  await toss(phone, id, 4);
  for (const table of [club, other]) await bring(phone, table);
  await other.remove((await other.list())[0].id);
  expect(await bring(phone, other)).toEqual({ ...NOTHING, deleted: 1 });

  await club.remove(id);
  await toss(phone, id, 5);
  await correct(phone, id, 0, 6);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, continued: 1 });
  expect(await total(club, 'points')).toBe(6 + 2 + 4 + 5);
  expect(await bring(other, club)).toEqual({ ...NOTHING, deleted: 1 });
});

test('the version that is finished counts, wherever it was finished and whichever came first', async () => {
  const [club, ...phones] = [open(), open(), open()];
  const id = await match(club, WON.slice(0, 4));
  for (const phone of phones) await bring(club, phone);
  await toss(club, id, 3);
  await toss(phones[0], id, 4, 5, 6, 7, 1, 1);
  for (const phone of phones) await bring(phone, club);
  await toss(phones[1], id, ...WON.slice(4));
  expect(await bring(phones[1], club)).toEqual({ ...NOTHING, branched: 1 });
  expect((await careers(club, 'molkky'))['person:ANNA']).toMatchObject({ games: 1, won: 1, counts: { points: 50 } });

  await bring(phones[0], phones[1]);
  await send(phones[1], id, { undo: true });
  expect(await total(phones[1], 'throws')).toBe(10);
});

test('a game whose save came first, and counts none of its throws, is added whole', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, [7, 9]);
  const { record } = await phone.record(id);
  const { save } = await club.archive.add('Saved', { ...record, meta: { ...record.meta, from: id } });
  await club.archive.load(save.id);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, added: 1 });
  expect(await total(club, 'points')).toBe(16);
});

test('what was deleted or forgotten here comes back only when that is asked for', async () => {
  const [phone, club] = [open(), open()];
  const id = await match(phone, [7]);
  const { save } = await phone.archive.add('Saved', (await phone.record(id)).record);
  await bring(phone, club);
  await club.remove(id);
  await club.archive.remove(save.id);
  for (const person of await club.people.list()) await club.people.forget(person.id);
  expect([await bring(phone, club), await club.people.list()]).toEqual([{ ...NOTHING, deleted: 2 }, []]);
  expect(await bring(phone, club, { deleted: true })).toEqual({ ...NOTHING, added: 1, saves: 1 });
  expect(await club.people.list()).toHaveLength(2);
  expect(await total(club, 'points')).toBe(7);
});

describe('people', () => {
  test('a name that is known here is that person, and stays so after a rename on either side', async () => {
    const [phone, club] = [open(), open()];
    await match(club, WON, { names: ['anna', 'Cy'] });
    await match(phone, WON);
    await bring(phone, club);
    await phone.people.change((await phone.people.list())[0].id, { name: 'Annie' });
    await match(phone, WON, { names: ['Annie', 'Ben'] });
    await bring(phone, club);

    expect((await club.people.list()).map(({ name }) => name)).toEqual(['anna', 'Cy', 'Ben']);
    expect((await careers(club, 'molkky'))['person:ANNA']).toMatchObject({ games: 3, won: 3 });
  });

  test('two who share a name in the backup stay two', async () => {
    const [phone, club] = [open(), open()];
    for (const table of [club, phone, phone]) await table.people.add({ name: 'Anna' });
    await bring(phone, club);
    await bring(phone, club);
    expect(await club.people.list()).toHaveLength(2);
  });
});

test.each(readdirSync(RELEASED))('a backup of released format %s gives all its games', async (format) => {
  const { answers } = JSON.parse(readFileSync(new URL(`${format}/expected.json`, RELEASED), 'utf8'));
  const table = open();
  await table.archive.import(readFileSync(new URL(`${format}/tablelit.db`, RELEASED)));
  const again = await table.archive.import(readFileSync(new URL(`${format}/tablelit.db`, RELEASED)));
  expect(again.imported).toEqual({ ...NOTHING, known: (await table.list()).length });
  const records = Object.entries(answers).filter(([path]) => path.endsWith('/record'));
  expect(records.length).toBeGreaterThan(0);
  for (const [path, record] of records) expect((await table.record(path.split('/')[2])).record).toMatchObject(record);
});

test('what is no sound backup is refused with the cause, and adds nothing', async () => {
  const [phone, club] = [open(), open()];
  await match(phone, WON);
  const sound = await backupOf(phone);
  const changed = (change) => Buffer.from(sound).fill(...change);
  const name = sound.indexOf('"name":"Anna"');
  const bad = [Buffer.alloc(0), Buffer.from('{"format":1}'), sound.subarray(0, 9000), changed([0x41, name, name + 9])];
  for (const bytes of bad) expect(await club.archive.import(bytes)).toMatchObject({ key: 'table.bad-backup' });
  const newer = changed([99, HEADER.version + 3, HEADER.version + 4]);
  expect(await club.archive.import(newer)).toMatchObject({ key: 'table.bad-backup.newer' });
  expect([await club.list(), await club.people.list()]).toEqual([[], []]);
});
