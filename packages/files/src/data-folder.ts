/** The data folder: the small files in it that hold the host's key and link, and the backups of its database. */
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { PassingProblem, Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { backUpDatabase, isStorageError, restoreDatabase } from '@tablelit/sqlite';
import envPaths from 'env-paths';
import { z } from 'zod';
import { readText, replaceFile } from './text-file.ts';

export interface DataFolder {
  readonly path: string;
  readonly database: string;
}

/** A full disk must not stop a start. This takes what was not saved, and what follows from that. */
type OnUnsaved = (what: string) => void;

export function findDataFolder(flag: string | undefined): DataFolder {
  const path = resolve(flag ?? envPaths('tablelit', { suffix: '' }).data);
  return { path, database: join(path, 'tablelit.db') };
}

export function createDataFolder({ path }: DataFolder): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    // Its disk may not be mounted yet.
    throw new PassingProblem(
      `The data folder ${path} cannot be used (${reasonOf(error)}). Choose another with --data.`,
    );
  }
}

/** A table that has run here left games, so an empty file is not a fresh start. */
export function refuseEmptied({ path, database }: DataFolder): void {
  if (statSync(database, { throwIfNoEntry: false })?.size !== 0 || !existsSync(join(path, 'link.json'))) return;
  throw new Problem(
    `${database} is damaged: it is empty, and was left as it is. Put a backup in its place with "tablelit restore FILE", or move it away to start afresh.`,
  );
}

/** From the environment, or else made once and kept. */
export function hostKeyOf({ path }: DataFolder, onUnsaved: OnUnsaved): string {
  const given = process.env.TABLELIT_HOST_KEY?.trim();
  if (given) return checkedKey(given, 'TABLELIT_HOST_KEY');
  const file = join(path, 'host.key');
  const kept = existsSync(file) ? readText(file).trim() : '';
  if (kept) return checkedKey(kept, `The key in ${file}`);
  const key = randomBytes(18).toString('base64url');
  try {
    replaceFile(file, `${key}\n`, 0o600);
  } catch {
    onUnsaved("host.key, so the host's link will change at the next start");
  }
  return key;
}

function checkedKey(key: string, source: string): string {
  if (/^[ -~]+$/.test(key)) return key;
  throw new Problem(`${source} travels in a header, so it must be plain ASCII, on one line.`);
}

const linkShape = z.object({ port: z.int(), lan: z.boolean(), hostKey: z.string().regex(/^[ -~]+$/) });

export type HostLink = Readonly<z.output<typeof linkShape>>;

/** Tells `link` and `backup` how to reach the table. */
export function keepLink({ path }: DataFolder, link: HostLink, onUnsaved: OnUnsaved): void {
  try {
    replaceEvenIfFull(join(path, 'link.json'), JSON.stringify(link));
  } catch (error) {
    onUnsaved(`link.json (${reasonOf(error)}), so "link" and "backup" may not find this table`);
  }
}

/** Writing over the old text needs no room, so a table on a full disk can still be found and backed up. */
function replaceEvenIfFull(file: string, text: string): void {
  try {
    replaceFile(file, text, 0o600);
  } catch (error) {
    const old = statSync(file, { throwIfNoEntry: false });
    if (!old?.isFile()) throw error;
    writeFileSync(file, text.padEnd(old.size), { flag: 'r+' });
  }
}

export function readLink({ path }: DataFolder): HostLink {
  const file = join(path, 'link.json');
  if (!existsSync(file))
    throw new Problem(`No table has run with the data folder ${path}. Start one, or name its folder with --data.`);
  const text = readText(file);
  try {
    return linkShape.parse(JSON.parse(text));
  } catch {
    throw new Problem(`${file} is damaged. The table writes it afresh when it next starts.`);
  }
}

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
