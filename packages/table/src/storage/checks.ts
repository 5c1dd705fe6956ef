/** Looks for damage in a database's pages and rows, and changes nothing. */
import type { Work } from '@tablelit/runtime';
import { readPieces } from './pieces.ts';
import { storageError, type Rows } from './rows.ts';
import type { TableName } from './schema.ts';

/** The others take seconds with thousands of games, and are checked whenever a game is opened or listed. */
const SLIM_TABLES: readonly TableName[] = ['documents', 'games', 'saves', 'listings', 'careers'];

/** SQLite's own check, of the pages and the indexes. It cannot be paused. */
export function checkStructure(rows: Rows, table?: TableName): void {
  const faults = `SELECT count(*) FROM pragma_integrity_check${table ? `('${table}')` : ''} WHERE integrity_check != 'ok'`;
  if (rows.number(faults) !== 0) throw storageError('table.damaged', { file: rows.file });
}

/** Calls `check` with each batch of a table, as the clause that selects it. */
function* inBatches(
  rows: Rows,
  table: TableName,
  size: number,
  check: (clause: string, after: number) => void,
): Work<void> {
  const clause = `WHERE rowid > ? ORDER BY rowid LIMIT ${size}`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    after = rows.transaction(() => {
      check(clause, from);
      const last = rows.number(`SELECT max(at) FROM (SELECT rowid AS at FROM ${table} ${clause})`, from);
      if (last !== undefined && last <= from) throw storageError('table.damaged', { file: rows.file });
      return last;
    });
    yield;
  }
}

export function* checkSums(rows: Rows, tables: readonly TableName[]): Work<void> {
  for (const table of tables) yield* inBatches(rows, table, 100, (...batch) => rows.select(table, ...batch));
}

export function* checkSlimTables(rows: Rows): Work<void> {
  for (const table of SLIM_TABLES) {
    yield* checkSums(rows, [table]);
    rows.transaction(() => checkStructure(rows, table));
  }
}

export function* checkEveryRow(rows: Rows): Work<void> {
  yield* checkSums(rows, [...SLIM_TABLES, 'sheets']);
  for (const [table, sign] of [
    ['games', 1],
    ['saves', -1],
  ] as const) {
    yield* inBatches(rows, table, 1, (...batch) => {
      for (const { number, items } of rows.select(table, ...batch)) readPieces(rows, sign * number, items);
    });
  }
}
