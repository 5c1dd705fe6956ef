/** The database that a table is given: checked rows, named documents of JSON, and notices of damage. */
import type { Worded } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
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

/** Damage is reported at once, and at every start until the host has seen it. */
export interface Notices {
  list(): readonly Worded[];
  add(notice: Worded): void;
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

/** A notice is stored with its English, and may be nothing but that. */
function readNotices(rows: Rows): readonly Worded[] {
  const stored = (readDocument(rows, NAME) ?? []) as readonly (string | Worded)[];
  return stored.map((notice) => (typeof notice === 'string' ? { message: notice } : notice));
}

export function keepNotices(rows: Rows, notices: readonly Worded[]): void {
  const all = [...readNotices(rows), ...notices];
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
  let unsaved: readonly Worded[] = [];
  const notices: Notices = {
    list: () => [...(ifPossible(() => readNotices(rows)) ?? []), ...unsaved],
    add(notice) {
      const isKnown = notices.list().some(({ message }) => message === notice.message);
      const isKept = isKnown || ifPossible(() => (keepNotices(rows, [notice]), true));
      if (!isKept) unsaved = [...unsaved, notice];
      notices.print();
    },
    print() {
      for (const { message } of notices.list()) {
        if (!printed.has(message)) print(message);
        printed.add(message);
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
  const names = players.flatMap(({ name }) => name ?? []);
  const key = loss === 'unknown' ? 'table.damaged.unknown' : loss === 'all' ? 'table.damaged.all' : 'table.damaged.end';
  const about = phrase('table.damaged.about', {
    count: names.length,
    names: names.join(', '),
    date: startedAt.slice(0, 10),
  });
  return storageError(key, { game, id, about, lost: Math.max(lost, 0) });
}

export function lossNotice(header: GameHeader, lost?: number): Worded {
  const error = lossError(header, lost);
  return { message: error.message, ...error.phrase };
}
