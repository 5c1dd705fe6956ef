/**
 * A game or a save is a list of items that only ever grows. It is stored in pieces, each a compressed run of them.
 * A move adds a small piece, and small pieces are merged from time to time.
 */
import type { Work } from '@tablelit/runtime';
import { storageError, type Codec, type Rows } from './rows.ts';
import { PAGE_BYTES, type Row } from './schema.ts';

/** Its `number` counts the items before it, from its owner's first. Its `size` is that of its text. */
export type Piece = Row<'pieces'>;

/** How many numbers each owner has. A game's own number is its owner, and a save's is the negative of its own. */
const SPAN = 2 ** 30;
/** About five milliseconds of compressing. */
const MOST_TEXT = 256_000;
/** A body of this length, and any whole overflow pages more, fills a page of the table. */
const [FULL_PAGE, OVERFLOW_PAGE] = [PAGE_BYTES - 71, PAGE_BYTES - 4];
/** Below this, filling a page would cost more than the piece itself. */
const LEAST_FILLED = 3000;

export const ownerOf = ({ number }: Pick<Piece, 'number'>): number => Math.floor(number / SPAN);
export const firstOf = (piece: Pick<Piece, 'number'>): number => piece.number - ownerOf(piece) * SPAN;

const range = (owner: number) => [owner * SPAN, (owner + 1) * SPAN - 1];

export function itemsIn<Item>({ inflate }: Codec, piece: Piece): Item[] {
  return JSON.parse(`[${inflate(piece.body)}]`) as Item[];
}

function makePiece({ deflate }: Codec, first: number, items: number, text: string): Piece {
  return { number: first, items, size: text.length, body: deflate(text) };
}

export function* makePieces(codec: Codec, items: Iterable<object>, first: number): Work<Piece[]> {
  const pieces: Piece[] = [];
  let [texts, size]: [string[], number] = [[], 0];
  const close = () => {
    pieces.push(makePiece(codec, first, texts.length, texts.join()));
    [first, texts, size] = [first + texts.length, [], 0];
  };
  for (const item of items) {
    const text = JSON.stringify(item);
    if (size > 0 && size + text.length > MOST_TEXT) close();
    texts.push(text);
    size += text.length + 1;
    yield;
  }
  if (texts.length > 0) close();
  return pieces;
}

export function countItems(pieces: readonly Pick<Piece, 'items'>[]): number {
  return pieces.reduce((count, { items }) => count + items, 0);
}

/** A piece that fills its pages shares none, so a lost page costs one game. Inflating ignores the filling. */
export function putPieces(rows: Rows, owner: number, pieces: readonly Piece[]): void {
  for (const piece of pieces) {
    const [first, { length }] = [firstOf(piece), piece.body];
    const fills = length >= LEAST_FILLED || (first === 0 && bordersOnPlay(rows, owner));
    const filled = FULL_PAGE + OVERFLOW_PAGE * Math.ceil((length - FULL_PAGE) / OVERFLOW_PAGE);
    const body = new Uint8Array(fills ? filled : length);
    body.set(piece.body);
    rows.put('pieces', { ...piece, number: owner * SPAN + first, body });
  }
}

/** An unfinished game has small pieces, which a full page on either side keeps apart from other games. */
function bordersOnPlay(rows: Rows, owner: number): boolean {
  return rows.select('games', 'WHERE number <= ? ORDER BY number DESC LIMIT 2', owner).some(({ over }) => !over);
}

/** The owner's row says how many items there are, so a piece cannot go missing unnoticed. */
export function readPieces(rows: Rows, owner: number, items: number): readonly Piece[] {
  const pieces = rows.select('pieces', 'WHERE number BETWEEN ? AND ? ORDER BY number', ...range(owner));
  if (countItems(pieces) !== items) throw storageError('table.damaged', { file: rows.file });
  return pieces;
}

/** The last piece that starts before the item `end`. */
export function pieceBefore(rows: Rows, owner: number, end: number): Piece | undefined {
  const clause = 'WHERE number BETWEEN ? AND ? ORDER BY number DESC LIMIT 1';
  return rows.select('pieces', clause, owner * SPAN, owner * SPAN + end - 1)[0];
}

export function lastOwner(rows: Rows): number {
  return ownerOf({ number: rows.number('SELECT max(number) FROM pieces') ?? 0 });
}

export function removePieces(rows: Rows, owner: number): void {
  rows.run('DELETE FROM pieces WHERE number BETWEEN ? AND ?', ...range(owner));
}

/** Makes one piece of as many of the last ones as fit. */
export function mergePieces(rows: Rows, owner: number, items: number): void {
  let size = 0;
  const last = readPieces(rows, owner, items)
    .toReversed()
    .filter((piece) => (size += piece.size + 1) <= MOST_TEXT)
    .reverse();
  const [start] = last;
  if (!start) return;
  rows.run('DELETE FROM pieces WHERE number BETWEEN ? AND ?', start.number, (owner + 1) * SPAN - 1);
  const text = last.map(({ body }) => rows.codec.inflate(body)).join();
  putPieces(rows, owner, [makePiece(rows.codec, firstOf(start), countItems(last), text)]);
}
