/**
 * Brings the files of a database to where SQLite can be trusted with them. Where one database takes another's place,
 * the other is kept, and a crash at any point leaves one of them whole in place.
 */
import { closeSync, copyFileSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { games, type Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import { CREATE, keepNotices, migrate, rowsOf, type Rows } from '@tablelit/table/storage';
import { isStorageError, storageError, StorageError, VERSION, type Connection } from '@tablelit/table/storage';
import { inspect, refuseIfInUse, type Findings } from './checks.ts';
import { attempt, connect, explain } from './connection.ts';
import { sizeOf } from './disk-space.ts';
import { writePages, type Pages } from './pages.ts';
import { salvage } from './salvage.ts';

/** A database, and the files that SQLite keeps beside it. */
export const SUFFIXES = ['', '-wal', '-journal'] as const;

/** It will hold the keys of links. SQLite fills an empty file, and gives its log the same mode. */
function createPrivately(file: string): void {
  writeFileSync(file, '', { mode: 0o600, flag: 'a' });
}

/** A name beside the file that nothing has yet. */
export function nameToKeep(file: string, label: string): string {
  for (let count = 1; ; count++) {
    const name = `${file}.${label}${count > 1 ? `-${count}` : ''}`;
    if (!SUFFIXES.some((suffix) => existsSync(name + suffix))) return name;
  }
}

export function dated(label: string): string {
  return `${label}-${new Date().toISOString().slice(0, 10)}`;
}

export function sync(path: string): void {
  const descriptor = openSync(path, 'r');
  // Windows cannot sync a folder.
  attempt(() => fsyncSync(descriptor));
  closeSync(descriptor);
}

/** Writes the database that is to come next. `fill` returns the notices for the host. */
function writeNext(file: string, fill: (rows: Rows) => readonly Worded[]): void {
  const part = `${file}.part`;
  rmSync(part, { force: true });
  createPrivately(part);
  const connection = connect(part);
  try {
    connection.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; ${CREATE}`);
    const rows = rowsOf(connection);
    rows.transaction(() => keepNotices(rows, fill(rows)));
    connection.close();
    renameSync(part, `${file}.next`);
  } finally {
    connection.close();
    rmSync(part, { force: true });
  }
}

/** A file is named `.next` only once it is whole, so from then on this can be done, or done again. */
export function swapInNext(file: string, kept: string): void {
  sync(dirname(file));
  for (const suffix of SUFFIXES) if (existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
  renameSync(`${file}.next`, file);
  sync(dirname(file));
}

export interface Prepared {
  readonly isNew: boolean;
  /** Whether a backup was put in place by hand. */
  readonly isRestored: boolean;
  readonly notices: readonly Worded[];
}

export function prepare(file: string): Prepared {
  refuseIfInUse(file);
  const wasUpgraded = existsSync(`${file}.before-v${VERSION}`);
  if (existsSync(`${file}.next`)) swapInNext(file, nameToKeep(file, dated('replaced')));
  const notices = existsSync(file) ? [] : setLogAside(file);
  createPrivately(file);
  finishRollback(file);
  const descriptor = openSync(file, 'r');
  try {
    const findings = inspect(file, descriptor);
    const { version, isBackup, log } = findings;
    if (log === 'foreign') notices.push(...setLogAside(file));
    const isOlder = version > 0 && version < VERSION;
    if (isOlder) upgrade(file, findings);
    else if (log === 'torn') notices.push(keepTornLog(file));
    else if (log === 'damaged') swapInNext(file, writeSalvaged(file, findings.pages, 'latest'));
    return { isNew: version === 0, isRestored: isBackup || log === 'foreign' || (isOlder && wasUpgraded), notices };
  } finally {
    closeSync(descriptor);
  }
}

/** Writes the next database from what is sound in this one, and returns the name that this one is to be kept under. */
export function writeSalvaged(file: string, pages: Pages, inDoubt?: 'latest' | 'documents'): string {
  const kept = nameToKeep(file, dated('damaged'));
  writeNext(file, (rows) => {
    const losses = salvage(pages, rows);
    const outcome = inDoubt ?? (losses.length > 0 ? 'losses' : 'whole');
    return [say('damage.rebuilt', { file, kept, outcome }), ...losses];
  });
  return kept;
}

/** The release before can open the file that is kept. */
function upgrade(file: string, { log, pages }: Findings): void {
  const [kept, merged] = [nameToKeep(file, `before-v${VERSION}`), `${file}.merged`];
  const cut = say('damage.log', { file, kept });
  let old: Connection | undefined;
  try {
    // SQLite would read the log only as far as the damage.
    if (log === 'damaged') writePages(merged, pages);
    const reader = (old = connect(log === 'damaged' ? merged : file, 'reader'));
    writeNext(file, (rows) => [...(log === 'torn' || log === 'damaged' ? [cut] : []), ...migrate(reader, rows, games)]);
  } catch (error) {
    if (isStorageError(error, 'damaged')) throw storageError('table.damaged', { file }, error);
    if (!isStorageError(explain(error, file), 'disk-full')) throw error;
    const advice = 'and was left as it is. Free some space, and start again.';
    throw new StorageError('disk-full', `${file} cannot be upgraded on a full disk, ${advice}`, { cause: error });
  } finally {
    old?.close();
    rmSync(merged, { force: true });
  }
  swapInNext(file, kept);
}

function setLogAside(file: string): Worded[] {
  if (!sizeOf(`${file}-wal`)) return [];
  const kept = `${nameToKeep(file, dated('replaced'))}-wal`;
  renameSync(`${file}-wal`, kept);
  return [say('damage.log.foreign', { file, kept })];
}

/** SQLite leaves the last commit out, which is right. The host still has to know. */
function keepTornLog(file: string): Worded {
  if (!sizeOf(`${file}-wal`)) return say('damage.log.gone', { file });
  const kept = `${nameToKeep(file, dated('damaged'))}-wal`;
  const isKept = attempt(() => copyFileSync(`${file}-wal`, kept));
  if (!isKept) rmSync(kept, { force: true });
  return say('damage.log.torn', { file, kept, isKept: String(isKept) });
}

/** A commit that was cut short in a rollback journal can only be taken back by a writer, which must not find a log. */
function finishRollback(file: string): void {
  if (!sizeOf(`${file}-journal`) || sizeOf(`${file}-wal`) !== undefined) return;
  const writer = connect(file);
  attempt(() => writer.exec('PRAGMA user_version'));
  writer.close();
}
