/** The data folder, and the small files in it that hold the host's key and link. */
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PassingProblem, Problem, reasonOf } from '@tablelit/runtime';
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
