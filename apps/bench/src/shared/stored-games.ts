/** A database of many finished games, each with its whole journal. */
import { createHash } from 'node:crypto';
import { createRandom, games } from '@tablelit/core';
import { atOnce } from '@tablelit/runtime';
import { openTable } from '@tablelit/sqlite';
import { must, playMoves, startGame } from '@tablelit/testing/table-play';
import { packGame } from '../../../../packages/table/src/storage/contents.ts';
import { openStore } from '../../../../packages/table/src/store.ts';

const SEATS = [2, 3, 4];
const NAMES = 300;

/** A few games are played, and the rest are copies under other names. The table then counts each for itself. */
export async function storeGames(file: string, count: number): Promise<void> {
  const random = createRandom(1);
  const table = openTable({ file, random });
  const played: string[] = [];
  for (const seats of SEATS) {
    for (const game of Object.values(games)) {
      const id = await startGame(table, game, seats);
      await playMoves(table, game, id, random);
      played.push(id);
    }
  }
  table.close();

  const store = openStore(file);
  const journals = played.flatMap((id) => atOnce(store.load(id)) ?? []);
  for (let stored = played.length; stored < count; stored += played.length) {
    store.transaction(() => {
      for (const { cover, ...journal } of journals.slice(0, count - stored)) {
        const id = createHash('sha256').update(`${cover.id} ${stored}`).digest('hex').slice(0, 16);
        const players = cover.players.map((player) => ({ ...player, name: `Player ${Math.floor(random() * NAMES)}` }));
        store.addGame(atOnce(packGame({ ...journal, cover: { ...cover, id, players } })));
      }
    });
  }
  store.close();
}

/** Has the table count every game, without the rests that it takes in the background. */
export async function countGames(file: string): Promise<void> {
  const table = openTable({ file });
  while (must(await table.search({ limit: 1 })).page.uncounted > 0);
  table.close();
}
