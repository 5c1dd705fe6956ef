/** Lists, searches and leaderboards. None of them replays a game. */
import { idsOf, nameKey, type Career, type GameSummary, type Leaderboard, type Paging } from '@tablelit/protocol';
import type { PastGames, Period, Search, Selection } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { asTheyAre } from '../people/seating.ts';
import { withColors } from '../referee/players.ts';
import { headerOf } from '../storage/contents.ts';
import { storageError, type Rows } from '../storage/rows.ts';
import type { Row } from '../storage/schema.ts';
import { addCareers, sharesOf, type GameStats } from './stats.ts';

export type Condition = readonly [sql: string, ...values: (string | number)[]];

const MOST_WORDS = 8;
/** So many games are looked through at a time for those of a period. */
const BATCH = 500;

/** A search forgives accents too, though René and Rene stay two people. */
export function searchable(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\p{Cc}/gu, '');
}

/** What joins names in a list is no part of them, as in "Anna, Ben, Cy and 2 more". Alone, "and" may begin a name. */
function wordsIn(text = ''): readonly string[] {
  const parts = text
    .normalize('NFKC')
    .replace(/\sand \d+ more\b/iu, '')
    .split(/[\s,;、&·]+/u);
  const words = parts.map(searchable).filter(Boolean);
  const names = words.filter((word) => word !== 'AND');
  return (names.length > 0 ? names : words).slice(0, MOST_WORDS);
}

/** A game has statistics from when it is first counted, which also gives its listing names. */
export function statsOf(db: Rows, number: number): GameStats | undefined {
  const [row] = db.select('sheets', 'WHERE number = ?', number);
  if (row) return JSON.parse(row.sheet) as GameStats;
  if (db.select('listings', 'WHERE number = ?', number)[0]?.names !== '')
    throw storageError('table.damaged', { file: db.file });
  return undefined;
}

function where(conditions: readonly (Condition | false)[]): Condition {
  const given = conditions.filter((condition) => condition !== false);
  return [given.map(([sql]) => sql).join(' AND ') || 'TRUE', ...given.flatMap(([, ...values]) => values)];
}

/** Before their first move, players have only the colours that they chose. */
export function summaryOf({ people, settings }: Context, row: Row<'games'>): GameSummary {
  const { id, game, over, startedAt, players, loss } = headerOf(row);
  const summary = {
    id,
    game,
    revision: row.revision,
    over,
    startedAt,
    players: withColors(asTheyAre(people, players), settings()),
  };
  return loss ? { ...summary, damaged: true } : summary;
}

/** Holds for the games in which someone with one of these ids sits. */
export function seating(ids: readonly string[]): Condition {
  return [
    `EXISTS (SELECT 1 FROM json_each(?) WHERE instr(players, '"person":"' || value || '"'))`,
    JSON.stringify(ids),
  ];
}

export function selectGames(context: Context, selection: Selection): readonly GameSummary[] {
  const { ids, game, over, since, people, limit = -1 } = selection;
  const everyId = (id: string) => idsOf(context.people.get(id) ?? { id });
  const [sql, ...values] = where([
    ids !== undefined && ['id IN (SELECT value FROM json_each(?))', JSON.stringify(ids)],
    game !== undefined && ['game = ?', game],
    // Put like this, it reads only the index of unfinished games.
    over !== undefined && [over ? 'over' : 'number IN (SELECT number FROM games WHERE NOT over)'],
    since !== undefined && ['startedAt >= ?', since],
    people !== undefined && seating(people.flatMap(everyId)),
  ]);
  const rows = context.store.db.select('games', `WHERE ${sql} ORDER BY number DESC LIMIT ?`, ...values, limit);
  return rows.map((row) => summaryOf(context, row));
}

/** A page in another language asks for `rouge|red`, which finds a part of a name or else that whole English word. */
function having(word: string): Condition {
  const [, part, whole] = /^(.+)\|([A-Z]+)$/u.exec(word) ?? [];
  if (!part) return ['instr(names, ?)', word];
  // Names are kept without their spaces, as in REDBOT.
  return [`(instr(names, ?) OR replace(' ' || names || ' ', 'BOT ', ' BOT ') GLOB ?)`, part, `*[ (]${whole}[ )]*`];
}

