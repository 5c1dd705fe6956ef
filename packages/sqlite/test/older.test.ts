import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { molkky } from '@tablelit/core';
import { log } from '@tablelit/runtime';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digest, host, open } from '../../table/test/rig.ts';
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
