import type { CatanBoard, CatanOptions, CatanView } from '@tablelit/core';

/** The first numbers of each board's spiral, which runs down the left coast and then along the bottom. */
const SPIRALS = { standard: [5, 2, 6, 3, 8, 10, 9], extended: [2, 5, 4, 6, 3, 9, 8, 11, 11] };

/** A game keeps its board, and not how that was dealt. */
function followsSpiral({ tiles }: CatanBoard, spiral: readonly number[]): boolean {
  const coast = tiles.filter(({ r }, index) => r !== tiles[index - 1]?.r || r === tiles.at(-1)?.r);
  return coast.flatMap(({ number }) => number ?? []).every((number, index) => number === spiral[index]);
}

/** With real cards, the board stays as it lies and the same player starts. Otherwise a dealt board is dealt afresh. */
export function again({ players, first, mode, board, rules }: CatanView): CatanOptions {
  const options = { players: players.length, mode, board, rules };
  if (mode === 'tabletop') return { ...options, first };
  if (board.name !== 'standard' && board.name !== 'extended') return options;
  return { ...options, board: board.name, tokens: followsSpiral(board, SPIRALS[board.name]) ? 'spiral' : 'shuffled' };
}
