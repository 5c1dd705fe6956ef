/** The database that a table is given: checked rows, named documents of JSON, and notices of damage. */
import { log } from '@tablelit/runtime';
import type { GameHeader } from './contents.ts';
import { rowsOf, storageError, StorageError, type Connection, type Rows } from './rows.ts';
import { CREATE, markAsBackup, VERSION } from './schema.ts';

export interface Database extends Rows {
  readonly notices: Notices;
  /** A transaction that gets through on a full disk, as long as it adds nothing. */
  urgently(work: () => void): void;
  /** The bytes of a backup. */
  copy(): AsyncIterable<Uint8Array>;
  /** A database that mends itself calls the listener each time that it has. */
  onMended?(listener: () => void): void;
  close(): void;
}

/** Damage is reported at once, and at every start until the host has seen it. Notices are stored in English. */
export interface Notices {
  list(): readonly string[];
  add(notice: string): void;
  /** Prints those that this process has not printed yet. */
  print(): void;
  clear(): void;
}

const NAME = 'damage';
const MOST_NOTICES = 200;

/** A table's database over a bare connection, which is empty or has this schema. It notices damage, but mends none. */
export function createDatabase(connection: Connection): Database {
  const rows = rowsOf(connection);
  const version = rows.number('PRAGMA user_version') ?? 0;
  if (version === 0) connection.exec(CREATE);
  else if (version !== VERSION)
    throw storageError(version > VERSION ? 'table.newer' : 'table.damaged', { file: rows.file });
  return {
    ...rows,
    notices: createNotices(rows),
    urgently: (work) => rows.transaction(work),
    async *copy() {
      const pages = await Promise.resolve(connection.all<{ data: ArrayBuffer }>('SELECT data FROM sqlite_dbpage'));
      for (const [index, { data }] of pages.entries())
        yield index > 0 ? new Uint8Array(data) : markAsBackup(new Uint8Array(data));
    },
    close: () => connection.close(),
  };
}

export function readDocument(rows: Rows, name: string): unknown {
  const [row] = rows.select('documents', 'WHERE name = ?', name);
  return row && (JSON.parse(row.body) as unknown);
}

export function writeDocument(rows: Rows, name: string, body: unknown): void {
  rows.put('documents', { name, body: JSON.stringify(body) });
}

export function eraseDocument(rows: Rows, name: string): void {
  rows.run('DELETE FROM documents WHERE name = ?', name);
}

export function keepNotices(rows: Rows, notices: readonly string[]): void {
  const all = [...((readDocument(rows, NAME) ?? []) as string[]), ...notices];
  if (all.length > 0) writeDocument(rows, NAME, all.slice(-MOST_NOTICES));
}

function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StorageError) return undefined;
    throw error;
  }
}

export function createNotices(rows: Rows, print = (notice: string): void => log.error(notice)): Notices {
  const printed = new Set<string>();
  let unsaved: readonly string[] = [];
  const notices: Notices = {
    list: () => [...((ifPossible(() => readDocument(rows, NAME)) ?? []) as string[]), ...unsaved],
    add(notice) {
      const isKept = notices.list().includes(notice) || ifPossible(() => (keepNotices(rows, [notice]), true));
      if (!isKept) unsaved = [...unsaved, notice];
      notices.print();
    },
    print() {
      for (const notice of notices.list()) {
        if (!printed.has(notice)) print(notice);
        printed.add(notice);
      }
    },
    clear() {
      eraseDocument(rows, NAME);
      unsaved = [];
    },
  };
  return notices;
}

/** What damage has cost a game. `lost` counts revisions, where that is known. */
export function lossError({ id, game, startedAt, players, loss }: GameHeader, lost = 0): StorageError {
  const names = players.map(({ name }) => (name ? `${name}, ` : '')).join('');
  const key = loss === 'unknown' ? 'table.damaged.unknown' : loss === 'all' ? 'table.damaged.all' : 'table.damaged.end';
  return storageError(key, { game, id, names, date: startedAt.slice(0, 10), lost: Math.max(lost, 0) });
}
