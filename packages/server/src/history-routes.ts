import { Readable } from 'node:stream';
import type { GameSummary } from '@tablelit/core';
import type { TableClient } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { mayWatch } from './access.ts';
import { parseBody } from './body.ts';
import { accepted, HttpError } from './errors.ts';
import type { Keys } from './keys.ts';
import { jsonParts } from './long-json.ts';
import { FOR_ANY_PERSON, type ById } from './routes.ts';

const text = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/, 'expected text')
  .optional();
const count = z.coerce.number().int().min(1);
const limit = count.max(500).default(50);
const since = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());

const listQuery = z.object({ game: text, since: since.optional(), recent: count.max(500).optional() });
const searchQuery = z.object({ words: text, game: text });
const pageQuery = searchQuery.extend({ limit, before: count.optional() });
const leaderboardQuery = z.object({ words: text, limit });

export function addHistoryRoutes(api: FastifyInstance, table: TableClient, keys: Keys): void {
  const { chronicle } = table;

  /** The newest games, and however old they are, those that a board or a key still has. */
  async function recentGames(most: number): Promise<readonly GameSummary[]> {
    const onBoards = await Promise.all(Object.keys(await table.catalogue()).map((game) => table.onBoard(game)));
    const ids = [...onBoards, ...keys.list().map((key) => ('game' in key ? key.game : undefined))];
    const selections = [{ limit: most }, { over: false, limit: most }, { ids: ids.filter((id) => id !== undefined) }];
    const lists = await Promise.all(selections.map((selection) => table.list(selection)));
    // The table knows their order, and their times do not: a clock can be set back.
    return table.list({ ids: lists.flat().map(({ id }) => id), described: true });
  }

  api.get('/games', FOR_ANY_PERSON, async ({ holder, query }) => {
    const { recent, game, since } = parseBody(listQuery, query);
    const ids = 'game' in holder && holder.game !== undefined ? [holder.game] : undefined;
    const games = await (recent && !ids ? recentGames(recent) : table.list({ ids, game, since }));
    // A linked board lists its host's few games whatever is asked for.
    return games.filter(
      (one) => mayWatch(holder, one.id) && one.game === (game ?? one.game) && one.startedAt >= (since ?? ''),
    );
  });

  api.delete<ById>('/games/:id', async ({ params }, reply) => {
    await accepted(chronicle.remove(params.id));
    return reply.code(204).send();
  });

  api.get('/history', async ({ query }) => (await accepted(chronicle.search(parseBody(pageQuery, query)))).page);

  api.get('/history/export', ({ query }, reply) =>
    reply.type('application/json').send(Readable.from(asJsonList(chronicle.export(parseBody(searchQuery, query))))),
  );

  api.get<{ Params: { game: string } }>('/leaderboards/:game', FOR_ANY_PERSON, async ({ holder, params, query }) => {
    if ('game' in holder && holder.game !== undefined) {
      throw new HttpError(403, 'not-your-game', 'Your key is for one game, and a leaderboard tells of them all.');
    }
    return (await accepted(chronicle.leaderboard(params.game, parseBody(leaderboardQuery, query)))).leaderboard;
  });
}

/** A line each, so that no more than one is in memory. */
async function* asJsonList(items: AsyncIterable<object>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const item of items) {
    yield `${separator}\n`;
    yield* jsonParts(item);
    separator = ',';
  }
  yield '\n]\n';
}
