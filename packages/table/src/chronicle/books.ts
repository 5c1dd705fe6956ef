/** Keeps each game's sheet, and the careers that are the sums of the sheets. */
import type { Career, Settings } from '@tablelit/protocol';
import { refusal } from '../storage/error.ts';
import type { Rows } from '../storage/rows.ts';
import type { Row } from '../storage/schema.ts';
import { searchable } from './names.ts';
import { namesOn, SHEET_VERSION, sharesOf, type Sheet } from './sheet.ts';
import { addCareers } from './sums.ts';

type Listed = Row<'games'>;

/** Call `enter`, `remove` and `clear` within a transaction. */
export interface Books {
  find(id: string): Listed | undefined;
  /** Newest first. */
  nextUncounted(limit: number): readonly Listed[];
  uncounted(): number;
  enter(listed: Listed, sheet: Sheet): void;
  /** Takes the game out of every list. Its pieces stay. */
  remove(listed: Listed): void;
  /** Whether the games were counted in an earlier way. One sheet tells, since `clear` takes them all at once. */
  isOutdated(): boolean;
  /** Leaves every game uncounted. */
  clear(): void;
}

/** A game has a sheet from when it is first counted, which also gives its listing names. */
export function sheetOf(db: Rows, number: number): Sheet | undefined {
  const [row] = db.select('sheets', 'WHERE number = ?', number);
  if (row) return JSON.parse(row.sheet) as Sheet;
  if (db.select('listings', 'WHERE number = ?', number)[0]?.names !== '') throw refusal('damaged', db.file);
  return undefined;
}

export function openBooks(db: Rows, settings: () => Settings): Books {
  function post(game: string, sheet: Sheet, sign: 1 | -1): void {
    for (const share of sharesOf(sheet)) {
      const [row] = db.select('careers', 'WHERE game = ? AND key = ?', game, share.key);
      const career = row ? addCareers(JSON.parse(row.career) as Career, share, sign) : share;
      const { key, name, games, won, finished } = career;
      if (games === 0) db.run('DELETE FROM careers WHERE game = ? AND key = ?', game, key);
      else db.put('careers', { game, key, name: searchable(name), won, finished, career: JSON.stringify(career) });
    }
  }

  function takeBack({ number, game }: Listed): void {
    const sheet = sheetOf(db, number);
    if (sheet) post(game, sheet, -1);
  }

  return {
    find: (id) => db.select('games', 'WHERE id = ?', id)[0],

    nextUncounted(limit) {
      const newest = 'SELECT number FROM listings WHERE NOT counted ORDER BY number DESC LIMIT ?';
      return db.select('games', `WHERE number IN (${newest}) ORDER BY number DESC`, limit);
    },

    uncounted: () => db.number('SELECT count(*) FROM listings WHERE NOT counted') ?? 0,

    enter(listed, sheet) {
      const { number, game } = listed;
      takeBack(listed);
      post(game, sheet, 1);
      db.put('sheets', { number, sheet: JSON.stringify(sheet) });
      // A game that moved while it was being counted is counted again.
      const counted = Number(db.select('games', 'WHERE number = ?', number)[0]?.items === listed.items);
      db.put('listings', {
        number,
        game,
        counted,
        names: [game, ...namesOn(sheet, settings())].map(searchable).join(' '),
      });
    },

    remove(listed) {
      takeBack(listed);
      for (const table of ['sheets', 'listings', 'games'])
        db.run(`DELETE FROM ${table} WHERE number = ?`, listed.number);
    },

    isOutdated: () =>
      db.select('sheets', 'LIMIT 1').some(({ sheet }) => (JSON.parse(sheet) as Sheet).version !== SHEET_VERSION),

    clear() {
      for (const table of ['sheets', 'careers']) db.run(`DELETE FROM ${table}`);
      for (const listing of db.select('listings', '')) db.put('listings', { ...listing, counted: 0, names: '' });
    },
  };
}
