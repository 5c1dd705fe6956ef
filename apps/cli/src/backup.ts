import { existsSync, statSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createDataFolder, findDataFolder, readLink, type DataFolder } from '@tablelit/files';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { backUpDatabase, isStorageError, restoreDatabase } from '@tablelit/sqlite';

interface Flags {
  readonly data?: string;
}

/** The `backup` command. The file appears whole or not at all. */
export async function backUp(file: string, { data }: Flags): Promise<void> {
  const folder = findDataFolder(data);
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
    for (const notice of notices) console.error(notice.replace(download, folder.database));
  } catch (error) {
    const isFull = isStorageError(error, 'disk-full') || systemCode(error) === 'ENOSPC';
    const full = `Its disk needs room for twice the size of ${folder.database} while it is written.`;
    throw new Problem(`No backup was written to ${file}. ${isFull ? full : reasonOf(error)}`);
  } finally {
    await Promise.all([partial, download].map((scrap) => rm(scrap, { force: true }).catch(() => undefined)));
  }
  console.log(`Backed up to ${file}. To put it back, stop the table and run "tablelit restore" with that file.`);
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

/** The `restore` command. */
export async function restore(file: string, { data }: Flags): Promise<void> {
  const folder = findDataFolder(data);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Problem(`There is no file ${file}.`);
  createDataFolder(folder);
  const kept = await restoreDatabase(file, folder.database).catch((error: unknown) => {
    throw new Problem(`Nothing was restored. ${whyNotRestored(error, file, folder)}`);
  });
  console.log(`Restored ${file} to ${folder.database}.${kept ? ` What was there is kept as ${kept}.` : ''}`);
  console.log("Keys and invites that the replaced data does not vouch for wait on the host's page to be let back in.");
}

function whyNotRestored(error: unknown, file: string, { path }: DataFolder): string {
  if (isStorageError(error, 'in-use')) return `A table is running with ${path} or with ${file}. Stop it first.`;
  if (isStorageError(error, 'disk-full'))
    return `The disk of ${path} has no room for the backup beside what it replaces.`;
  if (!isStorageError(error, 'damaged')) return reasonOf(error);
  return `${file} is damaged or is no Tablelit backup. "tablelit backup" can copy what is left of it, from a folder where it is tablelit.db.`;
}
