/** What the table keeps on disk: each game's opening and journal, the saves, and a few named documents. */
import type { SaveSummary } from '@tablelit/protocol';
import { atOnce, type Work } from '@tablelit/runtime';
import type { Line } from '../referee/timeline.ts';
import { cutShort, gameRow, headerOf, putGame, putSave, unpack } from './contents.ts';
import type { GameHeader, Item, Packed, StoredJournal } from './contents.ts';
import { eraseDocument, lossError, lossNotice, readDocument, writeDocument, type Database } from './database.ts';
import { firstOf, itemsIn, lastOwner, makePieces, mergePieces } from './pieces.ts';
import { pieceBefore, putPieces, readPieces, removePieces } from './pieces.ts';
import { isStorageError, storageError } from './rows.ts';
import type { Row } from './schema.ts';

export interface Store {
  /** For transactions, and for the history's own tables and queries. */
  readonly db: Database;
  find<Name extends 'games' | 'saves'>(table: Name, id: string): Row<Name> | undefined;
  addGame(game: Packed<'games'>): void;
  count(what: 'games' | 'saves'): number;
  /** The ids of the newest games whose records say that they started at that time. */
  begunAt(game: string, time: string): readonly string[];
  withLoss(): readonly GameHeader[];
  load(id: string): Work<StoredJournal | undefined>;
  /** One commit. `changes` has only the fields that change. */
  append(id: string, lines: readonly Line[], changes: Partial<GameHeader>): void;
  /** It is empty if the journal has no such revision. */
  markOf(id: string, revision: number): Work<string>;
  addSave(save: Packed<'saves'>): void;
  saves(): readonly SaveSummary[];
  loadSave(id: string): Work<(StoredJournal & { save?: SaveSummary }) | undefined>;
  /** Returns whether there was one. */
  removeSave(id: string): boolean;
  read(name: string): unknown;
  write(name: string, body: unknown): void;
}

/** A game's small pieces are merged after this many items, and at its end. */
const MERGE_EVERY = 256;

/** Only records that were written by hand share a starting time. */
const MOST_AT_ONE_TIME = 20;

const IS_COUNTED = '(SELECT counted FROM listings WHERE number = games.number)';

export function createStore(db: Database): Store {
  const find = <Name extends 'games' | 'saves'>(table: Name, id: string) => db.select(table, 'WHERE id = ?', id)[0];
  const write = (name: string, body: unknown) => db.transaction(() => writeDocument(db, name, body));
  const nextNumber = (table: 'games' | 'saves') => (db.number(`SELECT max(number) FROM ${table}`) ?? 0) + 1;

  /** All the pieces are read at once, since a move may merge them while they are being unpacked. */
  function* read(table: 'games' | 'saves', id: string): Work<StoredJournal | undefined> {
    const pieces = db.transaction(() => {
      const row = find(table, id);
      return row && readPieces(db, table === 'games' ? row.number : -row.number, row.items);
    });
    return pieces && (yield* unpack(db.codec, pieces));
  }

  /** Damage that there is no room to mend costs that game alone too. */
  function* load(id: string): Work<StoredJournal | undefined> {
    try {
      return yield* read('games', id);
    } catch (error) {
      const row = isStorageError(error, 'damaged') && find('games', id);
      if (!row) throw error;
      const header = { ...headerOf(row), loss: 'unknown' } as const;
      db.notices.add(lossNotice(header));
      return { ...cutShort(header, undefined, row.revision), header };
    }
  }

  function append(id: string, lines: readonly Line[], changes: Partial<GameHeader>): void {
    // Most moves find their game uncounted already, and then need only this query.
    const [uncounted] = db.select('games', `WHERE id = ? AND NOT ${IS_COUNTED}`, id);
    const row = uncounted ?? find('games', id);
    if (!row) throw storageError('table.damaged.gone');
    const header = { ...headerOf(row), ...changes };
    if (header.loss) throw lossError(header);
    const { number } = row;
    const added: readonly Item[] = [...lines, ...(Object.keys(changes).length > 0 ? [{ cover: changes }] : [])];
    const items = row.items + added.length;
    putPieces(db, number, atOnce(makePieces(db.codec, added, row.items)));
    db.update(row, { ...gameRow(header, lines.at(-1)?.revision ?? row.revision, items), number });
    if (header.over || 'over' in changes || Math.floor(items / MERGE_EVERY) > Math.floor(row.items / MERGE_EVERY)) {
      mergePieces(db, number, items);
    }
    // In the same commit, so that no count is left wrong by a crash.
    const [listing] = uncounted ? [] : db.select('listings', 'WHERE number = ?', number);
    if (listing) db.put('listings', { ...listing, counted: 0 });
  }

  return {
    db,
    find,
    addGame: (game) => db.transaction(() => putGame(db, Math.max(nextNumber('games'), lastOwner(db) + 1), game)),
    count: (what) => db.number(`SELECT count(*) FROM ${what}`) ?? 0,

    begunAt: (game, time) =>
      db
        .select('games', `WHERE began = ? AND game = ? ORDER BY number DESC LIMIT ${MOST_AT_ONE_TIME}`, time, game)
        .map(({ id }) => id),
    withLoss: () => db.select('games', "WHERE NOT over AND loss != ''").map(headerOf),
    load,
    append: (...change) => db.transaction(() => append(...change)),

    *markOf(id, revision) {
      const row = revision > 0 ? find('games', id) : undefined;
      if (!row) return '';
      const before = (end: number) => pieceBefore(db, row.number, end);
      for (let piece = before(row.items); piece; piece = before(firstOf(piece))) {
        const lines = itemsIn<Item>(db.codec, piece).filter((item) => 'entry' in item);
        const line = lines.findLast((one) => one.revision <= revision);
        if (line) return line.revision === revision ? line.mark : '';
        yield;
      }
      return '';
    },

    addSave: (save) => db.transaction(() => putSave(db, nextNumber('saves'), save)),
    saves: () => db.select('saves', 'ORDER BY number DESC').map(({ summary }) => JSON.parse(summary) as SaveSummary),
    loadSave: (id) => read('saves', id),

    removeSave(id) {
      const row = find('saves', id);
      if (!row) return false;
      db.urgently(() => {
        removePieces(db, -row.number);
        db.run('DELETE FROM saves WHERE number = ?', row.number);
        eraseDocument(db, `loaded:${id}`);
        writeDocument(db, `deleted:${id}`, true);
      });
      return true;
    },

    read: (name) => readDocument(db, name),
    write,
  };
}
