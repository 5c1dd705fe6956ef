import type { Seat } from '@tablelit/core';
import type { Caller, GameSummary, Started, Table } from '@tablelit/protocol';
import { z } from 'zod';
import { mayWatch, requireSeats, senderOf } from '../access.ts';
import { accepted, done, parse, refusal } from '../errors.ts';
import type { Keys } from '../keys.ts';
import type { Handlers, Under } from './route.ts';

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

export async function started(pending: Promise<Started>): Promise<{ id: string; revision: number }> {
  const { id, revision } = await accepted(pending);
  return { id, revision };
}

function parseSeat(given: unknown): Seat {
  if (!Array.isArray(given) && /^\d{1,3}$/.test(String(given))) return Number(given);
  throw refusal('malformed', 'host.malformed.seat');
}

function ownSeat(caller: Caller, id: string, given: unknown): Seat {
  const seat = parseSeat(given);
  requireSeats(caller, id, [seat]);
  return seat;
}

export function gameRoutes(
  table: Table,
  keys: Keys,
): Handlers<Under<'games' | 'settings' | 'history' | 'leaderboards'>> {
  /** The newest games, and however old they are, those that a board or a key still has. */
  async function recentGames(most: number): Promise<readonly GameSummary[]> {
    const onBoards = await Promise.all(Object.keys(await table.catalogue()).map((game) => table.onBoard(game)));
    const ids = [...onBoards, ...keys.list().map((key) => ('game' in key ? key.game : undefined))];
    const selections = [{ limit: most }, { over: false, limit: most }, { ids: ids.filter((id) => id !== undefined) }];
    const lists = await Promise.all(selections.map((selection) => table.list(selection)));
    // The table knows their order, and their times do not: a clock can be set back.
    return table.list({ ids: lists.flat().map(({ id }) => id), described: true });
  }

  return {
    'GET /games': {
      forAnyone: true,
      async handle({ query = {} }, caller) {
        const { recent, game, since } = parse(listQuery, query);
        const ids = 'game' in caller && caller.game !== undefined ? [caller.game] : undefined;
        const games = await (recent && !ids ? recentGames(recent) : table.list({ ids, game, since }));
        // A linked board lists its host's few games whatever is asked for.
        return games.filter(
          (one) => mayWatch(caller, one.id) && one.game === (game ?? one.game) && one.startedAt >= (since ?? ''),
        );
      },
    },
    'POST /games': { creates: true, handle: ({ body }) => started(table.create(body)) },
    'GET /games/:id': {
      forAnyone: true,
      async handle({ id, query }, caller) {
        const seats = query?.seat === undefined ? [] : [parseSeat(query.seat)];
        requireSeats(caller, id, seats);
        const { snapshot } = await accepted(table.snapshot(id, seats));
        if (seats.every((seat) => snapshot.players.some((player) => player.seat === seat))) return snapshot;
        throw refusal('missing', 'host.unknown-seat');
      },
    },
    'DELETE /games/:id': { handle: ({ id }) => done(table.remove(id)) },
    'POST /games/:id/commands': {
      forAnyone: true,
      isCommand: true,
      async handle({ id, body }, caller) {
        const { revision, events, dropped } = await accepted(table.submit(id, body, senderOf(caller, id)));
        return { revision, events, dropped };
      },
    },
    'GET /games/:id/history': {
      forAnyone: true,
      async handle({ id }, caller) {
        requireSeats(caller, id, []);
        return (await accepted(table.history(id))).history;
      },
    },
    'GET /games/:id/hint': {
      forAnyone: true,
      handle: async ({ id, query }, caller) => (await accepted(table.hint(id, ownSeat(caller, id, query.seat)))).hint,
    },
    'GET /games/:id/steps/:step': {
      forAnyone: true,
      async handle({ id, step }, caller) {
        requireSeats(caller, id, []);
        if (!/^\d{1,9}$/.test(step)) throw refusal('malformed', 'host.malformed.step');
        return (await accepted(table.moment(id, Number(step)))).moment;
      },
    },
    'POST /games/:id/rematch': { creates: true, handle: ({ id, body }) => started(table.rematch(id, body)) },
    'POST /games/:id/play-on': { creates: true, handle: ({ id, body }) => started(table.playOn(id, body)) },
    'POST /games/:id/preview': { handle: async ({ id, body }) => (await accepted(table.preview(id, body))).preview },
    'GET /games/:id/record': { handle: async ({ id }) => (await accepted(table.record(id))).record },
    'PATCH /games/:id/players/:seat': {
      forAnyone: true,
      isCommand: true,
      handle: ({ id, seat, body }, caller) =>
        done(table.setPlayer(id, ownSeat(caller, id, seat), body, senderOf(caller, id))),
    },
    'POST /games/:id/board': { handle: ({ id }) => done(table.putOnBoard(id)) },

    'GET /settings': { forAnyone: true, handle: () => table.settings() },
    'PATCH /settings': { handle: async ({ body }) => (await accepted(table.configure(body))).settings },

    'GET /history': { handle: async ({ query = {} }) => (await accepted(table.search(parse(pageQuery, query)))).page },
    'GET /history/export': { handle: ({ query = {} }) => table.export(parse(searchQuery, query)) },
    'GET /leaderboards/:game': {
      forAnyone: true,
      async handle({ game, query = {} }, caller) {
        if ('game' in caller && caller.game !== undefined) throw refusal('forbidden', 'host.not-your-game.leaderboard');
        return (await accepted(table.leaderboard(game, parse(leaderboardQuery, query)))).leaderboard;
      },
    },
  };
}
