import { statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';
import { MOST } from '../src/referee/failures.ts';
import { duel, open, roll, start } from './rig.ts';

function lower(limit, value) {
  const real = MOST[limit];
  MOST[limit] = value;
  onTestFinished(() => void (MOST[limit] = real));
}

test('a game at its longest takes no more actions, and can still be undone and saved', async () => {
  lower('actions', 2);
  const { table, id, send } = await start();
  await send(roll(0, 1));
  await send(roll(3, 1));
  expect((await send(roll(0, 1))).code).toBe('too-many-actions');
  expect((await table.archive.add('Long', (await table.record(id)).record)).ok).toBe(true);
  expect((await send({ undo: true })).ok).toBe(true);
});

test('a full table takes no more games or saves until one is deleted', async () => {
  lower('games', 1);
  lower('saves', 1);
  const { table, id } = await start();
  const { record } = await table.record(id);
  const { save } = await table.archive.add('One', record);
  expect((await table.archive.add('Two', record)).code).toBe('too-many-saves');
  expect((await table.create(duel)).code).toBe('too-many-games');
  expect((await table.archive.load(save.id)).code).toBe('too-many-games');
  await table.remove(id);
  expect((await table.archive.load(save.id)).ok).toBe(true);
});

test('only its owner can read the database and its log', async () => {
  const file = join(scratchFolder(), 'table.db');
  await start(duel, open(file));
  expect([file, `${file}-wal`].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});
