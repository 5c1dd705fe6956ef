/** One database takes another's place, and the other is kept. A crash at any point leaves one of them whole in place. */
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CREATE, keepNotices, rowsOf, type Rows } from '@tablelit/table/storage';
import { attempt, connect } from './connection.ts';

/** A database, and the files that SQLite keeps beside it. */
export const SUFFIXES = ['', '-wal', '-journal'] as const;

/** It will hold the keys of links. SQLite fills an empty file, and gives its log the same mode. */
export function createPrivately(file: string): void {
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
export function writeNext(file: string, fill: (rows: Rows) => readonly string[]): void {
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
