/** A database of many finished games, each with its whole journal. */
import { createHash } from 'node:crypto';
import { createRandom, games } from '@tablelit/core';
import { atOnce } from '@tablelit/runtime';
import { openDatabase, openTable } from '@tablelit/sqlite';
import { createRegistry, createStore, packGame } from '@tablelit/table/storage';
import { must, playMoves, startGame } from '@tablelit/testing/table-play';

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

  const db = openDatabase(file);
  const store = createStore(db);
  const people = createRegistry(db);
  function someone() {
    const name = `Player ${Math.floor(random() * NAMES)}`;
    return { name, person: (people.named(name)[0] ?? people.add({ name, color: '#e60000' })).id };
  }
  const journals = played.flatMap((id) => atOnce(store.load(id)) ?? []);
  for (let stored = played.length; stored < count; stored += played.length) {
    db.transaction(() => {
      for (const { header, ...journal } of journals.slice(0, count - stored)) {
        const id = createHash('sha256').update(`${header.id} ${stored}`).digest('hex').slice(0, 16);
        const players = header.players.map((player) => ({ ...player, ...someone() }));
        store.addGame(atOnce(packGame(db.codec, { ...journal, header: { ...header, id, players } })));
      }
    });
  }
  db.close();
}

/** Has the table count every game, without the rests that it takes in the background. */
export async function countGames(file: string): Promise<void> {
  const table = openTable({ file });
  while (must(await table.search({ limit: 1 })).page.uncounted > 0);
  table.close();
}
