/** SQLite as WebAssembly, with its errors put into words. */
import { sha256 } from '@noble/hashes/sha2.js';
import type { Database, PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { toBase64Url } from '@tablelit/runtime';
import {
  isStorageError,
  storageError,
  VERSION,
  type Codec,
  type Connection,
  type Value,
} from '@tablelit/table/storage';
import crc from 'crc-32';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const codec: Codec = {
  deflate: (text) => deflateSync(strToU8(text)),
  inflate: (bytes) => strFromU8(inflateSync(bytes)),
  crc32: (data, start) => crc.buf(typeof data === 'string' ? strToU8(data) : data, start) >>> 0,
  sha256: (text) => toBase64Url(sha256(strToU8(text))),
};

/** `onFull` is called for each commit that the storage does not take. */
export function connect({ capi, SQLite3Error }: Sqlite3Static, db: Database, onFull?: () => void): Connection {
  const statements = new Map<string, PreparedStatement>();

  function explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SQLite3Error)) throw error;
      // The low byte is the kind of error. The browser's files report a full quota as an error of input or output.
      const kind = error.resultCode & 0xff;
      if (kind === capi.SQLITE_CORRUPT || kind === capi.SQLITE_NOTADB)
        throw storageError('table.damaged.browser', {}, error);
      if (kind !== capi.SQLITE_FULL && kind !== capi.SQLITE_IOERR && kind !== capi.SQLITE_CANTOPEN)
        throw storageError('table.unavailable', { file: 'The database', reason: error.message }, error);
      throw storageError('table.disk-full.browser', {}, error);
    }
  }

  function query(sql: string, values: readonly Value[]): unknown[] {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    try {
      if (values.length > 0) statement.bind(values);
      const rows = [];
      while (statement.step()) rows.push(statement.get({}));
      return rows;
    } finally {
      // The library's own reset would throw a failed step's error again.
      capi.sqlite3_reset(statement);
    }
  }

  const exec = (sql: string) => void explained(() => db.exec(sql));
  const isInTransaction = () => capi.sqlite3_get_autocommit(db) === 0;

  /**
   * A commit can fail after its last page is in the log, and would then come back at the next start. So a change of
   * nothing is written over it. Emptying the log then gives room to delete games, or to play on.
   */
  function recoverFromFull(): void {
    for (const sql of [`PRAGMA user_version = ${VERSION}`, 'PRAGMA wal_checkpoint(TRUNCATE)'])
      capi.sqlite3_exec(db, sql, 0, 0, 0);
    onFull?.();
  }

  return {
    file: 'The database',
    codec,
    all: <Row>(sql: string, ...values: Value[]) => explained(() => query(sql, values)) as Row[],
    run: (sql, ...values) => void explained(() => query(sql, values)),
    exec,
    transaction(work) {
      if (isInTransaction()) return work();
      exec('BEGIN');
      try {
        const result = work();
        exec('COMMIT');
        return result;
      } catch (error) {
        // After some failures SQLite has rolled back by itself.
        if (isInTransaction()) exec('ROLLBACK');
        if (isStorageError(error, 'disk-full')) recoverFromFull();
        throw error;
      }
    },
    close: () => db.close(),
  };
}
