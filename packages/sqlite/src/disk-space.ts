/**
 * Keeps a way out of a full disk. A reserve file holds some room, and notes how long the log is, so that a shorter one is
 * noticed. A log that cannot be taken into the file leaves no way to write at all, so commits go through the log only
 * while the reserve would cover that. Without a reserve they go through a rollback journal.
 */
import { readFileSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isStorageError, PAGE_BYTES, type Connection } from '@tablelit/table/storage';
import { attempt } from './connection.ts';

export const RESERVE = '.reserve';
const RESERVE_BYTES = 256 * 1024;
/** What has been freed should go to play before it goes to the reserve. */
const ROOM_FOR_RESERVE = 4 * RESERVE_BYTES;
const NOTE_BYTES = 6;

export function sizeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.size;
}

function freeBytes(file: string): number {
  const { bavail, bsize } = statfsSync(dirname(file));
  return bavail * bsize;
}

function takeReserve(file: string): boolean {
  if (sizeOf(file + RESERVE) === RESERVE_BYTES) return true;
  const fill = () => writeFileSync(file + RESERVE, Buffer.alloc(RESERVE_BYTES), { mode: 0o600 });
  if (freeBytes(file) >= ROOM_FOR_RESERVE && attempt(fill)) return true;
  freeReserve(file);
  return false;
}

function freeReserve(file: string): void {
  attempt(() => rmSync(file + RESERVE, { force: true }));
}

/** A note that a power cut leaves too low does no harm, so only one that lowers it has to be synced. */
function noteLogLength(file: string, length: number): void {
  const note = Buffer.alloc(NOTE_BYTES);
  note.writeUIntBE(length, 0, NOTE_BYTES);
  attempt(() => writeFileSync(file + RESERVE, note, { flag: 'r+', flush: length === 0 }));
}

/** For a database that was not closed. Such a one has a log, if only an empty one. */
export function isLogShort(file: string): boolean {
  const noted = sizeOf(file + RESERVE) === RESERVE_BYTES ? readFileSync(file + RESERVE).readUIntBE(0, NOTE_BYTES) : 0;
  return (sizeOf(`${file}-wal`) ?? -1) < noted;
}

export interface DiskSpace {
  transaction<Result>(work: () => Result): Result;
  /** Commits even on a full disk, as long as the file need not grow. It leaves nothing in the log for damage to undo. */
  urgently(work: () => void): void;
  /** Keeps the file itself unchanged until `release`, unless `isSpoilt` says that it could not. */
  hold(): { isSpoilt(): boolean; release(): void };
  close(): void;
}

const CHECKPOINT_PAGES = 1000;
/** How much the log may add to the file. The rest of the reserve is for an urgent commit. */
const MOST_GROWTH = RESERVE_BYTES / 2;

/** No commit comes near half of this many bytes. */
const PLENTY = 256_000_000;
const NO_LIMIT = 2 ** 30;

export function guardDiskSpace(connection: Connection): DiskSpace {
  const { file } = connection;
  const pragma = (...settings: string[]) =>
    attempt(() => connection.exec(settings.map((one) => `PRAGMA ${one}`).join(';')));
  const read = (name: string) => connection.all<Record<string, unknown>>(`PRAGMA ${name}`)[0]?.[name];
  let [holds, spoilings, hasReserve, owesEmptying] = [0, 0, false, false];
  let [mode, notedLength, mostPages] = [read('journal_mode'), -1, NO_LIMIT];
  let settling: NodeJS.Immediate | undefined;

  function note(length: number): void {
    if (hasReserve && length !== notedLength) noteLogLength(file, (notedLength = length));
  }

  function emptyLog(): boolean {
    note(0);
    return pragma('wal_checkpoint(TRUNCATE)');
  }

  function giveUpReserve(): void {
    freeReserve(file);
    [hasReserve, notedLength] = [false, -1];
  }

  function switchTo(wanted: string): boolean {
    if (mode === wanted) return true;
    // Changing modes rewrites two bytes of the header, and needs no journal on the disk for that.
    if (pragma('journal_mode = memory')) mode = pragma(`journal_mode = ${wanted}`) ? wanted : 'memory';
    // Under an exclusive lock, SQLite leaves its last journal lying.
    if (mode === 'wal') rmSync(`${file}-journal`, { force: true });
    return mode === wanted;
  }

  function settle(): void {
    clearImmediate(settling);
    settling = undefined;
    hasReserve ||= takeReserve(file);
    if (mode !== 'wal') note(0);
    switchTo(hasReserve || holds > 0 ? 'wal' : 'delete');
    if (owesEmptying && holds === 0) owesEmptying = !emptyLog();
    const growth = Number(read('page_count')) * PAGE_BYTES - (sizeOf(file) ?? 0);
    if (growth > MOST_GROWTH && holds === 0) pragma('wal_checkpoint');
    note(sizeOf(`${file}-wal`) ?? 0);
  }

  function limitPages(most: number): void {
    if (most !== mostPages) pragma(`max_page_count = ${(mostPages = most)}`);
  }

  function transaction<Result>(work: () => Result): Result {
    if (mode !== 'wal' || settling) attempt(settle);
    // What a commit adds takes room twice: in the log, and then in the file.
    const free = freeBytes(file);
    limitPages(free > PLENTY ? NO_LIMIT : Math.floor(((sizeOf(file) ?? 0) + MOST_GROWTH + free / 2) / PAGE_BYTES));
    // The lights and the answer go out first.
    if (mode === 'wal') settling = setImmediate(attempt, settle);
    return connection.transaction(work);
  }

  /** Each way needs less room than the one before. Only the last could be torn by a power cut. */
  function squeezeIn(work: () => void, ways: readonly (() => void)[]): void {
    try {
      connection.transaction(work);
    } catch (error) {
      const [makeRoom, ...rest] = ways;
      if (!makeRoom || !isStorageError(error, 'disk-full')) throw error;
      makeRoom();
      squeezeIn(work, rest);
    }
  }

  const inPlace = (wanted: string) => () => {
    spoilings++;
    switchTo(wanted);
  };

  attempt(settle);
  return {
    transaction,
    urgently(work) {
      try {
        limitPages(NO_LIMIT);
        squeezeIn(work, [giveUpReserve, inPlace('delete'), inPlace('memory')]);
        owesEmptying = holds > 0 || !emptyLog();
      } finally {
        attempt(settle);
      }
    },
    hold() {
      const before = spoilings;
      if (holds++ === 0) emptyLog();
      pragma('wal_autocheckpoint = 0');
      attempt(settle);
      return {
        isSpoilt: () => spoilings !== before || mode !== 'wal',
        release() {
          if (--holds === 0 && pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`)) attempt(settle);
        },
      };
    },
    close() {
      clearImmediate(settling);
      spoilings++;
      giveUpReserve();
      // close() keeps the lock while statements live. Leaving the log lets go of it, and leaves one tidy file.
      if (switchTo('memory')) rmSync(`${file}-journal`, { force: true });
      pragma('locking_mode = NORMAL', 'user_version');
    },
  };
}
