/**
 * Reads SQLite's write-ahead log before SQLite does. It would stop at the first bad frame without a word, and then
 * delete the rest. The format is in sections 4.1 and 4.2 of https://www.sqlite.org/fileformat2.html.
 */
import { existsSync, readFileSync } from 'node:fs';
import { PAGE_BYTES } from '@tablelit/table/storage';

export interface Log {
  /** The newest sound copy of each page that was committed, by its number from 1. */
  readonly pages: ReadonlyMap<number, Buffer>;
  /** How many pages the database then had. */
  readonly count: number | undefined;
  /** In a `torn` log only the end is bad, as after a power cut. In a `damaged` one, sound commits follow. */
  readonly state: 'empty' | 'sound' | 'torn' | 'damaged';
}

interface Frame {
  readonly page: number;
  /** Only a commit's last frame has one. */
  readonly count: number;
  readonly salts: readonly [number, number];
  readonly addsUp: boolean;
  readonly bytes: Buffer;
}

type Sum = readonly [number, number];

const [HEADER, FRAME_HEADER] = [32, 24];
const FRAME = FRAME_HEADER + PAGE_BYTES;
/** The first salt rises by one whenever the log starts again from its beginning. */
const MOST_RESTARTS = 2 ** 20;

/** The sums are in the byte order of the machine that wrote them, which is little-endian wherever libsql runs. */
function addUp([first, second]: Sum, bytes: Buffer): Sum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getInt32(at, true) + second) | 0;
    second = (second + words.getInt32(at + 4, true) + first) | 0;
  }
  return [first, second];
}

const pairAt = (bytes: Buffer, at: number): Sum => [bytes.readInt32BE(at), bytes.readInt32BE(at + 4)];
const isSame = (one: Sum, other: Sum) => one[0] === other[0] && one[1] === other[1];

/** Each frame's sum goes on from the one stored before it, so frames after a bad one can still be checked. */
function framesOf(log: Buffer, seeds: readonly Sum[]): readonly Frame[] {
  const frames: Frame[] = [];
  for (let at = HEADER; at + FRAME <= log.length; at += FRAME) {
    const [bytes, sum] = [log.subarray(at + FRAME_HEADER, at + FRAME), pairAt(log, at + 16)];
    const [page, count] = [log.readUInt32BE(at), log.readUInt32BE(at + 4)];
    const addsUp = page > 0 && seeds.some((seed) => isSame(addUp(addUp(seed, log.subarray(at, at + 8)), bytes), sum));
    frames.push({ page, count, salts: pairAt(log, at + 8), addsUp, bytes });
    seeds = [sum];
  }
  return frames;
}

export function readLog(file: string): Log {
  const log = existsSync(`${file}-wal`) ? readFileSync(`${file}-wal`) : Buffer.alloc(0);
  if (log.length < HEADER + FRAME) return { pages: new Map(), count: undefined, state: 'empty' };
  const headerSums = [pairAt(log, 24), addUp([0, 0], log.subarray(0, 24))] as const;
  const hasHeader = log.readUInt32BE(8) === PAGE_BYTES && isSame(...headerSums);
  const frames = framesOf(log, headerSums);
  const salts = hasHeader ? pairAt(log, 16) : (frames.find(({ addsUp }) => addsUp)?.salts ?? [0, 0]);
  const isSound = (frame: Frame) => frame.addsUp && isSame(frame.salts, salts);
  const isLeftOver = ({ salts: [first, second] }: Frame) =>
    second !== salts[1] && (salts[0] - first - 1) >>> 0 < MOST_RESTARTS;

  const firstBad = hasHeader ? frames.findIndex((frame) => !isSound(frame)) : 0;
  const bad = frames[firstBad];
  const lastCommit = frames.findLastIndex((frame) => isSound(frame) && frame.count > 0);
  const isDamaged =
    bad &&
    (hasHeader ? frames.slice(firstBad, Math.max(lastCommit, 0)).some(({ count }) => count > 0) : lastCommit >= 0);
  // A commit that the disk refused leaves frames that end in no commit, and the next writes over only their start.
  const rest = frames.slice(firstBad).filter((frame) => isSame(frame.salts, salts));
  const wasRefused =
    hasHeader &&
    rest[0] === bad &&
    rest[1]?.addsUp &&
    rest.every(({ count }) => count === 0) &&
    (frames[firstBad - 1]?.count ?? 0) > 0;
  const isTorn = bad && !wasRefused && (!hasHeader || lastCommit > firstBad || !isLeftOver(bad));
  const kept = bad && !isDamaged ? frames.slice(0, firstBad) : frames;
  const end = kept.findLastIndex((frame) => isSound(frame) && frame.count > 0);
  const committed = kept.slice(0, end + 1).filter(isSound);
  return {
    pages: new Map(committed.map(({ page, bytes }) => [page, bytes])),
    count: kept[end]?.count,
    state: isDamaged ? 'damaged' : isTorn ? 'torn' : 'sound',
  };
}
