import type { Welcome } from '@tablelit/protocol';
import { SCREENS } from './games.ts';

/** How to say that a game has the board, or nothing where there is no board to have. */
export function onBoardWords(boards: Welcome['boards'], game: string): string | undefined {
  const [screens, board] = [SCREENS.get(game), boards[game]];
  return screens && board && (screens.DrawnBoard || board.hardware.length > 0) ? screens.onBoard : undefined;
}
