import { randomBytes } from 'node:crypto';
import {
  closeSync,
  copyFileSync,
  cpSync,
  openSync,
  statSync,
  writeSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { catan, createRandom, ludo } from '@tablelit/core';
import { log } from '@tablelit/runtime';
import { fillCards, readCard, runTrials, tryCard, writeCard } from '@tablelit/testing/bad-card';
import { scratchFolder } from '@tablelit/testing/needs';
import { playMoves, startGame } from '@tablelit/testing/table-play';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { digest, digestCard, duel, open, roll, start } from '../../table/test/rig.ts';
import { backUpDatabase, restoreDatabase } from '../src/index.ts';

const PAGE = 4096;
const newFile = () => join(scratchFolder(), 'tablelit.db');
const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 4, at, at + 1);
const kept = (file) =>
  readdirSync(dirname(file))
    .filter((name) => /damaged|replaced/.test(name))
    .map((name) => join(dirname(file), name));
let printed;

beforeEach(() => {
  printed = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  return () => printed.mockRestore();
});

/** A game of so many moves, as a kill leaves it. */
async function killedAfter(moves) {
  const file = newFile();
  const game = await start(duel, open(file));
  await game.table.storage('keys').write(['a key']);
  for (let made = 0; made < moves; made++) await game.send(roll(made % 2 ? 3 : 0, 1));
  return { ...game, file, card: readCard(file) };
}

test('no damaged page or flipped bit changes anything in silence', { timeout: 240_000 }, async () => {
  const outcomes = (await runTrials(scratchFolder(), 90)).map(({ outcome }) => outcome);
  expect(outcomes).not.toContain('silent');
  expect(outcomes).toEqual(expect.arrayContaining(['harmless', 'mended', 'reported']));
});

test(
  'the trials do see a silent loss: a log that is emptied where nothing notes its length',
  { timeout: 120_000 },
  async () => {
    const folder = scratchFolder();
    const { killed, contents } = await fillCards(folder);
    expect(await tryCard(folder, killed, contents)).toMatchObject({ outcome: 'harmless' });
    expect(await tryCard(folder, { ...killed, log: Buffer.alloc(0) }, contents)).toMatchObject({ outcome: 'silent' });
  },
);

describe('a damaged log', () => {
  test.each([
    ['header', 17],
    ["first frame's header", 32 + 9],
    ['first frame', 32 + 24 + 2000],
  ])('loses none of 120 moves to a bit in its %s, is reported, and is kept', async (_, at) => {
    const { id, card } = await killedAfter(120);
    const spoilt = { ...card, log: flipped(card.log, at) };
    const file = writeCard(newFile(), spoilt);
    const table = open(file);
    expect((await table.snapshot(id, [])).snapshot.revision).toBe(120);
    expect(printed.mock.calls).toEqual([[expect.stringContaining(`is kept as ${kept(file)[0]}.`)]]);
    expect(digestCard(readCard(kept(file)[0]))).toEqual(digestCard(spoilt));
  });

  test('loses only the last move to a bit in its last frame, and says so at each start until that is accepted', async () => {
    const { id, card } = await killedAfter(10);
    const file = writeCard(newFile(), { ...card, log: flipped(card.log, card.log.length - 1) });
    open(file).close();
    const table = open(file);
    expect((await table.snapshot(id, [])).snapshot.revision).toBe(9);
    expect(printed.mock.calls).toEqual(Array(2).fill([expect.stringContaining('the last move')]));
    await table.archive.damage.accept();
    table.close();
    expect([await open(file).archive.damage.list(), printed.mock.calls.length]).toEqual([[], 2]);
  });

  test('is not seen in frames that an earlier round of the log left, or in half a frame', async () => {
    const { id, card } = await killedAfter(600);
    expect(card.log.readUInt32BE(12)).toBeGreaterThan(0);
    const table = open(writeCard(newFile(), { ...card, log: Buffer.concat([card.log, Buffer.alloc(2000, 1)]) }));
    expect([(await table.snapshot(id, [])).snapshot.revision, await table.archive.damage.list()]).toEqual([600, []]);
  });

  test.each([
    ['cut short', (log) => log.subarray(0, log.length / 2)],
    ['emptied', () => Buffer.alloc(0)],
    ['gone', () => undefined],
  ])('is reported if it is %s', async (_, spoil) => {
    const { file } = await killedAfter(20);
    const copy = newFile();
    cpSync(dirname(file), dirname(copy), { recursive: true });
    const log = spoil(readFileSync(`${copy}-wal`));
    if (log) writeFileSync(`${copy}-wal`, log);
    else rmSync(`${copy}-wal`);
    expect(await open(copy).archive.damage.list()).toEqual([expect.stringContaining('may be missing')]);
  });

  test('cannot bring back what was revoked', async () => {
    const file = newFile();
    const table = open(file);
    await table.storage('keys').write(['a key']);
    await table.storage('keys').write([], { revokes: true });
    expect(
      open(writeCard(newFile(), { ...readCard(file), log: Buffer.alloc(0) }))
        .storage('keys')
        .read(),
    ).toEqual([]);
  });
});

