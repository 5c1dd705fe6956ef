/** A database's pages, read and copied without SQLite. The format is in https://www.sqlite.org/fileformat2.html. */
import { appendFileSync, fstatSync, readSync, writeFileSync } from 'node:fs';
import { setImmediate as giveWay } from 'node:timers/promises';
import { HEADER, markAsBackup, PAGE_BYTES, storageError, type Value } from '@tablelit/table/storage';
import { attempt } from './connection.ts';
import type { Log } from './wal.ts';

export interface Pages {
  readonly count: number;
  /** They count from 1. One that cannot be read is all zeros. */
  read(page: number): Buffer;
}

const TABLE_LEAF = 13;
const [MOST_LOCAL, LEAST_LOCAL, OVERFLOW] = [PAGE_BYTES - 35, 489, PAGE_BYTES - 4];
/** By serial type: how many bytes an integer has. */
const WIDTHS = [0, 1, 2, 3, 4, 6, 8];

/** The file as it would be with its log taken in. */
export function pagesOf(descriptor: number, log: Pick<Log, 'pages' | 'count'>): Pages {
  return {
    count: log.count ?? Math.ceil(fstatSync(descriptor).size / PAGE_BYTES),
    read(page) {
      const bytes = log.pages.get(page) ?? Buffer.alloc(PAGE_BYTES);
      if (!log.pages.has(page)) attempt(() => readSync(descriptor, bytes, 0, PAGE_BYTES, (page - 1) * PAGE_BYTES));
      return bytes;
    },
  };
}

/** A row of a table, as it lies in a page. Its text is still bytes. */
export interface Cell {
  readonly rowid: number;
  readonly values: readonly Value[];
}

/** Any page may be given. Cells that make no sense are left out. */
export function cellsOf(pages: Pages, page: number): readonly Cell[] {
  const [bytes, start] = [pages.read(page), page === 1 ? HEADER.end : 0];
  if (bytes[start] !== TABLE_LEAF) return [];
  const cells: Cell[] = [];
  const end = Math.min(start + 8 + 2 * bytes.readUInt16BE(start + 3), PAGE_BYTES);
  for (let at = start + 8; at < end; at += 2) {
    try {
      cells.push(cellAt(pages, bytes, bytes.readUInt16BE(at)));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return cells;
}

function varintsOf(bytes: Buffer, start: number): { at: number; next(): number } {
  return {
    at: start,
    next() {
      let value = 0n;
      for (let count = 1; ; count++) {
        const byte = bytes.readUInt8(this.at++);
        if (count === 9) return Number(BigInt.asIntN(64, (value << 8n) | BigInt(byte)));
        value = (value << 7n) | BigInt(byte & 0x7f);
        if (byte < 0x80) return Number(value);
      }
    },
  };
}

function cellAt(pages: Pages, bytes: Buffer, offset: number): Cell {
  const varints = varintsOf(bytes, offset);
  const [size, rowid] = [varints.next(), varints.next()];
  if (size < 0 || size > pages.count * PAGE_BYTES) throw new RangeError('The cell is larger than the file.');
  const rest = LEAST_LOCAL + ((size - LEAST_LOCAL) % OVERFLOW);
  const local = size <= MOST_LOCAL ? size : rest <= MOST_LOCAL ? rest : LEAST_LOCAL;
  const parts = [bytes.subarray(varints.at, varints.at + local)];
  let next = local < size ? bytes.readUInt32BE(varints.at + local) : 0;
  for (let read = local; read < size; read += OVERFLOW) {
    if (next < 2 || next > pages.count) throw new RangeError('The cell goes on outside the file.');
    const overflow = pages.read(next);
    parts.push(overflow.subarray(4));
    next = overflow.readUInt32BE(0);
  }
  return { rowid, values: valuesIn(Buffer.concat(parts, size)) };
}

function valuesIn(record: Buffer): readonly Value[] {
  const types = varintsOf(record, 0);
  const headerEnd = types.next();
  const values: Value[] = [];
  for (let at = headerEnd; types.at < headerEnd;) {
    const type = types.next();
    const width = type >= 12 ? Math.floor((type - 12) / 2) : (WIDTHS[type] ?? 0);
    if (type >= 12) values.push(record.subarray(at, at + width));
    else if (width === 8) values.push(Number(record.readBigInt64BE(at)));
    else values.push(width > 0 ? record.readIntBE(at, width) : type === 0 ? null : type - 8);
    at += width;
  }
  return values;
}

const PAGES_AT_A_TIME = 64;

/** The pages as they were at one moment, marked as a backup. */
function* partsOf(pages: Pages): Generator<Buffer> {
  for (let first = 1; first <= pages.count; first += PAGES_AT_A_TIME) {
    const length = Math.min(PAGES_AT_A_TIME, pages.count - first + 1);
    const bytes = Buffer.concat(Array.from({ length }, (_, index) => pages.read(first + index)));
    yield first === 1 ? markAsBackup(bytes) : bytes;
  }
}

export async function* copyPages(pages: Pages, isSpoilt: () => boolean): AsyncGenerator<Buffer> {
  for (const bytes of partsOf(pages)) {
    if (isSpoilt()) throw storageError('table.unavailable.rewritten');
    yield bytes;
    await giveWay();
  }
}

export function writePages(file: string, pages: Pages): void {
  writeFileSync(file, '', { mode: 0o600 });
  for (const bytes of partsOf(pages)) appendFileSync(file, bytes);
}
