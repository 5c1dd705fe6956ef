import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '@tablelit/core';
import type { RunningTable } from '@tablelit/testing/command';
import type { Benchmark } from '../benchmark.ts';
import { BOARD_PROGRAMS, plugBoard } from '../shared/board.ts';
import { boardConnected, runLudo } from '../shared/command.ts';
import { createGame, play } from '../shared/http-game.ts';
import { residentMb } from '../shared/proc.ts';

const IDLE_SECONDS = 15;
const GAMES = [
  [0, 3],
  [0, 2, 3, 5],
  [0, 1, 2, 3, 4, 5],
];
/** Long enough for each action's frame to go down the wire. */
const PAUSE_MS = 10;

export const memory: Benchmark = {
  name: 'memory',
  summary: 'what the command keeps resident, idle and in play',
  programs: BOARD_PROGRAMS,
  async run(context) {
    const board = await plugBoard(context);
    const table = await runLudo(context, board);
    const idle = await idleMb(table);

    const random = createRandom(1);
    let [actions, frames] = [0, 0];
    board.onShow(() => frames++);
    for (const seats of GAMES) {
      const game = await createGame(table, seats);
      for (; game.view().phase !== 'over'; actions++) {
        await play(table, game, game.choose(random));
        await sleep(PAUSE_MS);
      }
    }
    if (frames < actions / 2) throw new Error(`The board showed only ${frames} frames for ${actions} actions.`);
    return [
      { label: 'Idle, with the board connected', value: idle, unit: 'MB', atMost: 90 },
      { label: `Peak over ${GAMES.length} whole games`, value: residentMb(table.child).peak, unit: 'MB', atMost: 150 },
      { label: 'Actions played', value: actions },
    ];
  },
};

/** The most that a table keeps resident while nothing happens, from the moment that its board connects. */
export async function idleMb(table: RunningTable): Promise<number> {
  await boardConnected(table);
  let idle = 0;
  for (let second = 0; second < IDLE_SECONDS; second++) {
    await sleep(1000);
    idle = Math.max(idle, residentMb(table.child).now);
  }
  return idle;
}
