import type { Seat } from '@tablelit/core';
import {
  seatsOfKey,
  seesAll,
  type Caller,
  type GameSummary,
  type Selection,
  type Started,
  type Table,
} from '@tablelit/protocol';
import { z } from 'zod';
import { requireHost, requireOwnName, requireSeats, senderOf } from '../access.ts';
import { accepted, done, parse, refusal } from '../errors.ts';
import { follow } from '../following.ts';
import type { Keys } from '../keys.ts';
import type { Handlers, Under } from './route.ts';

const text = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/, 'expected text')
  .optional();
const count = z.coerce.number().int().min(1);
const limit = count.max(500).default(50);
const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

const listQuery = z.object({ game: text, since: time.optional(), recent: count.max(500).optional() });
const searchQuery = z.object({ words: text, game: text });
const pageQuery = searchQuery.extend({ limit, before: count.optional() });
const leaderboardQuery = z
  .object({ words: text, limit, since: time.optional(), until: time.optional() })
  .transform(({ since, until, ...query }) => ({
    ...query,
    period: (since ?? until) === undefined ? undefined : { since: since ?? '0000', until: until ?? '9999' },
  }));

export async function started(pending: Promise<Started>): Promise<{ id: string; revision: number }> {
  const { id, revision } = await accepted(pending);
  return { id, revision };
}

function parseSeat(given: unknown): Seat {
  if (!Array.isArray(given) && /^\d{1,3}$/.test(String(given))) return Number(given);
  throw refusal('malformed', 'host.malformed.seat');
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

  /** A phone's list has its people's games, and any that it may watch meanwhile. */
  async function gamesOf(caller: Caller, selection: Selection): Promise<readonly GameSummary[]> {
    if (caller.role === 'spectator' && caller.board !== undefined) {
      return (await table.list({ ...selection, game: caller.board })).filter(({ game }) => game === caller.board);
    }
    const { game, next } = await follow(table, caller, await table.recent());
    const own =
      caller.role === 'seat' && caller.people ? await table.list({ ...selection, people: caller.people }) : [];
    const ids = [game?.id, next?.id, ...own.map((one) => (seatsOfKey(caller, one).length > 0 ? one.id : undefined))];
    const listed = await table.list({ ids: ids.filter((id) => id !== undefined), described: selection.described });
    return listed.filter(({ id }) => ids.includes(id));
  }

  return {
    'GET /games': {
      forAnyone: true,
      async handle({ query = {} }, caller) {
        const { recent, game, since } = parse(listQuery, query);
        const games = await (!seesAll(caller)
          ? gamesOf(caller, { game, since, limit: recent, described: recent !== undefined })
          : recent
            ? recentGames(recent)
            : table.list({ game, since }));
        // A linked board lists its host's few games whatever is asked for.
        return games.filter((one) => one.game === (game ?? one.game) && one.startedAt >= (since ?? ''));
      },
    },
    'POST /games': { creates: true, handle: ({ body }) => started(table.create(body)) },
    'GET /games/:id': {
      forAnyone: true,
      async handle({ id, query }, caller) {
        const seats = query?.seat === undefined ? [] : [parseSeat(query.seat)];
        await requireSeats(table, caller, id, seats);
        const { snapshot } = await accepted(table.snapshot(id, seats));
        // Asked again of the snapshot itself, since someone else may have sat down meanwhile.
        if (seats.every((seat) => seatsOfKey(caller, snapshot).includes(seat))) return snapshot;
        throw caller.role === 'host'
          ? refusal('missing', 'host.unknown-seat')
          : refusal('forbidden', 'host.not-your-seat');
      },
    },
    'DELETE /games/:id': { handle: ({ id }) => done(table.remove(id)) },
    'POST /games/:id/commands': {
      forAnyone: true,
      isCommand: true,
      async handle({ id, body }, caller) {
        const { revision, events, dropped } = await accepted(table.submit(id, body, await senderOf(table, caller, id)));
        return { revision, events, dropped };
      },
    },
    'GET /games/:id/history': {
      forAnyone: true,
      async handle({ id }, caller) {
        await requireSeats(table, caller, id);
        return (await accepted(table.history(id))).history;
      },
    },
    'GET /games/:id/hint': {
      forAnyone: true,
      async handle({ id, query }, caller) {
        if (caller.role === 'scorer') throw refusal('forbidden', 'host.scorer-only');
        const seat = parseSeat(query.seat);
        await requireSeats(table, caller, id, [seat]);
        return (await accepted(table.hint(id, seat))).hint;
      },
    },
    'GET /games/:id/steps/:step': {
      forAnyone: true,
      async handle({ id, step }, caller) {
        await requireSeats(table, caller, id);
        if (!/^\d{1,9}$/.test(step)) throw refusal('malformed', 'host.malformed.step');
        return (await accepted(table.moment(id, Number(step)))).moment;
      },
    },
    'POST /games/:id/rematch': { creates: true, handle: ({ id, body }) => started(table.rematch(id, body)) },
    'POST /games/:id/play-on': { creates: true, handle: ({ id, body }) => started(table.playOn(id, body)) },
    'POST /games/:id/preview': {
      forAnyone: true,
      isCommand: true,
      async handle({ id, body }, caller) {
        if (caller.role !== 'scorer') requireHost(caller);
        return (await accepted(table.preview(id, body, await senderOf(table, caller, id)))).preview;
      },
    },
    'GET /games/:id/record': { handle: async ({ id }) => (await accepted(table.record(id))).record },
    'PATCH /games/:id/players/:seat': {
      forAnyone: true,
      isCommand: true,
      async handle({ id, seat: given, body }, caller) {
        const seat = parseSeat(given);
        const sender = await requireSeats(table, caller, id, [seat]);
        await requireOwnName(table, caller, id, seat, { ...body });
        await accepted(table.setPlayer(id, seat, body, sender));
      },
    },
    'POST /games/:id/board': { handle: ({ id }) => done(table.putOnBoard(id)) },
    'POST /games/:id/screens': { handle: ({ id }) => done(table.turnTo(id)) },

    'GET /settings': { forAnyone: true, handle: () => table.settings() },
    'PATCH /settings': { handle: async ({ body }) => (await accepted(table.configure(body))).settings },

    'GET /history': { handle: async ({ query = {} }) => (await accepted(table.search(parse(pageQuery, query)))).page },
    'GET /history/export': { handle: ({ query = {} }) => table.export(parse(searchQuery, query)) },
    'GET /leaderboards/:game': {
      forAnyone: true,
      async handle({ game, query = {} }, caller) {
        if (!seesAll(caller, game)) throw refusal('forbidden', 'host.not-your-game.leaderboard');
        return (await accepted(table.leaderboard(game, parse(leaderboardQuery, query)))).leaderboard;
      },
    },
  };
}
