/** SQLite through libsql, with that library's traps kept in here. */
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import { explained, StorageError } from './error.ts';

export type Value = string | number | Buffer | null;

export interface Connection {
  readonly file: string;
  /** Text that is not UTF-8 would abort the process, so select stored text only as a blob. */
  all<Row>(sql: string, ...values: Value[]): Row[];
  run(sql: string, ...values: Value[]): void;
  /** It takes several statements, and holds no lock afterwards. */
  exec(sql: string): void;
  /** All of it is on disk when this returns, and none of it when this throws. One within another joins it. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

/** A reader leaves the file and its log as they are. A probe does not even make the index that a log needs. */
const QUERIES = { reader: 'mode=ro', probe: 'mode=ro&readonly_shm=1' };

export function connect(file: string, role: 'writer' | keyof typeof QUERIES): Connection {
  const sqlite = explained(
    file,
    () => new Libsql(role === 'writer' ? file : `${pathToFileURL(file).href}?${QUERIES[role]}`),
  );
  const use = <Result>(work: () => Result): Result => {
    if (!sqlite.open) throw new StorageError('unavailable', 'The table has closed.');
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
    // Never .get(): it adds a field to the row, and after a failure runs its old values again.
    all: <Row>(sql: string, ...values: Value[]) => use(() => prepared(sql).all(bindable(values)) as Row[]),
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
      : value === null || typeof value === 'number' || Buffer.isBuffer(value);
  if (!values.every(safe)) throw new TypeError('The database takes only numbers, bytes, null and text without NUL.');
  return values;
}
