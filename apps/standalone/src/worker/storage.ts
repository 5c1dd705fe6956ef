/** The table's database in the browser's private file system. */
import loadSqlite, { type SAHPoolUtil, type Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { log, reasonOf } from '@tablelit/runtime';
import { createDatabase, type Database, type OpenBackup } from '@tablelit/table';
import { PAGE_BYTES, storageError } from '@tablelit/table/storage';
import { openBackup } from './backups.ts';
import { connect } from './connection.ts';

export interface Storage {
  /** Throws a `StorageError`. */
  openDatabase(onFull: () => void): Database;
  readonly openBackup: OpenBackup;
  files(): Readonly<Record<string, Blob>>;
  erase(): void;
}

const FILE = '/tablelit.db';
/** The log is taken into the file at this many pages, which keeps it well within the room that is checked for. */
const CHECKPOINT_PAGES = 200;
const ROOM_BYTES = 4_000_000;
/** Opening the pool takes a few bytes, so these are kept to be given up on a full device. */
const SPARE_BYTES = 65_536;

/** A browser's estimate of its free space is made vague on purpose, so a file is grown to find out. */
async function resizeSpareFile(...sizes: readonly number[]): Promise<boolean> {
  let handle: FileSystemSyncAccessHandle | undefined;
  try {
    const folder = await navigator.storage.getDirectory();
    handle = await (await folder.getFileHandle('tablelit-spare', { create: true })).createSyncAccessHandle();
    for (const size of sizes) handle.truncate(size);
    return true;
  } catch (error) {
    return (error as Error).name !== 'QuotaExceededError';
  } finally {
    handle?.close();
  }
}

/** Whether many more games fit. */
export function hasRoom(): Promise<boolean> {
  return resizeSpareFile(ROOM_BYTES, SPARE_BYTES);
}

/** If the pool fails to open, as while another tab still has a file, the library deletes its whole folder. */
function forbidDeletingFolders(): void {
  const { prototype } = FileSystemDirectoryHandle;
  const removeEntry = Reflect.get(prototype, 'removeEntry');
  prototype.removeEntry = function (name, options) {
    return options?.recursive ? Promise.reject(new Error('The games are kept.')) : removeEntry.call(this, name);
  };
}

/** After a failure the pool may still hold some files, so only a new worker can try again. */
async function openPool(): Promise<[Sqlite3Static, SAHPoolUtil]> {
  const disable = { vfs: { kvvfs: true, opfs: true, 'opfs-vfs': true, 'opfs-wl': true } };
  const debug = (...values: unknown[]) => log.debug(...values);
  Object.assign(globalThis, { sqlite3ApiConfig: { disable, warn: debug, error: debug } });
  try {
    forbidDeletingFolders();
    const sqlite = await loadSqlite();
    return [sqlite, await sqlite.installOpfsSAHPoolVfs({ name: 'tablelit', initialCapacity: 3 })];
  } catch (error) {
    const { name } = error as Error;
    // Safari has the second name for a file that is in use.
    if (name === 'NoModificationAllowedError' || name === 'InvalidStateError')
      throw storageError('table.in-use.browser');
    if (name !== 'QuotaExceededError')
      throw storageError('table.unavailable.browser', { reason: reasonOf(error) }, error);
    await resizeSpareFile(0);
    throw storageError('table.disk-full.browser');
  }
}

export async function openStorage(): Promise<Storage> {
  const [sqlite, pool] = await openPool();
  await pool.reserveMinimumCapacity(3);
  return {
    openDatabase(onFull) {
      const db = new pool.OpfsSAHPoolDb(FILE);
      const connection = connect(sqlite, db, onFull);
      try {
        // The pool shares no memory, so a log needs the exclusive lock. It never plays a rollback journal back, so the
        // log is switched on before any table is made, and the layout of the pages has to be set before that.
        connection.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
        if (connection.all('SELECT 1 FROM sqlite_schema').length === 0)
          connection.exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = FULL`);
        connection.exec(`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
        return createDatabase(connection);
      } catch (error) {
        connection.close();
        throw error;
      }
    },
    openBackup: (bytes) => openBackup(sqlite, bytes),
    files: () =>
      Object.fromEntries(
        pool
          .getFileNames()
          .map((name) => [name.slice(1), new Blob([pool.exportFile(name) as Uint8Array<ArrayBuffer>])]),
      ),
    erase: () => pool.getFileNames().forEach((name) => pool.unlink(name)),
  };
}
