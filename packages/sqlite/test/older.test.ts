import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { molkky } from '@tablelit/core';
import { log } from '@tablelit/runtime';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { careers, digest, host, open } from '../../table/test/rig.ts';
import { connect } from '../src/connection.ts';

/** Schema 2 added only statistics to these. */
const SCHEMA_1 = `PRAGMA application_id = ${0x54626c74}; PRAGMA user_version = 1;
  CREATE TABLE games (number INTEGER PRIMARY KEY, id, game, started_at, revision, over, aside, players, opening);
  CREATE TABLE journal (game_id, revision, command, at, entry, events, PRIMARY KEY (game_id, revision)) WITHOUT ROWID;
  CREATE TABLE saves (number INTEGER PRIMARY KEY, id, summary, record);
  CREATE TABLE documents (name PRIMARY KEY, body) WITHOUT ROWID`;

const idOf = (index) => `${index}`.repeat(16);
const teams = [{ name: 'Birch' }, { name: 'Pine' }];
const opening = { format: 1, game: 'molkky', options: molkky.complete({ teams, first: 0 }), actions: [] };
const toss = (seat, points) => ({ type: 'throw', seat, points });
const throws = (...points) => points.map((scored, index) => ({ type: 'action', action: toss(index % 2, scored) }));
const EIGHT = throws(0, 1, 0, 2, 3, 4, 5, 6);
const THIRD_MISS = { type: 'amend', index: 4, action: toss(0, 0), dropped: [5, 6, 7] };
const BACK = { type: 'amend', index: 4, action: toss(0, 3), dropped: [] };

function oldFile(...journals) {
  const file = join(scratchFolder(), 'tablelit.db');
  const old = connect(file, 'writer');
  old.exec(`${SCHEMA_1}; BEGIN`);
  old.run("INSERT INTO documents VALUES ('settings', ?)", JSON.stringify({ colors: ['#111111'] }));
  for (const [index, entries] of journals.entries()) {
    const players = JSON.stringify(teams.map(({ name }, seat) => ({ seat, name })));
    const game = [index + 1, idOf(index), entries.length, players, JSON.stringify(opening)];
    old.run("INSERT INTO games VALUES (?, ?, 'molkky', '2026-01-01T00:00:00.000Z', ?, 0, 0, ?, ?)", ...game);
    for (const [at, entry] of entries.entries()) {
      const line = [idOf(index), at + 1, JSON.stringify(['host', `old ${at}`]), JSON.stringify(entry)];
      old.run("INSERT INTO journal VALUES (?, ?, ?, 'then', ?, '[]')", ...line);
    }
  }
  old.exec('COMMIT');
  old.close();
  return file;
}

function upgraded(entries) {
  const table = open(oldFile(entries));
  const points = async () => (await table.record(idOf(0))).record.actions.map((action) => action.points);
  let sent = 0;
  return { table, points, send: (change) => table.submit(idOf(0), { id: `${sent++}`, ...change }, host) };
}

test('an older database is kept as it was, opens whole, and is counted', async () => {
  const file = oldFile(EIGHT);
  const bytes = readFileSync(file);
  const table = open(file);
  expect(digest(readFileSync(`${file}.before-v3`))).toEqual(digest(bytes));
  await table.configure({ colors: ['#222222'] });
  const { page } = await table.search({ words: 'pine', limit: 5 });
  expect(page.games).toMatchObject([{ revision: 8, players: { 0: { color: '#111111' } }, tallies: { length: 2 } }]);
  expect(await table.archive.damage.list()).toEqual([]);
});

