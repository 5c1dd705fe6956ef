/** What a table needs of SQLite, how that fails, and rows that are written with a checksum and never read without it. */
import type { Phrase, Values } from '@tablelit/core';
import { say, type Key } from '@tablelit/messages';
import { TABLES, type Row, type TableName } from './schema.ts';

/** The database cannot do what was asked. The message says why, in words for its owner. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly code: 'disk-full' | 'in-use' | 'newer' | 'damaged' | 'unavailable';
  /** The message's key and values, unless only the command line can meet it. */
  readonly phrase: Phrase | undefined;

  constructor(code: StorageError['code'], message: string, options?: ErrorOptions & { phrase?: Phrase }) {
    super(message, options);
    this.code = code;
    this.phrase = options?.phrase;
  }
}

/** As with `fail`, the code is the key's second part. */
export function storageError(key: Key, values?: Values, cause?: unknown): StorageError {
  const { message, ...phrase } = say(key, values);
  return new StorageError(key.split('.')[1] as StorageError['code'], message, { cause, phrase });
}

export function isStorageError(error: unknown, code: StorageError['code']): boolean {
  return error instanceof StorageError && error.code === code;
}

export type Value = string | number | Uint8Array | null;

/** Raw DEFLATE and CRC-32 as zlib has them, and SHA-256 in base64url. Text is UTF-8, and `inflate` ignores bytes after the end. */
export interface Codec {
  readonly deflate: (text: string) => Uint8Array;
  readonly inflate: (bytes: Uint8Array) => string;
  readonly crc32: (data: string | Uint8Array, start?: number) => number;
  readonly sha256: (text: string) => string;
}

/** A synchronous connection to SQLite. Its failures are thrown as a `StorageError`. */
export interface Connection {
  /** Its name in messages. */
  readonly file: string;
  readonly codec: Codec;
  /** A blob comes as a `Uint8Array` or an `ArrayBuffer`. Damaged text could abort libsql, so it is selected as a blob. */
  all<Row>(sql: string, ...values: Value[]): Row[];
  run(sql: string, ...values: Value[]): void;
  /** It takes several statements, and holds no lock afterwards. */
  exec(sql: string): void;
  /** All of it is on disk when this returns, and none of it when this throws. One within another joins it. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

export interface Rows extends Pick<Connection, 'file' | 'codec' | 'run' | 'transaction'> {
  /** `clause` is all that follows the table's name. */
  select<Name extends TableName>(table: Name, clause: string, ...values: Value[]): Row<Name>[];
  /** The one number that a query gives, if it gives any. */
  number(sql: string, ...values: Value[]): number | undefined;
  put<Name extends TableName>(table: Name, row: Row<Name>): void;
  /** It leaves alone the indexes of the columns that stay the same, which saves a move two pages. */
  update(before: Row<'games'>, after: Row<'games'>): void;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A checksum covers the table's name, and then the row's values with a NUL between each and the next. */
function sumOf({ crc32 }: Codec, table: TableName, values: readonly Value[]): number {
  const last = values.at(-1);
  if (!(last instanceof Uint8Array)) return crc32(table + values.join('\0'));
  return crc32(last, crc32(table + values.with(-1, '').join('\0')));
}

/** From a row's joined values, unless they do not have that checksum. */
export function checkedRow<Name extends TableName>(
  codec: Codec,
  table: Name,
  bytes: Uint8Array,
  sum: unknown,
): Row<Name> | undefined {
  if (sumOf(codec, table, [bytes]) !== sum) return undefined;
  const columns = Object.entries(TABLES[table]);
  // A blob comes last, and may hold NULs of its own.
  const hasBlob = columns.at(-1)?.[1] === 'BLOB';
  const end = hasBlob ? columns.slice(1).reduce((at) => bytes.indexOf(0, at) + 1, 0) : bytes.length;
  const texts = decoder.decode(bytes.subarray(0, end)).split('\0');
  const row: Record<string, Value | undefined> = {};
  for (const [index, [column, type]] of columns.entries()) {
    row[column] = type === 'BLOB' ? bytes.subarray(end) : type === 'TEXT' ? texts[index] : Number(texts[index]);
  }
  return row as Row<Name>;
}

function valuesOf(table: TableName, row: Readonly<Record<string, Value>>): Value[] {
  return Object.keys(TABLES[table]).map((column) => row[column] ?? null);
}

export function rowsOf(connection: Connection): Rows {
  const { file, codec } = connection;
  return {
    file,
    codec,
    run: (...statement) => connection.run(...statement),
    transaction: (work) => connection.transaction(work),

    select(table, clause, ...values) {
      const columns = Object.keys(TABLES[table]).join(" || x'00' || ");
      const sql = `SELECT CAST(${columns} AS BLOB) AS bytes, CAST(sum AS REAL) AS sum FROM ${table} ${clause}`;
      return connection.all<{ bytes: ArrayBuffer | null; sum: unknown }>(sql, ...values).map(({ bytes, sum }) => {
        const row = bytes && checkedRow(codec, table, new Uint8Array(bytes), sum);
        if (!row) throw storageError('table.damaged', { file });
        return row;
      });
    },

    number: (sql, ...values) =>
      Object.values(connection.all<Record<string, number | null>>(sql, ...values)[0] ?? {})[0] ?? undefined,

    put(table, row) {
      const values = valuesOf(table, row);
      const sum = sumOf(codec, table, values);
      connection.run(`REPLACE INTO ${table} VALUES (${'?, '.repeat(values.length)}?)`, ...values, sum);
    },

    update(before, after) {
      const changes = Object.entries(after).filter(
        ([column, value]) => before[column as keyof typeof before] !== value,
      );
      const sql = `UPDATE games SET ${changes.map(([column]) => `${column} = ?, `).join('')}sum = ? WHERE number = ?`;
      const sum = sumOf(codec, 'games', valuesOf('games', after));
      connection.run(sql, ...changes.map(([, value]) => value), sum, after.number);
    },
  };
}
