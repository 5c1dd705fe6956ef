/** A database for this process alone, which rebuilds itself from what is sound as soon as it meets damage. */
import { closeSync, existsSync, openSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { atOnce, inSlices } from '@tablelit/runtime';
import { checkEveryRow, checkSlimTables, checkStructure, checkSums } from './audit.ts';
import { connect, type Connection } from './connection.ts';
import { copyPages, pagesInMemory } from './copy.ts';
import { markRestored } from './documents.ts';
import { attempt, explained, isStorageError, refusal, StorageError } from './error.ts';
import { swapInNext } from './files.ts';
import { readLog } from './log.ts';
import { createNotices, type Notices } from './notices.ts';
import { pagesOf, type Pages } from './pages.ts';
import { prepare, writeSalvaged } from './prepare.ts';
import { keepRoom, type Room } from './room.ts';
import { rowsOf, type Rows } from './rows.ts';
import { APPLICATION_ID, CREATE, PAGE_BYTES } from './schema.ts';

export interface Database extends Rows {
  readonly notices: Notices;
  /** A transaction that gets through on a full disk, as long as it adds nothing. */
  urgently(work: () => void): void;
  copy(): AsyncIterable<Buffer>;
  onMended(listener: () => void): void;
  close(): void;
}

interface Opened {
  readonly connection: Connection;
  readonly rows: Rows;
  readonly room?: Room;
  pages(): Pages;
  close(): void;
}

/** Up to this size, all of a file is checked before the table opens. */
const CHECKED_WHOLE = 4_000_000;
/** A larger one's lists are checked this long after. */
const CHECK_LATER_MS = 2000;
const MEND_AGAIN_MS = 60_000;
/** Closing any descriptor of a file drops all of this process's locks on it, so an open one is never looked at twice. */
const inUse = new Set<string>();

export function refuseIfOpen(file: string): string {
  const path = existsSync(file) ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));
  if (inUse.has(path)) throw refusal('in-use', file);
  return path;
}

function openInMemory(): Opened {
  const connection = connect(':memory:', 'writer');
  connection.exec(CREATE);
  return {
    connection,
    rows: rowsOf(connection),
    pages: () => pagesInMemory(connection),
    close: () => connection.close(),
  };
}

function openFile(file: string, isNew: boolean): Opened {
  const descriptor = openSync(file, 'r');
  const connection = connect(file, 'writer');
  let room: Room | undefined;
  const close = () => {
    room?.close();
    connection.close();
    if (inUse.delete(file)) closeSync(descriptor);
  };
  inUse.add(file);
  try {
    // Without the exclusive lock a second process could write too. Deleted rows are wiped, or a salvage would find them.
    connection.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    if (isNew) connection.exec(`PRAGMA journal_mode = DELETE; ${CREATE}`);
    connection.exec('BEGIN EXCLUSIVE; COMMIT');
    // Only readers make one, and there can be none now.
    rmSync(`${file}-shm`, { force: true });
    room = keepRoom(connection);
    return { connection, rows: rowsOf(connection), room, pages: () => pagesOf(descriptor, readLog(file)), close };
  } catch (error) {
    close();
    throw error;
  }
}

export function openDatabase(given: string, print: (notice: string) => void): Database {
  const isFile = given !== ':memory:';
  const file = isFile ? explained(given, () => refuseIfOpen(given)) : given;
  const prepared = isFile ? explained(file, () => prepare(file)) : undefined;
  let opened = prepared ? explained(file, () => openFile(file, prepared.isNew)) : openInMemory();
  let [isBusy, isClosed, nextMend] = [false, false, 0];
  const listeners: (() => void)[] = [];

  function mend(): boolean {
    if (performance.now() < nextMend) return false;
    nextMend = performance.now() + MEND_AGAIN_MS;
    const { rows } = opened;
    const hasDocuments = attempt(() => {
      checkStructure(rows, 'documents');
      atOnce(checkSums(rows, ['documents']));
    });
    let kept = '';
    if (!attempt(() => (kept = writeSalvaged(file, opened.pages(), hasDocuments ? undefined : 'Settings and keys')))) {
      notices.add(
        `${file} is damaged, and there is no room beside it to rebuild it. Free some space, and start again.`,
      );
      return false;
    }
    opened.close();
    opened = explained(file, () => (swapInNext(file, kept), openFile(file, false)));
    nextMend = 0;
    notices.print();
    for (const listener of listeners) listener();
    return true;
  }

  /** Work that meets damage has been rolled back, and is done again in the mended file. */
  function mending<Result>(work: () => Result): Result {
    if (isBusy) return work();
    isBusy = true;
    try {
      return work();
    } catch (error) {
      if (!isStorageError(error, 'damaged')) throw error;
      if (!mend()) throw new StorageError('damaged', 'This is damaged on the disk, which has no room to mend it.');
      return work();
    } finally {
      isBusy = false;
    }
  }

  const rows: Rows = {
    file,
    run: (...statement) => mending(() => opened.rows.run(...statement)),
    select: (...query) => mending(() => opened.rows.select(...query)),
    number: (...query) => mending(() => opened.rows.number(...query)),
    put: (...row) => mending(() => opened.rows.put(...row)),
    update: (...change) => mending(() => opened.rows.update(...change)),
    transaction(work) {
      const isOutermost = !isBusy && !isClosed;
      return mending(() => ((isOutermost && opened.room) || opened.rows).transaction(work));
    },
  };
  const notices = createNotices(rows, print);
  const urgently = (work: () => void) =>
    mending(() => (opened.room ?? { urgently: opened.rows.transaction }).urgently(work));
  /** Damage that cannot be mended has been told of. The rest of the file can still be played, and backed up. */
  const ignoreStorage = (error: unknown) => {
    if (!(error instanceof StorageError)) throw error;
  };

  function check(): void {
    if ((opened.rows.number('PRAGMA page_count') ?? 0) * PAGE_BYTES > CHECKED_WHOLE) {
      checkStructure(opened.rows, 'documents');
      setTimeout(() => void inSlices(checkSlimTables(rows)).catch(ignoreStorage), CHECK_LATER_MS).unref();
    } else {
      checkStructure(opened.rows);
      atOnce(checkEveryRow(opened.rows));
    }
  }

  const database: Database = {
    ...rows,
    notices,
    urgently,
    async *copy() {
      await inSlices(checkEveryRow(rows)).catch(ignoreStorage);
      if (isClosed) throw new StorageError('unavailable', 'The table has closed.');
      const hold = opened.room?.hold();
      try {
        yield* copyPages(opened.pages(), () => hold?.isSpoilt() ?? false);
      } finally {
        hold?.release();
      }
    },
    onMended: (listener) => void listeners.push(listener),
    close() {
      if (!isClosed) opened.close();
      isClosed = true;
    },
  };

  try {
    if (prepared && !prepared.isNew) attempt(() => mending(check));
    if (prepared?.isRestored) {
      urgently(() => {
        markRestored(rows, () => undefined);
        opened.connection.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      });
    }
    for (const notice of prepared?.notices ?? []) notices.add(notice);
    notices.print();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
