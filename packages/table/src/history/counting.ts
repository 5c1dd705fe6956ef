/**
 * Keeps each game's statistics, and the careers that are their sums. It counts the games that have changed:
 * never during a move or at start-up, and never for long at a time.
 */
import type { Career } from '@tablelit/protocol';
import { createLines, inSlices, log, type Stop, type Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { loadVersions, versionRows, versionsOf } from '../copies.ts';
import { StorageError, type Rows } from '../storage/rows.ts';
import type { Row } from '../storage/schema.ts';
import type { Store } from '../storage/store.ts';
import { searchable, seating, statsOf, summaryOf, type Condition } from './queries.ts';
import { addCareers, makeStats, namesIn, sharesOf, STATS_VERSION, type GameStats } from './stats.ts';

export interface Counter {
  /** Counts the newest few, and returns how many games are left. Those follow in the background. */
  catchUp(): Work<number>;
  /** Catches up shortly. */
  later(): void;
  close(): void;
}

/** A batch is one commit. It ends after this many games, or once they have this many items between them. */
const [MOST_GAMES, MOST_ITEMS] = [25, 10_000];
const REST_MS = 25;
/** Long enough for the lights and pages to have shown the change. */
const LATER_MS = 2000;
/** A listing's `counted`. A `BLANK` one's rules were missing or failed, so it is tried again after the next start. */
const [UNCOUNTED, COUNTED, BLANK] = [0, 1, 2];

function addToCareers(db: Rows, game: string, stats: GameStats | undefined, sign: 1 | -1): void {
  for (const share of stats ? sharesOf(stats) : []) {
    const [row] = db.select('careers', 'WHERE game = ? AND key = ?', game, share.key);
    const career = row ? addCareers(JSON.parse(row.career) as Career, share, sign) : share;
    const { key, name, games, won, finished } = career;
    if (games === 0) db.run('DELETE FROM careers WHERE game = ? AND key = ?', game, key);
    else db.put('careers', { game, key, name: searchable(name), won, finished, career: JSON.stringify(career) });
  }
}

/** Takes a game out of every list and career, within a transaction. Its pieces stay. */
export function unlist(store: Store, { id, number, game }: Row<'games'>): void {
  const { db } = store;
  addToCareers(db, game, statsOf(db, number), -1);
  for (const table of ['sheets', 'listings', 'games']) db.run(`DELETE FROM ${table} WHERE number = ?`, number);
  // Another version may have to count in its place.
  uncount(db, 'id IN (SELECT key FROM json_each(?))', JSON.stringify(versionsOf(store, id)));
}

/** Within a transaction, for people who have another name now, or have become one. */
export function countAgain(db: Rows, people: readonly string[]): void {
  uncount(db, ...seating(people));
}

function uncount(db: Rows, ...[sql, ...values]: Condition): void {
  for (const listing of db.select(
    'listings',
    `WHERE counted AND number IN (SELECT number FROM games WHERE ${sql})`,
    ...values,
  )) {
    db.put('listings', { ...listing, counted: UNCOUNTED });
  }
}

/** Leaves every game uncounted, if they were counted in an earlier way. One game shows that, since all go at once. */
function clearIfOutdated(db: Rows): void {
  const [row] = db.select('sheets', 'LIMIT 1');
  if (!row || (JSON.parse(row.sheet) as GameStats).version === STATS_VERSION) return;
  db.transaction(() => {
    for (const table of ['sheets', 'careers']) db.run(`DELETE FROM ${table}`);
    for (const listing of db.select('listings', '')) db.put('listings', { ...listing, counted: UNCOUNTED, names: '' });
  });
}

export function createCounter(context: Context): Counter {
  const { store, people, games, clock } = context;
  const { db } = store;
  const inLine = createLines();
  let cancel: Stop | undefined;
  let [isClosed, hasRetried] = [false, false];

  function retryBlanks(): void {
    const clause = `WHERE counted = ${BLANK} AND game IN (SELECT value FROM json_each(?))`;
    const blanks = db.select('listings', clause, JSON.stringify(Object.keys(games)));
    if (blanks.length > 0)
      db.transaction(() => blanks.forEach((one) => db.put('listings', { ...one, counted: UNCOUNTED })));
    hasRetried = true;
  }

  function save({ id, number, game, items }: Row<'games'>, stats: GameStats, isBlank: boolean, isStale = false): void {
    // A game may have been deleted while it was being counted. One that has moved is counted again.
    const now = store.find('games', id);
    if (!now) return;
    addToCareers(db, game, statsOf(db, number), -1);
    addToCareers(db, game, stats, 1);
    db.put('sheets', { number, sheet: JSON.stringify(stats) });
    const names = [game, ...namesIn(stats, summaryOf(context, now).players)].map(searchable).join(' ');
    db.put('listings', {
      number,
      game,
      counted: isStale || now.items !== items ? UNCOUNTED : isBlank ? BLANK : COUNTED,
      names,
    });
  }

  function* countSome(): Work<void> {
    clearIfOutdated(db);
    if (!hasRetried) retryBlanks();
    const newest = `SELECT number FROM listings WHERE NOT counted ORDER BY number DESC LIMIT ${MOST_GAMES}`;
    const batch = new Map<string, [Row<'games'>, GameStats, boolean]>();
    const edition = people.edition();
    let items = 0;
    for (const row of db.select('games', `WHERE number IN (${newest}) ORDER BY number DESC`)) {
      if (batch.has(row.id)) continue;
      // A change to one version may decide which of them counts, so all are counted together.
      const versions = versionsOf(store, row.id);
      const rows = versionRows(store, versions);
      const journals = rows.length > 1 ? yield* loadVersions(store, versions) : [yield* store.load(row.id)];
      for (const one of rows) {
        const journal = journals.find((own) => own?.header.id === one.id);
        if (journal)
          batch.set(one.id, [one, ...(yield* makeStats(games[one.game], journal, people, journal !== journals[0]))]);
      }
      if ((items += row.items) > MOST_ITEMS) break;
    }
    // Someone may have been renamed or merged meanwhile, or the version that counts deleted.
    const isStale = people.edition() !== edition || [...batch.keys()].some((id) => !store.find('games', id));
    db.transaction(() => batch.forEach((counted) => save(...counted, isStale)));
  }

  const uncounted = () => db.number('SELECT count(*) FROM listings WHERE NOT counted') ?? 0;

  function* catchUp(): Work<number> {
    try {
      yield* inLine('count', countSome());
    } catch (error) {
      // With a full disk the history must still open, since deleting games is a way out.
      if (error instanceof StorageError) return uncounted();
      throw error;
    }
    const left = uncounted();
    if (left > 0) schedule(REST_MS);
    return left;
  }

  function schedule(ms: number): void {
    if (!isClosed) cancel ??= clock.after(ms, inBackground, true);
  }

  function inBackground(): void {
    cancel = undefined;
    inSlices(catchUp()).catch((error: unknown) => {
      if (!isClosed) log.error('Games could not be counted for the statistics.', error);
    });
  }

  return {
    catchUp,
    later: () => schedule(LATER_MS),
    close() {
      isClosed = true;
      cancel?.();
    },
  };
}
