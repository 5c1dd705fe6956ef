import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@tablelit/core';
import { powerOn } from '@tablelit/testing/chip/board';
import { playByButton } from '@tablelit/testing/chip/player';
import { scratchFolder } from '@tablelit/testing/needs';

/** A flash with a game that was set aside, and then a short one for these seats that was played to its end. */
export async function playedFlash(seats) {
  const blank = powerOn();
  await blank.ask('follow', { settings: { pace: 100, rules: { tokenCount: 1 } } } as never);
  const board = powerOn({ flash: blank.flash });
  const random = createRandom(1);
  board.startGame([0, 3]);
  const aside = await playByButton(board, { random, pace: 100, until: 12 });
  board.press([0, 3], 3100);
  board.startGame(seats);
  const finished = await playByButton(board, { random, pace: 100 });
  const flash = join(scratchFolder(), 'flash.bin');
  writeFileSync(flash, board.flash.bytes);
  return { flash, aside, finished };
}