describe.each([
  ['small', 0],
  ['large', 4_000_000],
])('a zeroed page of one game in a %s database', (_, bulk) => {
  /** Three games. The page is the last that the middle one's moves are on. */
  async function spoilt() {
    const [file, random] = [newFile(), createRandom(1)];
    let table = open(file);
    await table.storage('bulk').write(randomBytes(bulk / 2).toString('hex'));
    const ids = [await startGame(table, catan, 2), await startGame(table, ludo, 4), await startGame(table, ludo, 2)];
    await playMoves(table, catan, ids[0], random, 40);
    await playMoves(table, ludo, ids[1], random, 260);
    await playMoves(table, ludo, ids[2], random, 40);
    table.close();
    const before = readFileSync(file);
    table = open(file);
    await playMoves(table, ludo, ids[1], random, 1);
    const records = await Promise.all(ids.map(async (id) => (await table.record(id)).record));
    table.close();
    const bytes = readFileSync(file);
    const isNew = (at) => !bytes.subarray(at, at + PAGE).equals(before.subarray(at, at + PAGE));
    const at = Array.from({ length: bytes.length / PAGE }, (_, page) => page * PAGE).findLast(isNew);
    writeFileSync(file, bytes.fill(0, at, at + PAGE));
    return { file, ids, records };
  }

  test('costs that game alone, which is named, exported and deleted', { timeout: 120_000 }, async () => {
    const { file, ids, records } = await spoilt();
    const table = open(file);
    const named = expect.stringContaining(`The ludo game ${ids[1]} (Player 1, Player 2`);
    expect(await table.leaderboard('ludo', { limit: 5 })).toMatchObject({ ok: true });
    expect(await table.snapshot(ids[1], [])).toMatchObject({ kind: 'storage', code: 'damaged', message: named });
    expect(await table.archive.damage.list()).toEqual([expect.stringContaining(kept(file)[0]), named]);
    expect((await table.search({ limit: 5 })).page.games.map(({ damaged }) => damaged)).toEqual([
      undefined,
      true,
      undefined,
    ]);
    const exported = [];
    for await (const { record } of table.export({})) exported.unshift(record);
    expect(exported).toEqual(
      records.with(1, { ...records[1], actions: records[1].actions.slice(0, exported[1].actions.length) }),
    );
    expect(await table.archive.backup(newFile())).toEqual({ ok: true });
    expect(await table.remove(ids[1])).toEqual({ ok: true });
  });

  test('leaves the rest of that game to be played on, once the host accepts', { timeout: 120_000 }, async () => {
    const { file, ids, records } = await spoilt();
    const backup = newFile();
    expect(await backUpDatabase(file, backup)).toEqual([
      expect.stringContaining(file),
      expect.stringContaining(ids[1]),
    ]);
    await restoreDatabase(backup, file);
    const table = open(file);
    expect(await table.snapshot(ids[1], [])).toMatchObject({ code: 'damaged' });
    await table.archive.damage.accept();
    const { actions } = (await table.record(ids[1])).record;
    expect([actions.length > 250, actions]).toEqual([true, records[1].actions.slice(0, actions.length)]);
    expect((await table.snapshot(ids[1], [])).snapshot.revision).toBeGreaterThan(261);
    await playMoves(table, ludo, ids[1], createRandom(2), 5);
  });
});

