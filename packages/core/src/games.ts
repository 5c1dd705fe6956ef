import { catan } from './catan/index.ts';
import type { GameTypes } from './game.ts';
import { ludo } from './ludo/index.ts';
import { molkky } from './molkky/index.ts';
import { replayOf, type Replay } from './record.ts';

/** Every game, by id. */
export const games: { readonly ludo: typeof ludo; readonly catan: typeof catan; readonly molkky: typeof molkky } = {
  ludo,
  catan,
  molkky,
};

export const replay: Replay = /* @__PURE__ */ replayOf<GameTypes>(games);
