import { join } from 'node:path';
import { createRandom, games, ludo } from '@tablelit/core';
import { openTable } from '@tablelit/sqlite';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { duel, host, roll, start } from './rig.ts';

const LENGTH = 400;
const record = {
  format: 1,
  ...duel,
  actions: Array.from({ length: LENGTH }, (_, index) => roll(index % 2 ? 3 : 0, 1).action),
};

/** On this table's clock each action takes a millisecond, and nothing else takes any time. */
function slowTable(file = ':memory:') {
  let [now, longest, since] = [0, 0, 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const apply = (...values) => (now++, ludo.apply(...values));
  const table = openTable({ file, games: { ...games, ludo: { ...ludo, apply } }, random: createRandom(1) });
  const look = () => {
    [longest, since] = [Math.max(longest, now - since), now];
    next = setImmediate(look);
  };
  let next = setImmediate(look);
  onTestFinished(() => void [clearImmediate(next), table.close(), clock.mockRestore()]);
  return { table, spent: () => now, longestHold: () => Math.max(longest, now - since) };
}

test('nothing that plays a whole game again holds the table for long, however many do it at once', async () => {
  const file = join(scratchFolder(), 'tablelit.db');
  const first = slowTable(file);
  const { save } = await first.table.archive.add('Long', record);
  const { id } = await first.table.archive.load(save.id);
  first.table.close();
  expect([first.spent() >= 2 * LENGTH, first.longestHold() < 20]).toEqual([true, true]);

  const { table, spent, longestHold } = slowTable(file);
  const amend = { amend: { index: 0, ...roll(0, 2) } };
  const answers = await Promise.all([
    table.snapshot(id, []),
    table.history(id),
    table.moment(id, LENGTH),
    table.preview(id, amend),
    table.playOn(id, { step: LENGTH }),
    table.submit(id, { id: 'a', ...amend }, host),
    table.submit(id, { id: 'b', undo: true }, host),
    table.search({ limit: 1 }),
    table.archive.load(save.id),
  ]);
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  expect(spent()).toBeGreaterThanOrEqual(9 * LENGTH);
  expect(longestHold()).toBeLessThan(40);
});

test("a game's changes keep their order behind a slow one, while another game goes ahead", async () => {
  const { table } = slowTable();
  const { id } = await table.archive.load((await table.archive.add('Long', record)).save.id);
  const other = await start(duel, table);
  const order = [];
  const note = (name, promise) => promise.then((answer) => order.push([name, answer.revision ?? answer.code ?? 'ok']));
  await Promise.all([
    note('undo', table.submit(id, { id: 'a', undo: true }, host)),
    note('again', table.submit(id, { id: 'a', undo: true }, host)),
    note('roll', table.submit(id, { id: 'b', ...roll(3, 1) }, host)),
    note('delete', table.remove(id)),
    note('late', table.submit(id, { id: 'c', ...roll(0, 1) }, host)),
    note('other', other.send(roll(0, 1))),
  ]);
  expect(order).toEqual([
    ['other', 1],
    ['undo', 1],
    ['again', 1],
    ['roll', 2],
    ['delete', 'ok'],
    ['late', 'no-such-game'],
  ]);
});
