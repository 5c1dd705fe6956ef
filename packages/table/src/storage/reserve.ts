/** A file that holds some room against a full disk. It also notes how long the log is, so that a shorter one is noticed. */
import { readFileSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './error.ts';

export const RESERVE = '.reserve';
export const RESERVE_BYTES: number = 256 * 1024;
/** What has been freed should go to play before it goes to the reserve. */
const ROOM_FOR_RESERVE = 4 * RESERVE_BYTES;
const NOTE_BYTES = 6;

export function sizeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.size;
}

export function freeBytes(file: string): number {
  const { bavail, bsize } = statfsSync(dirname(file));
  return bavail * bsize;
}

export function takeReserve(file: string): boolean {
  if (sizeOf(file + RESERVE) === RESERVE_BYTES) return true;
  const fill = () => writeFileSync(file + RESERVE, Buffer.alloc(RESERVE_BYTES), { mode: 0o600 });
  if (freeBytes(file) >= ROOM_FOR_RESERVE && attempt(fill)) return true;
  freeReserve(file);
  return false;
}

export function freeReserve(file: string): void {
  attempt(() => rmSync(file + RESERVE, { force: true }));
}

/** A note that a power cut leaves too low does no harm, so only one that lowers it has to be synced. */
export function noteLogLength(file: string, length: number): void {
  const note = Buffer.alloc(NOTE_BYTES);
  note.writeUIntBE(length, 0, NOTE_BYTES);
  attempt(() => writeFileSync(file + RESERVE, note, { flag: 'r+', flush: length === 0 }));
}

/** For a database that was not closed. Such a one has a log, if only an empty one. */
export function isLogShort(file: string): boolean {
  const noted = sizeOf(file + RESERVE) === RESERVE_BYTES ? readFileSync(file + RESERVE).readUIntBE(0, NOTE_BYTES) : 0;
  return (sizeOf(`${file}-wal`) ?? -1) < noted;
}
