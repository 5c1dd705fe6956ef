/** Looks for damage in a file before SQLite sees it, and changes nothing. */
import { isUtf8 } from 'node:buffer';
import { fstatSync } from 'node:fs';
import { APPLICATION_ID, BACKUP_ID, HEADER, PAGE_BYTES, STATEMENTS, VERSION } from '@tablelit/table/storage';
import { isStorageError, storageError } from '@tablelit/table/storage';
import { connect } from './connection.ts';
import { isLogShort, sizeOf } from './disk-space.ts';
import { cellsOf, pagesOf, type Pages } from './pages.ts';
import { readLog, type Log } from './wal.ts';

export interface Findings {
  /** It is 0 where there is nothing yet. */
  readonly version: number;
  readonly isBackup: boolean;
  /** A `foreign` log is another database's, as when a backup is copied over a table that crashed. */
  readonly log: Log['state'] | 'foreign';
  readonly pages: Pages;
}

/** The words, the size of a page, either journal mode, and the fixed bytes after those. */
const STARTS = ['0101', '0202'].map((mode) => `${Buffer.from('SQLite format 3\0').toString('hex')}1000${mode}00402020`);
const NO_LOG = { pages: new Map<number, Buffer>(), count: undefined };

/** Another process's log may be half written, so this comes before anything is read. */
export function refuseIfInUse(file: string): void {
  // SQLite deletes the log of an empty file, even for a reader.
  if (!sizeOf(file)) return;
  const probe = connect(file, 'probe');
  try {
    probe.exec('PRAGMA user_version');
  } catch (error) {
    if (isStorageError(error, 'in-use')) throw error;
  } finally {
    probe.close();
  }
}

export function inspect(file: string, descriptor: number): Findings {
  const log = readLog(file);
  const alone = pagesOf(descriptor, NO_LOG);
  if (alone.count === 0 && log.state !== 'empty') throw storageError('table.damaged', { file });
  // A file that was closed, or copied by a backup, says that it has no log.
  const start = alone.read(1).toString('hex', 0, 24);
  const isForeign = log.state !== 'empty' && start === STARTS[0];
  const state = start === STARTS[1] && log.state !== 'damaged' && isLogShort(file) ? 'torn' : log.state;
  const pages = isForeign ? alone : pagesOf(descriptor, log);
  const first = pages.read(1);
  const [id, version] = [first.readUInt32BE(HEADER.id), first.readUInt32BE(HEADER.version)];
  const findings = { version, isBackup: id === BACKUP_ID, log: isForeign ? 'foreign' : state, pages } as const;
  const isSqlite = STARTS.includes(first.toString('hex', 0, 24));
  const schema = cellsOf(pages, 1).map(({ values }) => values);
  if (alone.count === 0 || (isSqlite && pages.count === 1 && version === 0 && schema.length === 0)) return findings;

  if (!isSqlite || (id !== APPLICATION_ID && id !== BACKUP_ID)) throw storageError('table.damaged', { file });
  if (version > VERSION) throw storageError('table.newer', { file });
  const isWhole =
    (log.count !== undefined && !isForeign) ||
    first.readUInt32BE(HEADER.count) * PAGE_BYTES <= fstatSync(descriptor).size;
  // SQLite would quote a garbled schema in its error, and libsql would abort on the quote.
  const isText =
    first.readUInt32BE(HEADER.encoding) === 1 &&
    schema.flat().every((value) => !Buffer.isBuffer(value) || isUtf8(value));
  const isKnown =
    version === VERSION ? schema.map((values) => String(values.at(-1))).join() === STATEMENTS.join() : version > 0;
  if (!isWhole || !isText || !isKnown) throw storageError('table.damaged', { file });
  return findings;
}
