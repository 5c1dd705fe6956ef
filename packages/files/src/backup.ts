/** Copies a data folder's database to a file, and puts such a file back. */
import { existsSync, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { backUpDatabase, isStorageError, restoreDatabase } from '@tablelit/sqlite';
import { createDataFolder, readLink, type DataFolder } from './data-folder.ts';

/** The file appears whole or not at all. Returns a notice for each thing that was damaged. */
export async function backUp(folder: DataFolder, file: string): Promise<readonly string[]> {
  if (!existsSync(folder.database))
    throw new Problem(`There are no games in ${folder.path}. Name their folder with --data.`);
  if (existsSync(file)) throw new Problem(`${file} exists already, and was left as it is. Choose another name.`);
  if (!existsSync(dirname(file)))
    throw new Problem(`No backup was written, because there is no folder ${dirname(file)}.`);
  const [partial, download] = [`${file}.${process.pid}.partial`, `${file}.${process.pid}.download`];
  try {
    const notices = await backUpDatabase(folder.database, partial).catch(async (error: unknown) => {
      if (!isStorageError(error, 'in-use')) throw error;
      await askTable(folder, download);
      // A table on a full disk cannot mend its own file, so what it sends is checked here too.
      return backUpDatabase(download, partial);
    });
    await rename(partial, file);
    return notices.map((notice) => notice.replace(download, folder.database));
  } catch (error) {
    const isFull = isStorageError(error, 'disk-full') || systemCode(error) === 'ENOSPC';
    const full = `Its disk needs room for twice the size of ${folder.database} while it is written.`;
    throw new Problem(`No backup was written to ${file}. ${isFull ? full : reasonOf(error)}`);
  } finally {
    await Promise.all([partial, download].map((scrap) => rm(scrap, { force: true }).catch(() => undefined)));
  }
}

/** A running table holds the lock on its database, so only it can make the copy. */
async function askTable(folder: DataFolder, file: string): Promise<void> {
  const { port, hostKey } = readLink(folder);
  const headers = { authorization: `Bearer ${hostKey}` };
  const response = await fetch(`http://127.0.0.1:${port}/api/backup`, { headers }).catch(() => {
    throw new Error(`The database is in use, but no table answers on port ${port}. Try again once it has started.`);
  });
  if (!response.ok || !response.body) throw new Error(((await response.json()) as { message: string }).message);
  await writeFile(file, response.body, { mode: 0o600 });
}

/** Returns where the database that it replaced is kept, if there was one. */
export async function restore(folder: DataFolder, file: string): Promise<string | undefined> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Problem(`There is no file ${file}.`);
  createDataFolder(folder);
  return restoreDatabase(file, folder.database).catch((error: unknown) => {
    throw new Problem(`Nothing was restored. ${whyNotRestored(error, file, folder)}`);
  });
}

function whyNotRestored(error: unknown, file: string, { path }: DataFolder): string {
  if (isStorageError(error, 'in-use')) return `A table is running with ${path} or with ${file}. Stop it first.`;
  if (isStorageError(error, 'disk-full'))
    return `The disk of ${path} has no room for the backup beside what it replaces.`;
  if (!isStorageError(error, 'damaged')) return reasonOf(error);
  return `${file} is damaged or is no Tablelit backup. "tablelit backup" can copy what is left of it, from a folder where it is tablelit.db.`;
}