test('those who watch a game that is found damaged in play hear of it again once the loss is accepted', async () => {
  const file = newFile();
  const { table, id, send } = await start(duel, open(file));
  for (let made = 0; made < 100; made++) await send(roll(made % 2 ? 3 : 0, 1));
  const seen = [];
  await table.watch(id, [], ({ cause, revision }) => seen.push([cause, revision]));
  await table.storage('keys').write([], { revokes: true });
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(PAGE), 0, PAGE, statSync(file).size - PAGE);
  closeSync(descriptor);
  // It takes this much to push the sound page out of SQLite's cache.
  await table.storage('bulk').write('x'.repeat(5_000_000));
  await table.archive.backup(newFile());
  expect(await table.snapshot(id, [])).toMatchObject({ code: 'damaged' });
  await table.archive.damage.accept();
  await send(roll((await table.snapshot(id, [])).snapshot.view.turn, 1));
  expect(seen).toEqual([
    ['action', 100],
    ['rollback', 101],
    ['action', 102],
  ]);
});

describe('restoring', () => {
  async function backedUp() {
    const { table, id, send } = await killedAfter(4);
    const backup = newFile();
    await table.archive.backup(backup);
    await send(roll(0, 1));
    return { table, id, backup };
  }

  test('keeps what it replaces, log and all, and notes for stored JSON what stood there', async () => {
    const { backup, id } = await backedUp();
    const other = await killedAfter(2);
    const [file, bytes] = [writeCard(newFile(), other.card), readFileSync(backup)];
    const replaced = await restoreDatabase(backup, file);
    expect([digestCard(readCard(replaced)), digest(readFileSync(backup))]).toEqual([
      digestCard(other.card),
      digest(bytes),
    ]);
    let table = open(file);
    expect([await table.list(), await table.archive.damage.list()]).toMatchObject([[{ id, revision: 4 }], []]);
    table.close();
    table = open(file);
    expect(table.storage('keys').replaced()).toEqual({ body: ['a key'] });
    await table.storage('keys').write([]);
    expect(table.storage('keys').replaced()).toBeUndefined();
  });

  test('twice does not let a backup vouch for itself', async () => {
    const [{ backup }, file] = [await backedUp(), newFile()];
    expect(await restoreDatabase(backup, file)).toBeUndefined();
    await restoreDatabase(backup, file);
    expect(open(file).storage('keys').replaced()).toEqual({});
  });

  test('changes nothing if the backup is damaged, or the table is running', async () => {
    const { backup } = await backedUp();
    const file = newFile();
    const table = open(file);
    await expect(restoreDatabase(backup, file)).rejects.toMatchObject({ code: 'in-use' });
    table.close();
    const bytes = readFileSync(backup);
    for (const spoilt of [flipped(bytes, bytes.indexOf('a key')), bytes.subarray(0, 2 * PAGE), '']) {
      writeFileSync(backup, spoilt);
      await expect(restoreDatabase(backup, file)).rejects.toMatchObject({ code: 'damaged' });
    }
    expect(readdirSync(dirname(file))).toEqual(['tablelit.db']);
  });

  test('by hand, beside the log of a crash, opens the backup and keeps the log', async () => {
    const { backup, id } = await backedUp();
    const { card } = await killedAfter(20);
    const file = writeCard(newFile(), { database: readFileSync(backup), log: card.log });
    const table = open(file);
    expect([await table.list(), table.storage('keys').replaced()]).toMatchObject([[{ id, revision: 4 }], {}]);
    expect(digest(readFileSync(kept(file)[0]))).toEqual(digest(card.log));
  });

  test.each([['before'], ['after']])(
    'is finished at the next start, after a crash %s the old file was moved',
    async (when) => {
      const { backup, id } = await backedUp();
      const file = writeCard(newFile(), (await killedAfter(2)).card);
      copyFileSync(backup, `${file}.next`);
      if (when === 'after') renameSync(file, `${file}.replaced-then`);
      expect(await open(file).list()).toMatchObject([{ id, revision: 4 }]);
      expect([kept(file).length, existsSync(`${file}.next`)]).toEqual([2, false]);
    },
  );
});
