import { statSync } from 'node:fs';
import { join } from 'node:path';
import { catan, createRandom, ludo, molkky, type Game } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { must, playMoves, startGame } from '@tablelit/testing/table-play';
import type { Benchmark, Figure } from '../benchmark.ts';
import { countGames } from '../shared/stored-games.ts';

const GAMES = 30;
const KINDS: readonly (readonly [game: Game, seats: number])[] = [
  [ludo, 4],
  [ludo, 2],
  [catan, 4],
  [molkky, 4],
  [molkky, 2],
];

export const bytes: Benchmark = {
  name: 'bytes',
  summary: 'what a finished game takes on disk, against its record',
  programs: [],
  async run({ folder }) {
    const figures: Figure[] = [];
    for (const [game, seats] of KINDS)
      figures.push(...(await weigh(join(folder, `${game.id}-${seats}.db`), game, seats)));
    return figures;
  },
};

async function sizeAfter(file: string, work: (table: Table) => Promise<unknown>): Promise<number> {
  const table = openTable({ file, random: createRandom(1) });
  await work(table);
  table.close();
  await countGames(file);
  return statSync(file).size;
}

async function weigh(file: string, game: Game, seats: number): Promise<readonly Figure[]> {
  const random = createRandom(2);
  const ids: string[] = [];
  let records = 0;
  const empty = await sizeAfter(file, () => Promise.resolve());
  const full = await sizeAfter(file, async (table) => {
    while (ids.length < GAMES) {
      const id = await startGame(table, game, seats);
      await playMoves(table, game, id, random);
      records += JSON.stringify(must(await table.record(id)).record).length;
      ids.push(id);
    }
  });
  const left = await sizeAfter(file, (table) => Promise.all(ids.map(async (id) => must(await table.remove(id)))));
  const label = `${game.id}, ${seats} seats`;
  return [
    { label: `${label}: a game on disk`, value: (full - empty) / GAMES / 1000, unit: 'kB' },
    { label: `${label}: its record`, value: records / GAMES / 1000, unit: 'kB' },
    { label: `${label}: against its record`, value: (full - empty) / records, unit: '×', atMost: 1.5 },
    { label: `${label}: left after deleting them all`, value: (left - empty) / 1000, unit: 'kB', atMost: 0 },
  ];
}
