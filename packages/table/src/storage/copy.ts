/** A backup is the database's pages as they were at one moment, marked so that it is known for a backup when opened. */
import { appendFileSync, writeFileSync } from 'node:fs';
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Connection } from './connection.ts';
import { StorageError } from './error.ts';
import { HEADER, type Pages } from './pages.ts';
import { BACKUP_ID } from './schema.ts';

const PAGES_AT_A_TIME = 64;

/** A copy has no log, so no log that is found beside it can be its own. */
function* partsOf(pages: Pages): Generator<Buffer> {
  for (let first = 1; first <= pages.count; first += PAGES_AT_A_TIME) {
    const length = Math.min(PAGES_AT_A_TIME, pages.count - first + 1);
    const bytes = Buffer.concat(Array.from({ length }, (_, index) => pages.read(first + index)));
    yield first === 1 ? bytes.fill(1, HEADER.versions, HEADER.versions + 2) : bytes;
  }
}

export async function* copyPages(pages: Pages, isSpoilt: () => boolean): AsyncGenerator<Buffer> {
  let isFirst = true;
  for (const bytes of partsOf(pages)) {
    if (isSpoilt())
      throw new StorageError('unavailable', 'The table had to rewrite its file during the backup. Try again.');
    if (isFirst) bytes.writeUInt32BE(BACKUP_ID, HEADER.id);
    isFirst = false;
    yield bytes;
    await giveWay();
  }
}

export function writePages(file: string, pages: Pages): void {
  writeFileSync(file, '', { mode: 0o600 });
  for (const bytes of partsOf(pages)) appendFileSync(file, bytes);
}

export function pagesInMemory(connection: Connection): Pages {
  const pages = connection
    .all<{ data: ArrayBuffer }>('SELECT data FROM sqlite_dbpage')
    .map(({ data }) => Buffer.from(data));
  return { count: pages.length, read: (page) => pages[page - 1] as Buffer };
}
