import { setImmediate as giveWay } from 'node:timers/promises';
import type { GameRecord, Games } from '@tablelit/core';
import type { Answer, GameSummary, News, Player, Settings } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import { fail, NO_SUCH_GAME } from '../failure.ts';
import { isId } from '../ids.ts';
import type { OpenGames } from '../open-games.ts';
import { withColors } from '../players.ts';
import { isStorageError } from '../storage/error.ts';
import { removePieces } from '../storage/pieces.ts';
import type { Store } from '../store.ts';
import { readTimeline } from '../timeline.ts';
import { inTurn } from '../turns.ts';
import { openBooks, sheetOf } from './books.ts';
import type { Chronicle } from './client.ts';
import { createCounter } from './counter.ts';
import { describe, type Description } from './description.ts';
import { bestCareers, countMatches, findGames, selectGames, type StoredGame } from './queries.ts';

interface Parts {
  readonly store: Store;
  readonly games: Games;
  readonly openGames: OpenGames;
  readonly settings: () => Settings;
  readonly announce: (news: News) => void;
  readonly watchNews: (listener: (news: News) => void) => () => void;
}

const EXPORT_PAGE = 100;

export function createChronicle(parts: Parts): Chronicle & { close(): void } {
  const { store, games, openGames, settings, announce, watchNews } = parts;
  const { db } = store;
  const books = openBooks(db, settings);
  const counter = createCounter(store, books, games);
  const colored = <Game extends StoredGame>(game: Game): Omit<Game, 'players'> & { players: readonly Player[] } => ({
    ...game,
    players: withColors(game.players, settings()),
  });
  watchNews((news) => news.type === 'games' && counter.later());

  function* remove(id: string): Work<Answer<object>> {
    const removed = yield* openGames.replace(id, () => {
      const listed = isId(id) ? books.find(id) : undefined;
      if (!listed) return NO_SUCH_GAME;
      const unlist = () => {
        books.remove(listed);
        // A linked board that saw the game must not be told that it was lost.
        store.write(`deleted:${id}`, true);
      };
      try {
        store.urgently(() => {
          removePieces(db, listed.number);
          unlist();
        });
      } catch (error) {
        // Damaged pieces go when there is room to mend the file.
        if (!isStorageError(error, 'damaged')) throw error;
        store.urgently(unlist);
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
    return journal && { record: (yield* readTimeline(journal)).record, ...(journal.cover.loss && { damaged: true }) };
  }

  /** A game that is not counted yet has no sheet to tell it. */
  function* descriptionOf(id: string): Work<Description | undefined> {
    const listed = books.find(id);
    const known = listed && db.transaction(() => sheetOf(db, listed.number))?.description;
    if (known) return known;
    const journal = yield* store.load(id);
    return journal && describe(games[journal.cover.game], journal);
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
      inTurn(function* () {
        const uncounted = yield* counter.catchUp();
        const { games: found, next } = find(search);
        return { ok: true, page: { games: found.map(colored), total: countMatches(db, search), next, uncounted } };
      }),

    async *export(search) {
      // It stops waiting once counting gains nothing, as on a full disk.
      const count = () => inSlices(counter.catchUp());
      for (let last = Infinity, left = await count(); left > 0 && left < last; left = await count()) {
        last = left;
        await giveWay();
      }
      let before: number | undefined;
      do {
        const found = find({ ...search, before, limit: EXPORT_PAGE });
        for (const game of found.games.map(colored)) {
          await giveWay();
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
      inTurn(function* () {
        if (!Object.hasOwn(games, game)) {
          return fail('missing', 'unknown-game', `The game must be one of: ${Object.keys(games).join(', ')}.`);
        }
        const uncounted = yield* counter.catchUp();
        return { ok: true, leaderboard: { ...bestCareers(db, game, words, limit), uncounted } };
      }),

    remove: (id) => inTurn(() => remove(id)),
    close: () => counter.close(),
  };
}
