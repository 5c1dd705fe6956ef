import { createRandom } from '@tablelit/core';
import type { RunOptions } from '@tablelit/testing/command';
import type { Benchmark, Context } from '../benchmark.ts';
import { BOARD_PROGRAMS, plugBoard } from '../shared/board.ts';
import { request, runLudo } from '../shared/command.ts';
import { spinningPictures, type LudoSnapshot } from '../shared/foresee.ts';
import { createGame, play } from '../shared/http-game.ts';
import { percentile } from '../shared/percentile.ts';
import { waitFor } from '../shared/time.ts';

export const STARTS = 10;
const STORED_ACTIONS = 500;

export const start: Benchmark = {
  name: 'start',
  summary: 'from spawn until HTTP answers and the board shows a stored game',
  programs: BOARD_PROGRAMS,
  async run(context) {
    const stored = await storeGame(context);
    const times: number[] = [];
    while (times.length < STARTS) times.push(await timeStart(context, stored));
    return [
      { label: `Ready, median of ${STARTS}`, value: percentile(times, 50), unit: 's', atMost: 1.5 },
      { label: `Ready, worst of ${STARTS}`, value: percentile(times, 100), unit: 's', atMost: 1.5 },
    ];
  },
};

/** It stops at a roll, where the board has only six pictures to show. */
export async function storeGame(context: Context, options?: RunOptions): Promise<LudoSnapshot> {
  const table = await runLudo(context, undefined, options);
  const game = await createGame(table, [0, 1, 2, 3, 4, 5]);
  const random = createRandom(1);
  while (game.answered.length < STORED_ACTIONS || game.view().phase !== 'roll') {
    await play(table, game, game.choose(random));
  }
  const snapshot = await request<LudoSnapshot>(table, 'GET', game.path);
  await table.stop();
  return snapshot;
}

/** In seconds. */
export async function timeStart(context: Context, stored: LudoSnapshot, options?: RunOptions): Promise<number> {
  const board = await plugBoard(context);
  const pictures = spinningPictures(stored);
  let shownAt = Infinity;
  board.onShow((pixels, at) => {
    if (pictures.includes(pixels.join())) shownAt = Math.min(shownAt, at);
  });

  const spawnedAt = performance.now();
  const table = await runLudo(context, board, options);
  const { revision } = await request<LudoSnapshot>(table, 'GET', `/games/${stored.id}`);
  const answeredAt = performance.now();
  if (revision !== stored.revision) throw new Error(`The game resumed at ${revision}, not ${stored.revision}.`);
  await waitFor('the board to show the stored game', () => shownAt < Infinity);

  await table.stop();
  await board.close();
  return (Math.max(answeredAt, shownAt) - spawnedAt) / 1000;
}
