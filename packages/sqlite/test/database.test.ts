import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRandom, ludo } from '@tablelit/core';
import { readDocument, writeDocument } from '@tablelit/table/storage';
import { readCard } from '@tablelit/testing/bad-card';
import { scratchFolder } from '@tablelit/testing/needs';
import { playMoves, startGame } from '@tablelit/testing/table-play';
import { expect, onTestFinished, test } from 'vitest';
import { digestCard, duel, host, open as openTable, roll, start } from '../../table/test/rig.ts';
import { connect } from '../src/connection.ts';
import { openDatabase } from '../src/database.ts';

const INSERT = 'INSERT INTO notes VALUES (?, ?)';
const newFile = () => join(scratchFolder(), 'a b?#.db');

function notes() {
  const connection = connect(':memory:', 'writer');
  connection.exec('CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)');
  return connection;
}

function open(file = newFile()) {
  const db = openDatabase(file, (notice) => expect.unreachable(notice));
  onTestFinished(() => db.close());
  return db;
}

function filled() {
  const db = open();
  db.transaction(() => Array.from({ length: 200 }, (_, index) => writeDocument(db, `${index}`, 'x'.repeat(200))));
  db.close();
  return db.file;
}

/** Runs SQL in another process, which then dies with its log not taken in. */
function crashAfter(file, sql) {
  const script = `new (require('libsql'))(process.argv[1]).exec(process.argv[2]); process.kill(process.pid, 'SIGKILL')`;
  return spawnSync(process.execPath, ['-e', script, file, sql], { encoding: 'utf8' });
}

function expectRefusedUntouched(file, message) {
  const before = digestCard(readCard(file));
  expect(() => open(file)).toThrow(message);
  expect(digestCard(readCard(file))).toEqual(before);
}

test('commits are synced through a write-ahead log, and a stop leaves one file', () => {
  const db = open();
  expect([db.number('PRAGMA journal_mode'), db.number('PRAGMA synchronous')]).toEqual(['wal', 2]);
  db.close();
  expect(readdirSync(dirname(db.file))).toEqual(['a b?#.db']);
});

test.each([true, undefined, 'cut\0here'])('%j is refused before libsql sees it', (value) => {
  expect(() => notes().all('SELECT ?', value)).toThrow(TypeError);
});

test('rows hold only their columns, and a failure does not haunt the next call', () => {
  const db = notes();
  db.run(INSERT, 1, 'one');
  expect(() => db.run(INSERT, 1, 'again')).toThrow();
  db.run(INSERT, 2, null);
  expect(db.all('SELECT * FROM notes WHERE id > ?', 1)).toStrictEqual([{ id: 2, text: null }]);
});

test('a full disk is named, undoes the whole transaction, and passes', () => {
  const db = notes();
  const write = () => db.transaction(() => [db.run(INSERT, 1, 'small'), db.run(INSERT, 2, 'x'.repeat(100_000))]);
  db.all('PRAGMA max_page_count = 4');
  expect(write).toThrow('The disk is full');
  expect(db.all('SELECT id FROM notes')).toEqual([]);
  db.all('PRAGMA max_page_count = 1000');
  write();
  expect(db.all('SELECT id FROM notes')).toHaveLength(2);
});

test('a database in use turns others away, through a backup too, until it is closed', async () => {
  const db = open();
  expect(() => open(db.file)).toThrow('in use by another process');
  for await (const bytes of db.copy()) expect(bytes.length % 4096).toBe(0);
  expect(crashAfter(db.file, 'DELETE FROM documents').stderr).toContain('database is locked');
  writeDocument(db, 'note', 'still ours');
  db.close();
  expect(readDocument(open(db.file), 'note')).toBe('still ours');
});

test.each(['DELETE', 'WAL'])('a newer schema is left untouched, written in %s mode', (mode) => {
  const file = filled();
  crashAfter(file, `PRAGMA journal_mode = ${mode}; PRAGMA user_version = 9`);
  expectRefusedUntouched(file, 'newer Tablelit');
});

