/** SQLite through libsql, with that library's traps kept in here, and its errors put into words. */
import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { storageError, StorageError, type Codec, type Connection } from '@tablelit/table/storage';
import Libsql from 'libsql';

/** Starting zlib would slow a press, and gain little on one move. So that goes into one of DEFLATE's uncompressed blocks. */
function deflate(text: string): Uint8Array {
  const bytes = Buffer.from(text);
  const { length } = bytes;
  return length > 0xff ? deflateRawSync(bytes) : Buffer.concat([Buffer.of(1, length, 0, ~length, 0xff), bytes]);
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('base64url');
export const codec: Codec = { crc32, deflate, inflate: (bytes) => inflateRawSync(bytes).toString(), sha256 };

/** A reader leaves the file and its log as they are. A probe does not even make the index that a log needs. */
const QUERIES = { reader: 'mode=ro', probe: 'mode=ro&readonly_shm=1' };

export function connect(file: string, role: 'writer' | keyof typeof QUERIES = 'writer'): Connection {
  const sqlite = explained(
    file,
    () => new Libsql(role === 'writer' ? file : `${pathToFileURL(file).href}?${QUERIES[role]}`),
  );
  const use = <Result>(work: () => Result): Result => {
    if (!sqlite.open) throw storageError('table.unavailable.closed');
    return explained(file, work);
  };
  // Statements are never freed before a garbage collection, so each is prepared once.
  const statements = new Map<string, Libsql.Statement>();
  const prepared = (sql: string) => {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };

  /** By hand, because the library's own hides a full disk behind "cannot rollback". */
  function transact<Result>(work: () => Result): Result {
    sqlite.exec('BEGIN');
    try {
      const result = work();
      sqlite.exec('COMMIT');
      return result;
    } catch (error) {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  return {
    file,
    codec,
    // Never .get(): it adds a field to the row, and after a failure runs its old values again.
    all: <Row>(sql: string, ...values: unknown[]) => use(() => prepared(sql).all(bindable(values)) as Row[]),
    run: (sql, ...values) => void use(() => prepared(sql).run(bindable(values))),
    exec: (sql) => void use(() => sqlite.exec(sql)),
    transaction: (work) => use(() => (sqlite.inTransaction ? work() : transact(work))),
    close() {
      if (sqlite.open) sqlite.close();
    },
  };
}

/** A boolean would abort the process, and a string would come back cut at its first NUL. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  const safe = (value: unknown) =>
    typeof value === 'string'
      ? !value.includes('\0')
      : value === null || typeof value === 'number' || value instanceof Uint8Array;
  if (!values.every(safe)) throw new TypeError('The database takes only numbers, bytes, null and text without NUL.');
  return values.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
}

export function explain(error: unknown, file: string): unknown {
  if (error instanceof StorageError || error instanceof TypeError || !(error instanceof Error)) return error;
  const code = 'code' in error ? String(error.code) : '';
  if (/^(SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))|ENOSPC|EDQUOT|EFBIG)/.test(code))
    return storageError('table.disk-full', undefined, error);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return storageError('table.in-use', { file }, error);
  if (/^SQLITE_(CORRUPT|NOTADB|IOERR_(READ|CORRUPTFS))/.test(code))
    return storageError('table.damaged', { file }, error);
  return storageError('table.unavailable', { file, reason: error.message }, error);
}

export function explained<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(error, file);
  }
}

/** For what is worth trying, and can be done without. Returns whether the disk let it happen. */
export function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (explain(error, '') instanceof StorageError) return false;
    throw error;
  }
}
