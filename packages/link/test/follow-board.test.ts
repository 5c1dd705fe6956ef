import { followBoard } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import { openTable } from '@tablelit/sqlite';
import { tinyGame } from '@tablelit/testing/link/tiny-game';
import { expect, onTestFinished, test, vi } from 'vitest';

async function rig() {
  vi.useFakeTimers();
  const table = openTable({ file: ':memory:', games: { tiny: tinyGame('tiny') } });
  onTestFinished(() => {
    table.close();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  const create = async () => (await table.create({ game: 'tiny', options: {} })).id;
  return { table, create, id: await create(), states: [] };
}

test('a game that is slow to open holds nothing up, and the board has the settings meanwhile', async () => {
  const { table, id, states } = await rig();
  await table.configure({ brightness: 0.5 });
  const watch = (...given) => new Promise((resume) => setTimeout(resume, 1000)).then(() => table.watch(...given));
  const following = followBoard({ ...table, watch }, 'tiny', (state) => states.push(state));
  await vi.advanceTimersByTimeAsync(50);
  await following;
  expect(states).toMatchObject([{ id: null, isOpening: true, settings: { brightness: 0.5 } }]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(states).toMatchObject([{ id: null }, { id }]);
});

test('a deleted game leaves the board even if the one before it cannot be opened', async () => {
  const { table, create, id, states } = await rig();
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  const next = await create();
  const watch = async (game, ...rest) =>
    game === id ? { ok: false, message: 'Damaged.' } : table.watch(game, ...rest);
  const following = await followBoard({ ...table, watch }, 'tiny', (state) => states.push(state.id));
  await table.remove(next);
  await following.settled();
  expect(states).toEqual([next, null]);
  expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('Damaged.'));
});
