import { expect, onTestFinished, test, vi } from 'vitest';
import { openPiBoard } from '../src/index.ts';
import { BUILT, runBoard, simulate } from './setup.ts';

const matrix = { rows: [4, 5, 6], columns: [22, 23, 24, 25] };
const bare = { matrix: { ...matrix, diodes: false } };

test.for([true, false])('finds each switch of a matrix alone (diodes: %s)', async (diodes) => {
  const hardware = { matrix: { ...matrix, diodes } };
  const pi = simulate(hardware, { permissionLagMs: 120 });
  const board = await runBoard(pi, hardware, BUILT);
  for (const id of matrix.rows.flatMap((_, row) => matrix.columns.map((_, column) => `r${row}c${column}`))) {
    pi.set(id, true);
    await board.hears(`${id} down`);
    pi.set(id, false);
    await board.hears(`${id} up`);
  }
});

test('without diodes, reports a ghost, presses nothing for it, and shorts no rows', async () => {
  const pi = simulate(bare);
  const board = await runBoard(pi, bare, BUILT);
  pi.set('r0c0', true);
  pi.set('r2c0', true);
  await board.hears('r0c0 down', 'r2c0 down');
  pi.set('r0c3', true);
  await expect.poll(() => board.status().message).toMatch(/Ghosting: r0c3 and r2c3 .*diode/);
  expect(board.status().state).toBe('limited');
  pi.set('r1c1', true);
  await board.hears('r1c1 down');

  for (const id of ['r0c3', 'r0c0', 'r2c0', 'r1c1']) pi.set(id, false);
  await expect.poll(() => board.status().state).toBe('ready');
  await board.hears('r0c0 up', 'r2c0 up', 'r1c1 up');
  expect(pi.hasShorted()).toBe(false);
});

test('the simulated Pi notices the short of a matrix that only claims diodes', async () => {
  const pi = simulate({ matrix }, { diodes: false });
  await runBoard(pi, { matrix }, BUILT);
  pi.set('r0c0', true);
  pi.set('r2c0', true);
  await expect.poll(pi.hasShorted).toBe(true);
});

test('ignores a switch that is held at start until it opens', async () => {
  const pi = simulate({ matrix });
  pi.set('r1c2', true);
  const board = await runBoard(pi, { matrix }, BUILT);
  expect(board.status()).toMatchObject({
    state: 'limited',
    message: expect.stringMatching(/Stuck.*r1c2/),
    values: { rest: { key: 'pi.stuck', values: { switches: ['r1c2'] } } },
  });
  pi.set('r0c2', true);
  await board.hears('r0c2 down');
  pi.set('r1c2', false);
  await expect.poll(() => board.status().state).toBe('ready');
  pi.set('r1c2', true);
  await board.hears('r1c2 down');
});

test('loses its presses when a pin is taken away, and then claims it again', async () => {
  const pi = simulate({ matrix });
  const board = await runBoard(pi, { matrix }, BUILT);
  pi.set('r1c1', true);
  await board.hears('r1c1 down');
  pi.unexport(22);
  await board.hears('r1c1 lost');
  pi.set('r1c1', false);
  await expect.poll(() => board.status().state).toBe('failed');
  await expect.poll(() => board.status().state).toBe('ready');
  pi.set('r0c0', true);
  await board.hears('r0c0 down');
});

test("scans from within the test's own process, as the thread takes the simulated Pi from its environment", async () => {
  const pi = simulate({ matrix });
  vi.stubEnv('NODE_OPTIONS', pi.env.NODE_OPTIONS);
  const board = openPiBoard({ matrix });
  vi.unstubAllEnvs();
  onTestFinished(board.close);
  const heard: string[] = [];
  board.health.watch(({ state }) => heard.push(state));
  board.switches.watch(({ id }) => heard.push(id));
  await expect.poll(() => heard).toEqual(['waiting', 'ready']);
  pi.set('r2c1', true);
  await expect.poll(() => heard.at(-1)).toBe('r2c1');
});
