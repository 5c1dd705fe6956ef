import { phrase } from '@tablelit/messages';
import type { Player } from '@tablelit/protocol';
import { offer, Problem } from '@tablelit/web/parts';
import { ask } from '../board/line.ts';
import { openGame, type Game } from './open.ts';

/** Offers the game as it stands now, which may be further than the list shows. */
export async function download(game: Game, seats: readonly Player[]): Promise<void> {
  const { games } = await ask('games', { after: game.stream - 1 });
  const { contents } = await openGame(games.find(({ id }) => id === game.id) ?? game);
  if (!contents) throw new Problem(phrase('chip.game.damaged.all'));
  const { options, meta } = contents.record;
  const players = seats
    .filter(({ seat }) => options.seats.includes(seat))
    .map((player) => ({ ...player, ...meta?.players?.find(({ seat }) => seat === player.seat) }));
  // By this a computer knows it for the game that it also gets by cable.
  const board = { id: game.id, loaded: contents.loaded };
  const text = JSON.stringify({ ...contents.record, meta: { ...meta, players, board } });
  offer(new Blob([text, '\n'], { type: 'application/json' }), `ludo-${game.id.slice(0, 8)}.json`);
}
