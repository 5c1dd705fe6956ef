/** Plays games at a table, as its host. */
import type { Game, Random } from '@tablelit/core';
import type { Answer, Sender, Table } from '@tablelit/protocol';

export const HOST: Sender = { name: 'host', seats: 'host' };

export function must<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Error(answer.message);
  return answer;
}

/** Starts a game whose seats have names, and returns its id. */
export async function startGame(table: Table, game: Game, seats: number): Promise<string> {
  const options = game.forPlayers?.(seats) ?? game.example;
  const players = game.seats(game.setup(options)).map((seat) => ({ seat, name: `Player ${seat + 1}` }));
  return must(await table.create({ game: game.id, options, players })).id;
}

/** The game's strongest bot chooses the moves, until there have been so many or the game is over. */
export async function playMoves(table: Table, game: Game, id: string, random: Random, moves = Infinity): Promise<void> {
  const bot = game.bots.strong ?? game.bots.random;
  const seats = must(await table.snapshot(id, [])).snapshot.players.map(({ seat }) => seat);
  for (let made = 0; made < moves; made++) {
    const { view, actions, seat, result, revision } = must(await table.snapshot(id, seats)).snapshot;
    if (result) return;
    const action = bot(
      view,
      actions.filter((one) => one.seat === seat),
      random,
    );
    must(await table.submit(id, { id: `move ${revision}`, action }, HOST));
  }
}