test.each([
  ['overwritten at its start', (bytes) => bytes.fill(0x55, 0, 4096)],
  [
    'garbled in its schema',
    (bytes) => bytes.fill(0xff, bytes.indexOf('CREATE TABLE'), bytes.indexOf('CREATE TABLE') + 1),
  ],
  ['cut short', (bytes) => bytes.subarray(0, 3 * 4096)],
  ['not SQLite at all', () => Buffer.from('dear diary'.repeat(100))],
])('a file that is %s is left untouched', (_, damage) => {
  const file = filled();
  writeFileSync(file, damage(readFileSync(file)));
  expectRefusedUntouched(file, /is damaged.*tablelit restore/);
});

test('an empty file beside a full log is left untouched, and so is the log', () => {
  const file = filled();
  crashAfter(file, "PRAGMA journal_mode = WAL; DELETE FROM documents WHERE name = '0'");
  writeFileSync(file, '');
  expect(readCard(file).log.length).toBeGreaterThan(4096);
  expectRefusedUntouched(file, 'is damaged');
});

test("another program's database is left untouched", () => {
  const file = newFile();
  crashAfter(file, 'CREATE TABLE recipes (name)');
  expectRefusedUntouched(file, 'no Tablelit database');
});

test.each(['WAL', 'DELETE'])('a crash in %s mode keeps what was committed, and only that', (mode) => {
  const file = filled();
  const spill = "PRAGMA cache_size = 1; BEGIN; UPDATE documents SET body = replace(body, 'x', 'y')";
  crashAfter(file, `PRAGMA journal_mode = ${mode}; DELETE FROM documents WHERE name = '0'; ${spill}`);
  expect(open(file).select('documents', `WHERE body LIKE '"x%'`)).toHaveLength(199);
});

test('a folder that does not exist is named', () => {
  expect(() => open(join(scratchFolder(), 'none', 'a.db'))).toThrow('Check its folder');
});

test(
  'a finished game takes less than one and a half times its record, and gives it back',
  { timeout: 120_000 },
  async () => {
    const file = newFile();
    openTable(file).close();
    const empty = statSync(file).size;
    let table = openTable(file);
    const id = await startGame(table, ludo, 4);
    await playMoves(table, ludo, id, createRandom(1));
    await table.search({ limit: 1 });
    const { record } = await table.record(id);
    table.close();
    expect(statSync(file).size - empty).toBeLessThan(1.5 * JSON.stringify(record).length);

    table = openTable(file);
    const again = { id: 'move 0', action: record.actions[0] };
    expect(await table.submit(id, again, host)).toMatchObject({ revision: 1, events: { 0: { type: 'rolled' } } });
    expect((await table.record(id)).record).toEqual(record);
    await table.remove(id);
    expect([statSync(file).size, readCard(file).log.length]).toEqual([empty, 0]);
  },
);

test('a backup holds the moment that it began, though play and a deletion go on', async () => {
  const table = openTable(newFile());
  const [kept, gone] = [await start(duel, table), await start(duel, table)];
  await table.storage('bulk').write('x'.repeat(600_000));
  await kept.send(roll(0, 1));
  const parts = [];
  for await (const part of table.archive.copy()) {
    parts.push(part);
    await table.storage('bulk').write(`${parts.length}`.repeat(5_000_000));
    await kept.send(roll(parts.length % 2 ? 3 : 0, 1));
    await table.remove(gone.id);
  }
  expect(parts.length).toBeGreaterThan(2);
  const file = newFile();
  writeFileSync(file, Buffer.concat(parts));
  const copy = openTable(file);
  expect(await copy.list()).toMatchObject([{ id: gone.id }, { id: kept.id, revision: 1 }]);
  expect([copy.storage('bulk').read().length, await copy.archive.damage.list()]).toEqual([600_000, []]);
});
