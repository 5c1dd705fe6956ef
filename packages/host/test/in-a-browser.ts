/** What a browser's worker would run: a table, its stations and a host, with pages joined by plain calls. */
import { createRandom, games } from '@tablelit/core';
import { ourGames } from '@tablelit/games';
import { createDatabase, createTable } from '@tablelit/table';
import { openHost } from '../src/index.ts';

export async function open(connection) {
  const clock = {
    now: () => new Date(),
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  };
  const table = createTable({ database: createDatabase(connection), clock, random: createRandom(1), games });
  return { table, host: await openHost({ table, modules: ourGames, hostKey: 'the-host-key' }) };
}
