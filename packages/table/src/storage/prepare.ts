/** Brings the files of a database to where SQLite can be trusted with them. Nothing that it replaces is deleted. */
import { closeSync, copyFileSync, existsSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { connect } from './connection.ts';
import { attempt, isStorageError, StorageError } from './error.ts';
import { createPrivately, dated, nameToKeep, swapInNext, writeNext } from './files.ts';
import { inspect, refuseIfInUse, type Findings } from './inspect.ts';
import { migrate } from './older.ts';
import type { Pages } from './pages.ts';
import { salvage } from './salvage.ts';
import { VERSION } from './schema.ts';

export interface Prepared {
  readonly isNew: boolean;
  /** Whether a backup was put in place by hand. */
  readonly isRestored: boolean;
  readonly notices: readonly string[];
}

export function prepare(file: string): Prepared {
  refuseIfInUse(file);
  if (existsSync(`${file}.next`)) swapInNext(file, nameToKeep(file, dated('replaced')));
  const notices = existsSync(file) ? [] : setLogAside(file);
  createPrivately(file);
  finishRollback(file);
  const descriptor = openSync(file, 'r');
  try {
    const findings = inspect(file, descriptor);
    const { version, isBackup, log } = findings;
    if (log === 'foreign') notices.push(...setLogAside(file));
    if (version > 0 && version < VERSION) upgrade(file, findings);
    else if (log === 'torn') notices.push(keepTornLog(file));
    else if (log === 'damaged') swapInNext(file, writeSalvaged(file, findings.pages, 'The latest moves and settings'));
    return { isNew: version === 0, isRestored: isBackup || log === 'foreign', notices };
  } finally {
    closeSync(descriptor);
  }
}

/** Writes the next database from what is sound in this one, and returns the name that this one is to be kept under. */
export function writeSalvaged(file: string, pages: Pages, inDoubt?: string): string {
  const kept = nameToKeep(file, dated('damaged'));
  writeNext(file, (rows) => {
    const losses = salvage(pages, rows);
    const mended = `${file} was damaged, and has been rebuilt from all that could be read. What was there is kept as ${kept}.`;
    const outcome = inDoubt
      ? ` ${inDoubt} may be missing, so check them.`
      : losses.length > 0
        ? ''
        : ' No game lost a move.';
    return [mended + outcome, ...losses];
  });
  return kept;
}

/** The release before can open the file that is kept. */
function upgrade(file: string, { log }: Findings): void {
  const kept = nameToKeep(file, `before-v${VERSION}`);
  const old = connect(file, 'reader');
  const cut = `The log of ${file} was damaged, so the latest moves may be missing. It is kept as ${kept}-wal.`;
  try {
    writeNext(file, (rows) => [...(log === 'torn' || log === 'damaged' ? [cut] : []), ...migrate(old, rows)]);
  } catch (error) {
    if (!isStorageError(error, 'disk-full')) throw error;
    const advice = 'and was left as it is. Free some space, and start again.';
    throw new StorageError('disk-full', `${file} cannot be upgraded on a full disk, ${advice}`, { cause: error });
  } finally {
    old.close();
  }
  swapInNext(file, kept);
}

function setLogAside(file: string): string[] {
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return [];
  const kept = `${nameToKeep(file, dated('replaced'))}-wal`;
  renameSync(`${file}-wal`, kept);
  return [`${file}-wal was the log of another database, so its moves are not in this one. It is kept as ${kept}.`];
}

/** SQLite leaves the last commit out, which is right. The host still has to know. */
function keepTornLog(file: string): string {
  const kept = `${nameToKeep(file, dated('damaged'))}-wal`;
  const isKept = attempt(() => copyFileSync(`${file}-wal`, kept));
  if (!isKept) rmSync(kept, { force: true });
  const evidence = isKept ? `It is kept as ${kept}.` : 'There was no room to keep it.';
  return `The end of the log of ${file} was damaged, as by a power cut, so the last moves or changes may be missing. ${evidence}`;
}

/** A commit that was cut short in a rollback journal can only be taken back by a writer. */
function finishRollback(file: string): void {
  if (!statSync(`${file}-journal`, { throwIfNoEntry: false })?.size) return;
  const writer = connect(file, 'writer');
  attempt(() => writer.exec('PRAGMA user_version'));
  writer.close();
}
