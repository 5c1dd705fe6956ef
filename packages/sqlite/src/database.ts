/** A database file for this process alone, which rebuilds itself from what is sound as soon as it meets damage. */
import { closeSync, existsSync, openSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { say } from '@tablelit/messages';
import { atOnce, createChannel, inSlices } from '@tablelit/runtime';
import { APPLICATION_ID, CREATE, createNotices, PAGE_BYTES, rowsOf, writeDocument } from '@tablelit/table/storage';
import { isStorageError, storageError, StorageError, type Database, type Rows } from '@tablelit/table/storage';
import { checkEveryRow, checkSlimTables, checkStructure, checkSums } from '@tablelit/table/storage';
import { attempt, codec, connect, explained } from './connection.ts';
import { guardDiskSpace, type DiskSpace } from './disk-space.ts';
import { copyPages, pagesOf } from './pages.ts';
import { prepare, swapInNext, writeSalvaged } from './prepare.ts';
import { readLog } from './wal.ts';

/** Up to this size, all of a file is checked before the table opens. */
const CHECKED_WHOLE = 4_000_000;
/** A larger one's lists are checked this long after. */
const CHECK_LATER_MS = 2000;
const MEND_AGAIN_MS = 60_000;
/** Closing any descriptor of a file drops all of this process's locks on it, so an open one is never looked at twice. */
const inUse = new Set<string>();

export function refuseIfOpen(file: string): string {
  const path = existsSync(file) ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));
  if (inUse.has(path)) throw storageError('table.in-use', { file });
  return path;
}

function openFile(file: string, isNew: boolean) {
  const descriptor = openSync(file, 'r');
  const connection = connect(file);
  let space: DiskSpace | undefined;
  const close = () => {
    space?.close();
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
    space = guardDiskSpace(connection);
    return { connection, rows: rowsOf(connection), space, pages: () => pagesOf(descriptor, readLog(file)), close };
  } catch (error) {
    close();
    throw error;
  }
}

/** Notes beside each `StoredJson` that a backup was restored, and what `replaced` finds for it in the data that was there. */
export function markRestored(rows: Rows, replaced: (name: string) => unknown): void {
  for (const { name } of rows.select('documents', "WHERE name GLOB 'shelf:*'")) {
    writeDocument(rows, `replaced:${name}`, { body: replaced(name) });
  }
}

export function openDatabase(given: string, print?: (notice: string) => void): Database {
  const file = explained(given, () => refuseIfOpen(given));
  const prepared = explained(file, () => prepare(file));
  let opened = explained(file, () => openFile(file, prepared.isNew));
  let [isBusy, isClosed, nextMend] = [false, false, 0];
  const mended = createChannel<undefined>();

  function mend(): boolean {
    if (performance.now() < nextMend) return false;
    nextMend = performance.now() + MEND_AGAIN_MS;
    const { rows } = opened;
    const hasDocuments = attempt(() => {
      checkStructure(rows, 'documents');
      atOnce(checkSums(rows, ['documents']));
    });
    let kept = '';
    if (!attempt(() => (kept = writeSalvaged(file, opened.pages(), hasDocuments ? undefined : 'documents')))) {
      notices.add(say('damage.no-room', { file }));
      return false;
    }
    opened.close();
    opened = explained(file, () => (swapInNext(file, kept), openFile(file, false)));
    nextMend = 0;
    notices.print();
    mended.send(undefined);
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
      if (!mend()) throw storageError('table.damaged.no-room');
      return work();
    } finally {
      isBusy = false;
    }
  }

  const rows: Rows = {
    file,
    codec,
    run: (...statement) => mending(() => opened.rows.run(...statement)),
    select: (...query) => mending(() => opened.rows.select(...query)),
    number: (...query) => mending(() => opened.rows.number(...query)),
    put: (...row) => mending(() => opened.rows.put(...row)),
    update: (...change) => mending(() => opened.rows.update(...change)),
    transaction(work) {
      const isOutermost = !isBusy && !isClosed;
      return mending(() => (isOutermost ? opened.space : opened.rows).transaction(work));
    },
  };
  const notices = createNotices(rows, print);
  const urgently = (work: () => void) => mending(() => opened.space.urgently(work));
  /** Damage that cannot be mended has been reported. The rest of the file can still be played, and backed up. */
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
      if (isClosed) throw storageError('table.unavailable.closed');
      const hold = opened.space.hold();
      try {
        yield* copyPages(opened.pages(), () => hold.isSpoilt());
      } finally {
        hold.release();
      }
    },
    onMended: mended.watch,
    close() {
      if (!isClosed) opened.close();
      isClosed = true;
    },
  };

  try {
    if (!prepared.isNew) attempt(() => mending(check));
    if (prepared.isRestored) {
      urgently(() => {
        markRestored(rows, () => undefined);
        opened.connection.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      });
    }
    for (const notice of prepared.notices) notices.add(notice);
    notices.print();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
