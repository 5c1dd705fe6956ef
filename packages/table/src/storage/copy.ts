/** A backup is the database's pages as they were at one moment, marked so that it is known for a backup when opened. */
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Connection } from './connection.ts';
import { StorageError } from './error.ts';
import { HEADER, type Pages } from './pages.ts';
import { BACKUP_ID } from './schema.ts';

const PAGES_AT_A_TIME = 64;

export async function* copyPages(pages: Pages, isSpoilt: () => boolean): AsyncGenerator<Buffer> {
  for (let first = 1; first <= pages.count; first += PAGES_AT_A_TIME) {
    if (isSpoilt())
      throw new StorageError('unavailable', 'The table had to rewrite its file during the backup. Try again.');
    const length = Math.min(PAGES_AT_A_TIME, pages.count - first + 1);
    const bytes = Buffer.concat(Array.from({ length }, (_, index) => pages.read(first + index)));
    if (first === 1) {
      // It has no log, so no log that is found beside it can be its own.
      bytes.fill(1, HEADER.versions, HEADER.versions + 2);
      bytes.writeUInt32BE(BACKUP_ID, HEADER.id);
    }
    yield bytes;
    await giveWay();
  }
}

export function pagesInMemory(connection: Connection): Pages {
  const pages = connection
    .all<{ data: ArrayBuffer }>('SELECT data FROM sqlite_dbpage')
    .map(({ data }) => Buffer.from(data));
  return { count: pages.length, read: (page) => pages[page - 1] as Buffer };
}
