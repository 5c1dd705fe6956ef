/** Rows that are written with their checksum, and never read without it. */
import { crc32 } from 'node:zlib';
import type { Connection, Value } from './connection.ts';
import { refusal } from './error.ts';
import { TABLES, type Row, type TableName } from './schema.ts';

export interface Rows extends Pick<Connection, 'file' | 'run' | 'transaction'> {
  /** `clause` is all that follows the table's name. */
  select<Name extends TableName>(table: Name, clause: string, ...values: Value[]): Row<Name>[];
  /** The one number that a query gives, if it gives any. */
  number(sql: string, ...values: Value[]): number | undefined;
  put<Name extends TableName>(table: Name, row: Row<Name>): void;
  /** It leaves alone the indexes of the columns that stay the same, which saves a move two pages. */
  update(before: Row<'games'>, after: Row<'games'>): void;
}

const NUL = Buffer.of(0);

/** A row's values as SQLite joins them, with a NUL between each and the next. */
export function joined(values: readonly Value[]): Buffer {
  if (!values.some((value) => Buffer.isBuffer(value))) return Buffer.from(values.join('\0'));
  return Buffer.concat(
    values.flatMap((value) => [NUL, Buffer.isBuffer(value) ? value : Buffer.from(String(value))]).slice(1),
  );
}

function sumOf(table: TableName, bytes: Buffer): number {
  return crc32(bytes, crc32(table));
}

/** From a row's joined values, unless they do not have that checksum. */
export function checkedRow<Name extends TableName>(table: Name, bytes: Buffer, sum: unknown): Row<Name> | undefined {
  if (sumOf(table, bytes) !== sum) return undefined;
  const row: Record<string, Value> = {};
  let start = 0;
  for (const [column, type] of Object.entries(TABLES[table])) {
    const stop = type === 'BLOB' ? -1 : bytes.indexOf(0, start);
    const end = stop < 0 ? bytes.length : stop;
    if (type === 'BLOB') row[column] = bytes.subarray(start);
    else row[column] = (type === 'TEXT' ? String : Number)(bytes.toString('utf8', start, end));
    start = end + 1;
  }
  return row as Row<Name>;
}

function valuesOf(table: TableName, row: Readonly<Record<string, Value>>): Value[] {
  return Object.keys(TABLES[table]).map((column) => row[column] ?? null);
}

export function rowsOf(connection: Pick<Connection, 'file' | 'all' | 'run' | 'transaction'>): Rows {
  const { file } = connection;
  return {
    file,
    run: (...statement) => connection.run(...statement),
    transaction: (work) => connection.transaction(work),

    select(table, clause, ...values) {
      const columns = Object.keys(TABLES[table]).join(" || x'00' || ");
      const sql = `SELECT CAST(${columns} AS BLOB) AS bytes, CAST(sum AS REAL) AS sum FROM ${table} ${clause}`;
      return connection.all<{ bytes: ArrayBuffer | null; sum: unknown }>(sql, ...values).map(({ bytes, sum }) => {
        const row = bytes && checkedRow(table, Buffer.from(bytes), sum);
        if (!row) throw refusal('damaged', file);
        return row;
      });
    },

    number: (sql, ...values) =>
      Object.values(connection.all<Record<string, number | null>>(sql, ...values)[0] ?? {})[0] ?? undefined,

    put(table, row) {
      const values = valuesOf(table, row);
      connection.run(
        `REPLACE INTO ${table} VALUES (${'?, '.repeat(values.length)}?)`,
        ...values,
        sumOf(table, joined(values)),
      );
    },

    update(before, after) {
      const changes = Object.entries(after).filter(
        ([column, value]) => before[column as keyof typeof before] !== value,
      );
      const sql = `UPDATE games SET ${changes.map(([column]) => `${column} = ?, `).join('')}sum = ? WHERE number = ?`;
      connection.run(
        sql,
        ...changes.map(([, value]) => value),
        sumOf('games', joined(valuesOf('games', after))),
        after.number,
      );
    },
  };
}