function matching({ words, game }: Search): Condition {
  return where([game !== undefined && ['game = ?', game], ...wordsIn(words).map(having)]);
}

export function countMatches(db: Rows, search: Search): number {
  const [sql, ...values] = matching(search);
  return db.number(`SELECT count(*) FROM listings WHERE ${sql}`, ...values) ?? 0;
}

export function findGames(context: Context, search: Search & Paging): Pick<PastGames, 'games' | 'next'> {
  const { db } = context.store;
  const { limit, before } = search;
  const [sql, ...values] = where([matching(search), before !== undefined && ['number < ?', before]]);
  const found = `SELECT number FROM listings WHERE ${sql} ORDER BY number DESC LIMIT ?`;
  // One more than is asked for shows whether there is another page.
  const rows = db.select('games', `WHERE number IN (${found}) ORDER BY number DESC`, ...values, limit + 1);
  return {
    games: rows.slice(0, limit).map((row) => {
      const { result = null, tallies = [], description } = statsOf(db, row.number) ?? {};
      return { ...summaryOf(context, row), ...description, result, tallies };
    }),
    next: rows.length > limit ? (rows[limit - 1]?.number ?? null) : null,
  };
}

export function bestCareers(db: Rows, game: string, { words, limit }: Search & Paging): Omit<Leaderboard, 'uncounted'> {
  const wanted = wordsIn(words);
  const anyWord = `(${wanted.map(() => 'instr(name, ?)').join(' OR ')})`;
  const [sql, ...values] = where([['game = ?', game], wanted.length > 0 && [anyWord, ...wanted]]);
  const clause = `WHERE ${sql} ORDER BY won DESC, finished DESC, name LIMIT ?`;
  const careers = db.select('careers', clause, ...values, limit).map(({ career }) => JSON.parse(career) as Career);
  return {
    careers: amongThemselves(careers),
    total: db.number(`SELECT count(*) FROM careers WHERE ${sql}`, ...values) ?? 0,
  };
}

/** The same sums as `bestCareers` has, made afresh from the games of one period. */
export function* bestCareersIn(
  db: Rows,
  game: string,
  { since, until }: Period,
  { words, limit }: Search & Paging,
): Work<Omit<Leaderboard, 'uncounted'>> {
  const sums = new Map<string, Career>();
  // A damaged row is selected too, so that its checksum tells of it.
  const isWithin = `iif(json_valid(sheet), json_extract(sheet, '$.at') >= ?3 AND json_extract(sheet, '$.at') < ?4, TRUE)`;
  const clause = `WHERE number IN (SELECT number FROM listings WHERE number BETWEEN ?1 AND ?1 + ${BATCH - 1} AND game = ?2) AND ${isWithin}`;
  for (let first = 0; first <= (db.number('SELECT max(number) FROM listings') ?? 0); first += BATCH) {
    for (const { sheet } of db.select('sheets', clause, first, game, since, until)) {
      for (const share of sharesOf(JSON.parse(sheet) as GameStats)) {
        const sum = sums.get(share.key);
        sums.set(share.key, sum ? addCareers(sum, share) : share);
      }
      yield;
    }
    yield;
  }
  const wanted = wordsIn(words);
  const careers = [...sums.values()]
    .map((career) => ({ career, name: searchable(career.name) }))
    .filter(({ name }) => wanted.length === 0 || wanted.some((word) => name.includes(word)))
    .sort((a, b) => b.career.won - a.career.won || b.career.finished - a.career.finished || (a.name < b.name ? -1 : 1))
    .map(({ career }) => career);
  return { careers: amongThemselves(careers.slice(0, limit)), total: careers.length };
}

function amongThemselves(careers: readonly Career[]): readonly Career[] {
  const listed = new Set(careers.map(({ key }) => key));
  return careers.map((career) => ({
    ...career,
    against: Object.fromEntries(Object.entries(career.against).filter(([key]) => listed.has(key))),
  }));
}
