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

/** Fells the pins that are the bits of a number. */
async function fell(table, id, bits) {
  const pins = [1, 2, 3, 4, 5, 6].filter((pin) => bits & (1 << (pin - 1)));
  const seat = (await see(table, id)).view.turn;
  expect(await send(table, id, { action: { type: 'throw', seat, pins } })).toMatchObject({ ok: true });
}

async function match(table, throws, { names = ['Anna', 'Ben'], rules = {} } = {}) {
  const teams = names.map((name) => ({ name }));
  const { id } = await table.create({ game: 'molkky', options: { teams, first: 0, rules } });
  await toss(table, id, ...throws);
  return id;
}

async function total(table, count) {
  return Object.values(await careers(table, 'molkky')).reduce((sum, { counts }) => sum + counts[count], 0);
}

const WON = [12, 1, 12, 1, 12, 1, 12, 1, 2];

test('an empty table takes a backup whole: games, corrections, people, saves, settings and statistics', async () => {
  const [phone, club] = [open(), open()];
  await phone.configure({ pace: 2 });
  const id = await match(phone, WON);
  await send(phone, id, { amend: { index: 1, action: { type: 'throw', seat: 1, points: 5 } } });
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
  await send(club, id, { amend: { index: 0, action: { type: 'throw', seat: 0, points: 8 } } });
  expect(await bring(phone, club)).toEqual({ ...NOTHING, known: 1 });

  await toss(phone, id, 4);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, branched: 1 });
  expect([await total(club, 'throws'), await total(club, 'points')]).toEqual([3, 8 + 9 + 4]);
});

test('a game that came earlier as a record adds only its later throws', async () => {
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

test('however two tables play on and swap backups, each throw ends up on both, and counts once', async () => {
  const step = fc.record({
    side: fc.nat(1),
    which: fc.nat(),
    does: fc.constantFrom('toss', 'toss', 'toss', 'bring', 'bring', 'start'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 24, size: 'max' }), async (steps) => {
      const tables = [open(), open()];
      const start = (table) => match(table, [], { names: ['Anna', `Team of ${sent++}`], rules: { target: 100 } });
      let thrown = 0;
      await start(tables[0]);
      await bring(...tables);
      for (const { side, which, does } of steps) {
        const [table, other] = [tables[side], tables[1 - side]];
        const games = await table.list();
        if (does === 'bring') await bring(table, other);
        else if (does === 'start') await start(table);
        // No two throws are alike, or they could not be told apart.
        else await fell(table, games[which % games.length].id, ++thrown);
      }
      await bring(...tables);
      await bring(...tables.toReversed());
      for (const table of tables) expect((await total(table, 'throws')) || 0).toBe(thrown);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['in mid-game', [1, 2], (table, id, side) => toss(table, id, 3 + side), 3],
  [
    'by corrections',
    WON,
    (table, id, side) => send(table, id, { amend: { index: 1, action: { type: 'throw', seat: 1, points: 3 + side } } }),
    9,
  ],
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
  for (const table of [club, other]) await bring(phone, table).then(() => toss(table, id, 3));
  await toss(phone, id, 4);
  for (const table of [club, other]) await bring(phone, table);
  await other.remove((await other.list())[0].id);
  expect(await bring(phone, other)).toEqual({ ...NOTHING, deleted: 1 });

  await club.remove(id);
  await toss(phone, id, 5);
  expect(await bring(phone, club)).toEqual({ ...NOTHING, continued: 1 });
  expect(await total(club, 'points')).toBe(1 + 2 + 4 + 5);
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
