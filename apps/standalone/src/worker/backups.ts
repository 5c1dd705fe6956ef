/** Opens the bytes of a backup in memory, as a database of today's schema. */
import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { games } from '@tablelit/core';
import { inSlices } from '@tablelit/runtime';
import { createDatabase, type Database } from '@tablelit/table';
import {
  APPLICATION_ID,
  BACKUP_ID,
  checkEveryRow,
  checkStructure,
  HEADER,
  isStorageError,
} from '@tablelit/table/storage';
import { markAsBackup, migrate, storageError, VERSION, type Connection } from '@tablelit/table/storage';
import { connect } from './connection.ts';

const damaged = (cause?: unknown) => storageError('table.damaged', { file: 'The backup' }, cause);

function load(sqlite: Sqlite3Static, bytes: Uint8Array): Connection {
  const { oo1, capi, wasm } = sqlite;
  const db = new oo1.DB(':memory:');
  const copy = wasm.allocFromTypedArray(markAsBackup(bytes));
  capi.sqlite3_deserialize(db, 'main', copy, bytes.length, bytes.length, capi.SQLITE_DESERIALIZE_FREEONCLOSE);
  return connect(sqlite, db);
}

function upgraded(sqlite: Sqlite3Static, old: Connection): Database {
  const database = createDatabase(connect(sqlite, new sqlite.oo1.DB(':memory:')));
  database.transaction(() => migrate(old, database, games));
  old.close();
  return database;
}

export async function openBackup(sqlite: Sqlite3Static, bytes: Uint8Array): Promise<Database> {
  const field = (offset: number) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset);
  if (bytes.length < HEADER.end || ![APPLICATION_ID, BACKUP_ID].includes(field(HEADER.id))) throw damaged();
  const connection = load(sqlite, bytes);
  try {
    const database = field(HEADER.version) < VERSION ? upgraded(sqlite, connection) : createDatabase(connection);
    checkStructure(database);
    await inSlices(checkEveryRow(database));
    return database;
  } catch (error) {
    connection.close();
    throw isStorageError(error, 'newer') ? error : damaged(error);
  }
}
