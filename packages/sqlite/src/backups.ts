/** Making, opening and restoring backups. All work on copies, so what they read is never written to. */
import { chmodSync, copyFileSync, createWriteStream, existsSync, mkdtempSync } from 'node:fs';
import { renameSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { say } from '@tablelit/messages';
import { atOnce, inSlices } from '@tablelit/runtime';
import { isStorageError, readDocument, storageError, StorageError, type Database } from '@tablelit/table/storage';
import { checkEveryRow, checkStructure } from '@tablelit/table/storage';
import { refuseIfInUse } from './checks.ts';
import { explain } from './connection.ts';
import { markRestored, openDatabase, refuseIfOpen } from './database.ts';
import { RESERVE } from './disk-space.ts';
import { dated, nameToKeep, SUFFIXES, swapInNext, sync } from './prepare.ts';

/** Works on a checked copy of a database, in a folder that lasts no longer. `news` is the damage that was found now. */
async function withCopy<Result>(
  file: string,
  beside: string,
  work: (db: Database, news: readonly string[]) => Promise<Result> | Result,
): Promise<Result> {
  let [folder, db]: [string?, Database?] = [];
  try {
    const source = refuseIfOpen(file);
    refuseIfInUse(source);
    folder = mkdtempSync(join(dirname(beside), '.tablelit-'));
    const copy = join(folder, 'copy.db');
    for (const suffix of [...SUFFIXES, RESERVE].filter((one) => one === '' || existsSync(source + one))) {
      copyFileSync(source + suffix, copy + suffix);
      chmodSync(copy + suffix, 0o600);
    }
    if (statSync(copy).size === 0) throw storageError('table.damaged', { file });
    const opened = (db = openDatabase(copy, () => undefined));
    opened.transaction(() => checkStructure(opened));
    atOnce(checkEveryRow(opened));
    return await work(opened, rewordNotices(opened, file));
  } catch (error) {
    if (isStorageError(error, 'damaged')) throw storageError('table.damaged', { file }, error);
    throw isStorageError(error, 'newer') ? storageError('table.newer', { file }, error) : explain(error, file);
  } finally {
    db?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/** What was found just now is reported as the copy's, whose files will not be kept. Returns those notices. */
function rewordNotices(db: Database, file: string): readonly string[] {
  const all = db.notices.list();
  const start = all.findIndex((notice) => notice.message.includes(db.file));
  if (start < 0) return [];
  const news = [
    say('damage.copied', { file }),
    ...all.slice(start).filter((notice) => !notice.message.includes(db.file)),
  ];
  db.notices.clear();
  for (const notice of [...all.slice(0, start), ...news]) db.notices.add(notice);
  return news.map(({ message }) => message);
}

/** Writes a sound backup of a database that is not in use. Returns what is known of damage to it. */
export function backUpDatabase(file: string, backup: string): Promise<readonly string[]> {
  return withCopy(file, backup, async (db) => {
    await pipeline(db.copy(), createWriteStream(backup, { mode: 0o600, flush: true }));
    return db.notices.list().map(({ message }) => message);
  });
}

/** Opens the bytes of a backup, in a folder that lasts until the database is closed. Play goes on while it is checked. */
export async function openBackup(bytes: Uint8Array): Promise<Database> {
  let [folder, db]: [string?, Database?] = [];
  const close = () => {
    db?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  };
  try {
    folder = mkdtempSync(join(tmpdir(), 'tablelit-'));
    const file = join(folder, 'backup.db');
    await writeFile(file, bytes, { mode: 0o600 });
    const opened = (db = openDatabase(file, () => undefined));
    await inSlices(checkEveryRow(opened));
    if (opened.notices.list().some((notice) => notice.message.includes(opened.file)))
      throw storageError('table.damaged', { file });
    return { ...opened, close };
  } catch (error) {
    close();
    throw explain(error, tmpdir());
  }
}

/** Puts a sound backup in a database's place. Returns the name that the replaced one is kept under, if there was one. */
export async function restoreDatabase(backup: string, file: string): Promise<string | undefined> {
  const target = refuseIfOpen(file);
  refuseIfInUse(target);
  const values = await readStoredJson(target);
  const isWhole = await withCopy(backup, target, (db, news) => {
    if (news.length > 0) return false;
    db.transaction(() => markRestored(db, (name) => values.get(name)));
    db.close();
    sync(db.file);
    renameSync(db.file, `${target}.next`);
    return true;
  });
  if (!isWhole) throw new StorageError('damaged', `${backup} is damaged.`);
  const kept = nameToKeep(target, dated('replaced'));
  swapInNext(target, kept);
  return [kept, `${kept}-wal`].find((name) => existsSync(name));
}

/** Data that was itself restored, and never looked over, vouches only for what vouched for it. */
async function readStoredJson(file: string): Promise<ReadonlyMap<string, unknown>> {
  const values = new Map<string, unknown>();
  await withCopy(file, file, (db) => {
    for (const { name, body } of db.select('documents', "WHERE name GLOB 'shelf:*'")) {
      const earlier = readDocument(db, `replaced:${name}`) as { body: unknown } | undefined;
      values.set(name, earlier ? earlier.body : JSON.parse(body));
    }
  }).catch((error: unknown) => {
    if (!(error instanceof StorageError)) throw error;
  });
  return values;
}
