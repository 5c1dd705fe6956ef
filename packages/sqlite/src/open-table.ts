/** A table in Node: with a SQLite file, the system's clock and its secure generator. */
import { randomInt } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { games as allGames, type Games, type Random } from '@tablelit/core';
import { fail, type Answer, type Archive, type Table } from '@tablelit/protocol';
import { createDatabase, createTable, failureOf, systemClock, type Animations } from '@tablelit/table';
import { openBackup } from './backups.ts';
import { connect, explain } from './connection.ts';
import { openDatabase } from './database.ts';

export interface TableOptions {
  /** The SQLite file, or `':memory:'`. */
  readonly file: string;
  /** By id. The default is every game that Tablelit has. */
  readonly games?: Games;
  /** The default is the system's secure generator. */
  readonly random?: Random;
  /** Bots wait for these to end. Without one, they go by the number of events. */
  readonly animations?: Animations;
}

export interface FileTable extends Table {
  /** `backup` writes all that the table holds to a new database file. */
  readonly archive: Archive & { backup(file: string): Promise<Answer<object>> };
}

const secureRandom: Random = () => randomInt(2 ** 47) / 2 ** 47;

/** Throws a `StorageError` if the file is newer, in use or past mending, and leaves it as it is. */
export function openTable({ file, games = allGames, random = secureRandom, animations }: TableOptions): FileTable {
  const database = file === ':memory:' ? createDatabase(connect(file)) : openDatabase(file);
  const table = createTable({ database, openBackup, clock: systemClock, random, games, animations });

  async function backup(to: string): Promise<Answer<object>> {
    try {
      const { size } = await stat(to).catch(() => ({ size: 0 }));
      if (size > 0) return fail('storage', 'table.unavailable.exists', { file: to });
      await pipeline(database.copy(), createWriteStream(to, { mode: 0o600, flush: true }));
      return { ok: true };
    } catch (error) {
      return failureOf(explain(error, to));
    }
  }

  return { ...table, archive: { ...table.archive, backup } };
}
