/** All the games that a table keeps: listing, searching, exporting and deleting them, and their leaderboards. */
import type { GameRecord } from '@tablelit/core';
import type { Answer, GameSummary, Player, Table } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { unknownGame } from '../new-games.ts';
import { NO_SUCH_GAME } from '../referee/failures.ts';
import { withColors } from '../referee/players.ts';
import { readTimeline } from '../referee/timeline.ts';
import { runRequest } from '../requests.ts';
import { isStorageError } from '../storage/error.ts';
import { isId } from '../storage/ids.ts';
import { removePieces } from '../storage/pieces.ts';
import { createCounter, unlist } from './counting.ts';
import { bestCareers, countMatches, findGame, findGames, selectGames, statsOf, type StoredGame } from './queries.ts';
import { describe, type Description } from './stats.ts';

type History = Pick<Table, 'list' | 'search' | 'export' | 'leaderboard' | 'remove'> & { readonly close: () => void };

const EXPORT_PAGE = 100;

/** As work, it lets everything else have a turn. */
function* giveWay(): Work<void> {
  yield 'wait';
}

export function createHistory(context: Context, watchNews: Table['watchNews']): History {
  const { store, games, openGames, settings, announce } = context;
  const { db } = store;
  const counter = createCounter(context);
  const colored = <Game extends StoredGame>(game: Game): Omit<Game, 'players'> & { players: readonly Player[] } => ({
    ...game,
    players: withColors(game.players, settings()),
  });
  watchNews((news) => news.type === 'games' && counter.later());

  function* remove(id: string): Work<Answer<object>> {
    const removed = yield* openGames.replace(id, () => {
      const listed = isId(id) ? findGame(db, id) : undefined;
      if (!listed) return NO_SUCH_GAME;
      const forget = () => {
        unlist(db, listed);
        // A linked board that saw the game must not hear that it was lost.
        store.write(`deleted:${id}`, true);
      };
      try {
        db.urgently(() => {
          removePieces(db, listed.number);
          forget();
        });
      } catch (error) {
        // Damaged pieces go when there is room to mend the file.
        if (!isStorageError(error, 'damaged')) throw error;
        db.urgently(forget);
      }
      return { ok: true, game: listed.game } as const;
    });
    if (!removed.ok) return removed;
    announce({ type: 'board', game: removed.game, gone: id });
    announce({ type: 'games' });
    return { ok: true };
  }

  function* recordOf(id: string): Work<{ record: GameRecord; damaged?: true } | undefined> {
    const journal = yield* store.load(id);
    return journal && { record: (yield* readTimeline(journal)).record, ...(journal.header.loss && { damaged: true }) };
  }

  /** A game that is not counted yet has to be read for it. */
  function* descriptionOf(id: string): Work<Description | undefined> {
    const listed = findGame(db, id);
    const known = listed && db.transaction(() => statsOf(db, listed.number))?.description;
    if (known) return known;
    const journal = yield* store.load(id);
    return journal && describe(games[journal.header.game], journal);
  }

  function* withDescriptions(listed: readonly GameSummary[]): Work<readonly GameSummary[]> {
    const described: GameSummary[] = [];
    for (const game of listed) {
      described.push({ ...game, ...(yield* descriptionOf(game.id)) });
      yield;
    }
    return described;
  }

  const find = (search: Parameters<typeof findGames>[1]) => db.transaction(() => findGames(db, search));

  return {
    list: (selection = {}) =>
      Promise.resolve().then(() => {
        const listed = selectGames(db, selection).map(colored);
        return selection.described ? inSlices(withDescriptions(listed)) : listed;
      }),

    search: (search) =>
      runRequest(function* () {
        const uncounted = yield* counter.catchUp();
        const { games: found, next } = find(search);
        return { ok: true, page: { games: found.map(colored), total: countMatches(db, search), next, uncounted } };
      }),

    async *export(search) {
      // It stops waiting once counting gains nothing, as on a full disk.
      const count = () => inSlices(counter.catchUp());
      for (let last = Infinity, left = await count(); left > 0 && left < last; left = await count()) {
        last = left;
        await inSlices(giveWay());
      }
      let before: number | undefined;
      do {
        const found = find({ ...search, before, limit: EXPORT_PAGE });
        for (const game of found.games.map(colored)) {
          await inSlices(giveWay());
          const stored = await inSlices(recordOf(game.id));
          // It was deleted meanwhile.
          if (!stored) continue;
          const { record } = stored;
          yield { ...game, ...stored, record: { ...record, meta: { ...record.meta, players: game.players } } };
        }
        before = found.next ?? undefined;
      } while (before !== undefined);
    },

    leaderboard: (game, { words, limit }) =>
      runRequest(function* () {
        if (!games[game]) return unknownGame('missing', games);
        const uncounted = yield* counter.catchUp();
        return { ok: true, leaderboard: { ...bestCareers(db, game, words, limit), uncounted } };
      }),

    remove: (id) => runRequest(() => remove(id)),
    close: () => counter.close(),
  };
}