test('stored names become people, with the careers that they had', async () => {
  const file = oldFile();
  const old = connect(file, 'writer');
  const named = (...names) => names.map((name, seat) => ({ seat, ...(typeof name === 'string' ? { name } : name) }));
  const match = (...teams) => ({ ...opening, options: molkky.complete({ teams, first: 0 }) });
  const joining = { type: 'action', action: { type: 'join', seat: 2, team: { name: 'Late', players: ['anna'] } } };
  const catan = { format: 1, game: 'catan', options: { players: 3, first: 0, board: 'beginner' }, actions: [] };
  const stored = [
    [match({ name: 'Birch', headStart: 40 }, { name: 'Team 2' }), named('Birch', 'Team 2'), throws(10), 1],
    [match({ name: 'Koivu', players: ['Anna', 'Ben'] }, teams[1]), named('BIRCH', '..', 'Late'), [joining], 0],
    [catan, named('Anna', 'Anna', { name: 'Robo', bot: 'easy' }), [], 0],
  ];
  for (const [index, [record, players, entries, over]] of stored.entries()) {
    const row = [
      index + 1,
      idOf(index),
      record.game,
      entries.length,
      over,
      JSON.stringify(players),
      JSON.stringify(record),
    ];
    old.run("INSERT INTO games VALUES (?, ?, ?, '2026-01-01T23:50:00.000Z', ?, ?, 0, ?, ?)", ...row);
    for (const entry of entries)
      old.run(
        "INSERT INTO journal VALUES (?, 1, '[]', '2026-01-02T00:10:00.000Z', ?, '[]')",
        idOf(index),
        JSON.stringify(entry),
      );
  }
  const save = {
    id: idOf(9),
    name: 'Kept',
    game: 'catan',
    savedAt: '2026-01-01T00:00:00.000Z',
    players: named('Ben', {}, {}),
  };
  old.run('INSERT INTO saves VALUES (1, ?, ?, ?)', save.id, JSON.stringify(save), JSON.stringify(catan));
  old.close();

  const table = open(file);
  const people = await table.people.list();
  expect(people.map(({ name }) => name)).toEqual(['Birch', 'Anna', 'Ben', '..', 'Late', 'Anna']);
  expect(people.map(({ id }) => id)).toEqual([
    'BIRCH',
    'ANNA',
    'BEN',
    expect.stringMatching(/^\w{16}$/),
    'LATE',
    expect.stringMatching(/^\w{16}$/),
  ]);
  expect(await table.list({ people: ['ANNA'] })).toMatchObject([{ id: idOf(2) }, { id: idOf(1) }]);
  expect(await careers(table, 'molkky')).toMatchObject({
    'team:BIRCH': { games: 2, won: 1 },
    'person:ANNA': { key: 'person:ANNA', games: 1 },
  });
  const period = { since: '2026-01-02T00:00:00.000Z', until: '2026-01-03T00:00:00.000Z' };
  expect(Object.values(await careers(table, 'molkky', { period }))).toMatchObject([
    { name: 'Birch', games: 1, won: 1 },
  ]);

  await table.people.change('BEN', { name: 'Benny' });
  const loaded = await table.archive.load(save.id);
  expect((await table.snapshot(loaded.id, [])).snapshot.players[0]).toMatchObject({ person: 'BEN', name: 'Benny' });
});

test("an old command's id is still known, and so is the mark that a linked board kept", async () => {
  const { table, points } = upgraded(EIGHT);
  const again = await table.submit(idOf(0), { id: 'old 7', action: toss(1, 6) }, host);
  expect([again, await points()]).toMatchObject([{ revision: 8, events: [{ points: 6 }] }, { length: 8 }]);
  const mark = createHash('sha256').update('["host","old 7"]then').digest('base64url').slice(0, 16);
  expect(await table.commits.reconcile({ id: idOf(0), revision: 8, mark })).toEqual({ ok: true, lost: false });
  expect(await table.commits.reconcile({ id: idOf(0), revision: 7, mark })).toEqual({ ok: true, lost: true });
});

test('an old undo still goes past a correction, which then stays', async () => {
  const { points, send } = upgraded([...EIGHT, { ...BACK, action: toss(0, 9) }, { type: 'undo' }]);
  expect(await points()).toEqual([0, 1, 0, 2, 9, 4, 5]);
  await send({ undo: true });
  expect(await points()).toEqual([0, 1, 0, 2, 9, 4]);
});

test('throws that an old correction dropped stay dropped, until the next correction', async () => {
  const { points, send } = upgraded([...EIGHT, THIRD_MISS, BACK]);
  expect(await points()).toEqual([0, 1, 0, 2, 3]);
  await send({ amend: { index: 4, action: toss(0, 3) } });
  expect(await points()).toEqual([0, 1, 0, 2, 3, 4, 5, 6]);
});

test('they do not come back beside the same throws entered again', async () => {
  const { points, send } = upgraded([...EIGHT, THIRD_MISS, BACK, ...EIGHT.slice(5)]);
  await send({ amend: { index: 1, action: toss(1, 7) } });
  expect(await points()).toEqual([0, 7, 0, 2, 3, 4, 5, 6]);
});

test('nor do those that were dropped from the middle, once play has gone on', async () => {
  const { points, send } = upgraded([...EIGHT, { ...BACK, dropped: [5, 6] }, ...throws(7, 8)]);
  await send({ amend: { index: 1, action: toss(1, 1) } });
  expect(await points()).toEqual([0, 1, 0, 2, 3, 6, 7, 8]);
});

test('a zeroed page of an old journal costs that game alone', async () => {
  const printed = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  const long = Array.from({ length: 150 }, () => [...throws(1), { type: 'undo' }]).flat();
  const file = oldFile(EIGHT, long, EIGHT);
  const bytes = readFileSync(file);
  const page = 4096 * Math.floor(bytes.indexOf('"old 150"') / 4096);
  writeFileSync(file, bytes.fill(0, page, page + 4096));
  const table = open(file);
  expect((await table.list()).map(({ damaged }) => damaged)).toEqual([undefined, true, undefined]);
  expect(printed.mock.calls).toEqual([[expect.stringContaining(idOf(1))]]);
});
