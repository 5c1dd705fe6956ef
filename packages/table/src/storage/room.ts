/**
 * Keeps a way out of a full disk. Commits go through the write-ahead log only while a reserve is held, since a log
 * that cannot be taken in leaves no way to write at all. Without one they go through a rollback journal.
 */
import { rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Connection } from './connection.ts';
import { attempt, isStorageError } from './error.ts';

export interface Room {
  /** Commits even on a full disk, as long as the file need not grow. It leaves nothing in the log for damage to undo. */
  urgently(work: () => void): void;
  /** Goes back to the log if there is room again. It is cheap while there is. */
  settle(): void;
  /** Keeps the file itself unchanged until `release`, unless `isSpoilt` says that it could not. */
  hold(): { isSpoilt(): boolean; release(): void };
  close(): void;
}

const RESERVE_BYTES = 256 * 1024;
/** What has been freed should go to play before it goes to the reserve. */
const ROOM_FOR_RESERVE = 4 * RESERVE_BYTES;
const CHECKPOINT_PAGES = 1000;

export function keepRoom(connection: Connection): Room {
  const reserve = `${connection.file}.reserve`;
  const pragma = (...settings: string[]) =>
    attempt(() => connection.exec(settings.map((one) => `PRAGMA ${one}`).join(';')));
  const checkpoint = () => pragma('wal_checkpoint(TRUNCATE)');
  let [holds, spoilings, hasReserve, owesCheckpoint] = [0, 0, false, false];
  let mode = connection.all<{ journal_mode: string }>('PRAGMA journal_mode')[0]?.journal_mode;

  function takeReserve(): boolean {
    if (statSync(reserve, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return true;
    const { bavail, bsize } = statfsSync(dirname(reserve));
    const fill = () => writeFileSync(reserve, Buffer.alloc(RESERVE_BYTES), { mode: 0o600 });
    return (bavail * bsize >= ROOM_FOR_RESERVE && attempt(fill)) || freeReserve();
  }

  function freeReserve(): false {
    attempt(() => rmSync(reserve, { force: true }));
    return (hasReserve = false);
  }

  function switchTo(wanted: string): boolean {
    // Changing modes rewrites two bytes of the header, and needs no journal on the disk for that.
    if (mode !== wanted && pragma('journal_mode = memory'))
      mode = pragma(`journal_mode = ${wanted}`) ? wanted : 'memory';
    return mode === wanted;
  }

  function settle(): void {
    hasReserve ||= takeReserve();
    switchTo(hasReserve || holds > 0 ? 'wal' : 'delete');
    if (owesCheckpoint && holds === 0) owesCheckpoint = !checkpoint();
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

  settle();
  return {
    urgently(work) {
      try {
        squeezeIn(work, [freeReserve, inPlace('delete'), inPlace('memory')]);
        owesCheckpoint = holds > 0 || !checkpoint();
      } finally {
        settle();
      }
    },
    settle,
    hold() {
      const before = spoilings;
      if (holds++ === 0) checkpoint();
      pragma('wal_autocheckpoint = 0');
      settle();
      return {
        isSpoilt: () => spoilings !== before || mode !== 'wal',
        release() {
          if (--holds === 0 && pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`)) settle();
        },
      };
    },
    close() {
      spoilings++;
      freeReserve();
      // close() keeps the lock while statements live. Leaving the log lets go of it, and leaves one tidy file.
      if (switchTo('memory')) rmSync(`${connection.file}-journal`, { force: true });
      pragma('locking_mode = NORMAL', 'user_version');
    },
  };
}
