/** All the games that a table keeps: listing, searching, exporting and deleting them, and their leaderboards. */
import { formatText } from '@tablelit/core';
import { english } from '@tablelit/messages';
import { personAmong } from '@tablelit/protocol';
import type { Answer, Career, GameSummary, Paging, Search, Table } from '@tablelit/protocol';
import { giveWay, inSlices, type Work } from '@tablelit/runtime';
import { leavingBoard } from '../boards.ts';
import type { Context } from '../context.ts';
import { loadVersions, versionsOf } from '../copies.ts';
import { unknownGame } from '../new-games.ts';
import { NO_SUCH_GAME } from '../referee/failures.ts';
import { asRecorded } from '../referee/players.ts';
import { readTimeline } from '../referee/timeline.ts';
import { runRequest } from '../requests.ts';
import { isId } from '../storage/contents.ts';
import { removePieces } from '../storage/pieces.ts';
import { isStorageError } from '../storage/rows.ts';
import { createCounter, unlist } from './counting.ts';
import { bestCareers, bestCareersIn, countMatches, findGames, selectGames, statsOf } from './queries.ts';
import { describe } from './stats.ts';

type History = Pick<Table, 'list' | 'search' | 'export' | 'leaderboard' | 'remove'> & { readonly close: () => void };

const EXPORT_PAGE = 100;

export function createHistory(context: Context, watchNews: Table['watchNews']): History {
  const { store, games, openGames, announce } = context;
  const { db } = store;
  const counter = createCounter(context);
  watchNews((news) => news.type === 'games' && counter.later());

  function* remove(id: string): Work<Answer<object>> {
    const removed = yield* openGames.replace(id, () => {
      const listed = isId(id) ? store.find('games', id) : undefined;
      if (!listed) return NO_SUCH_GAME;
      const forget = () => {
        leavingBoard(store, listed, () => unlist(store, listed));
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

  function* withDescriptions(listed: readonly GameSummary[]): Work<readonly GameSummary[]> {
    const described: GameSummary[] = [];
    for (const game of listed) {
      const row = store.find('games', game.id);
      const versions = versionsOf(store, game.id);
      // Which version counts may have changed since this one was counted.
      const [counted] = Object.keys(versions).length > 1 ? yield* loadVersions(store, versions) : [];
      const known = row && !counted ? db.transaction(() => statsOf(db, row.number))?.description : undefined;
      const isSpare = counted !== undefined && counted.header.id !== game.id;
      // A game that is not counted yet has to be read for it.
      const journal = known ? undefined : yield* store.load(game.id);
      described.push({ ...game, ...(journal ? describe(games[game.game], journal, isSpare) : known) });
      yield;
    }
    return described;
  }

  function withLabel(career: Career): Career {
    const [person, bearers] = [context.people.get(career.person), context.people.named(career.name)];
    if (!person || bearers.length < 2) return career;
    const labelText = personAmong(person, bearers, (text) => formatText(english, text));
    return { ...career, label: formatText(english, labelText), labelText };
  }

  const find = (search: Search & Paging) => db.transaction(() => findGames(context, search));

  return {
    list: (selection = {}) =>
      Promise.resolve().then(() => {
        const listed = selectGames(context, selection);
        return selection.described ? inSlices(withDescriptions(listed)) : listed;
      }),

    search: (search) =>
      runRequest(function* () {
        const uncounted = yield* counter.catchUp();
        return { ok: true, page: { ...find(search), total: countMatches(db, search), uncounted } };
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
        for (const game of found.games) {
          await giveWay();
          const journal = await inSlices(store.load(game.id));
          // It was deleted meanwhile.
          if (!journal) continue;
          const { record } = await inSlices(readTimeline(journal));
          const meta = { ...record.meta, players: asRecorded(game.players) };
          yield { ...game, ...(journal.header.loss && { damaged: true }), record: { ...record, meta } };
        }
        before = found.next ?? undefined;
      } while (before !== undefined);
    },

    leaderboard: (game, query) =>
      runRequest(function* () {
        if (!games[game]) return unknownGame('missing', games);
        const uncounted = yield* counter.catchUp();
        const best = query.period ? yield* bestCareersIn(db, game, query.period, query) : bestCareers(db, game, query);
        return { ok: true, leaderboard: { ...best, careers: best.careers.map(withLabel), uncounted } };
      }),

    remove: (id) => runRequest(() => remove(id)),
    close: () => counter.close(),
  };
}
