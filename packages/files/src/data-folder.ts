import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PassingProblem, Problem, reasonOf } from '@tablelit/runtime';
import envPaths from 'env-paths';
import { replaceFile } from './replace-file.ts';
import { readText } from './text-file.ts';
import type { OnUnsaved } from './unsaved.ts';

export interface DataFolder {
  readonly path: string;
  readonly database: string;
}

export function findDataFolder(flag: string | undefined): DataFolder {
  const path = resolve(flag ?? envPaths('tablelit', { suffix: '' }).data);
  return { path, database: join(path, 'tablelit.db') };
}

export function createDataFolder({ path }: DataFolder): void {
  inFolder(path, () => mkdirSync(path, { recursive: true, mode: 0o700 }));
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

function inFolder<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    // Its disk may not be mounted yet.
    throw new PassingProblem(
      `The data folder ${path} cannot be used (${reasonOf(error)}). Choose another with --data.`,
    );
  }
}
