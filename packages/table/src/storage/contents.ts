/** Games and saves as they are stored: their ids, their lists of items, and the rows that list them. */
import { hexToBytes } from '@noble/hashes/utils.js';
import type { GameAction, GameRecord, RecordedPlayer, RecordedRoll } from '@tablelit/core';
import type { SaveSummary } from '@tablelit/protocol';
import { randomId, toBase64Url, type Work } from '@tablelit/runtime';
import type { Entry, Journal, Line } from '../referee/timeline.ts';
import { countItems, firstOf, itemsIn, makePieces, putPieces, type Piece } from './pieces.ts';
import type { Codec, Rows } from './rows.ts';
import type { Row } from './schema.ts';

/** Each character holds six bits. Whole ids and times would outweigh the moves. */
export const [KEY_LENGTH, MARK_LENGTH] = [8, 6];

export const makeId = (): string => randomId(8);

/** Anything else is not worth asking the database about, and might not be safe to. */
export const isId = (text: string): boolean => /^[\da-f]{16}$/.test(text);

export function commandKey({ sha256 }: Codec, sender: string, commandId: string): string {
  return sha256(JSON.stringify([sender, commandId])).slice(0, KEY_LENGTH);
}

export function makeLine(revision: number, entry: Entry, key?: string): Line {
  return { revision, key, mark: toBase64Url(hexToBytes(randomId(6))).slice(0, MARK_LENGTH), entry };
}

/** What is known of a game besides its moves. */
export interface GameHeader {
  readonly id: string;
  readonly game: string;
  readonly startedAt: string;
  /** The `startedAt` of its record, which is earlier in a game that was loaded. A copy of another game has none. */
  readonly began: string;
  readonly over: boolean;
  /** When it last came to its end here. */
  readonly endedAt?: string;
  /** A game that is set aside gets a board only by being picked. */
  readonly aside: boolean;
  readonly players: readonly RecordedPlayer[];
  readonly former?: Readonly<Record<string, RecordedPlayer>>;
  /** What damage has cost it: its later moves, or all of it. That is `unknown` until there is room to mend it. */
  readonly loss?: 'end' | 'all' | 'unknown' | null;
}

export interface StoredJournal extends Journal {
  readonly header: GameHeader;
}

/** A `cover` is a header, and a later one changes the fields that it has. An `action` or a `roll` is one of the opening's. */
export type Item =
  | { readonly cover: Partial<GameHeader> }
  | { readonly save: SaveSummary }
  | { readonly opening: Omit<GameRecord, 'actions'> }
  | { readonly action: GameAction }
  | { readonly roll: RecordedRoll }
  | Line;

/** Ready to be written, as soon as it has a number. */
export interface Packed<Name extends 'games' | 'saves'> {
  readonly row: Omit<Row<Name>, 'number'>;
  readonly pieces: readonly Piece[];
}

function* itemsOf(first: Item, { opening: { actions, ...opening }, lines }: Journal): Generator<Item> {
  yield first;
  const rolls = opening.meta?.rolls;
  yield { opening: rolls ? { ...opening, meta: { ...opening.meta, rolls: [] } } : opening };
  for (const roll of rolls ?? []) yield { roll };
  for (const action of actions) yield { action };
  yield* lines;
}

export function beganOf(meta: GameRecord['meta'], startedAt: string): string {
  return meta?.from === undefined ? (meta?.startedAt ?? startedAt) : '';
}

export function gameRow(header: GameHeader, revision: number, items: number): Packed<'games'>['row'] {
  const { id, game, startedAt, began, over, aside, loss, players } = header;
  const flags = { over: Number(over), aside: Number(aside), loss: loss ?? '' };
  return { id, game, startedAt, began, revision, ...flags, players: JSON.stringify(players), items };
}

export function headerOf({ id, game, startedAt, began, over, aside, loss, players }: Row<'games'>): GameHeader {
  const flags = { over: over === 1, aside: aside === 1, loss: (loss || null) as GameHeader['loss'] };
  return { id, game, startedAt, began, ...flags, players: JSON.parse(players) as RecordedPlayer[] };
}

export function* packGame(codec: Codec, journal: StoredJournal): Work<Packed<'games'>> {
  const { header, lines } = journal;
  const pieces = yield* makePieces(codec, itemsOf({ cover: header }, journal), 0);
  return { row: gameRow(header, lines.at(-1)?.revision ?? 0, countItems(pieces)), pieces };
}

export function* packSave(codec: Codec, save: SaveSummary, opening: GameRecord): Work<Packed<'saves'>> {
  const pieces = yield* makePieces(codec, itemsOf({ save }, { opening, lines: [] }), 0);
  return { row: { id: save.id, summary: JSON.stringify(save), items: countItems(pieces) }, pieces };
}

/** The pieces may overlap, but must start at the first item and leave no gap. */
export function* unpack(codec: Codec, pieces: readonly Piece[]): Work<StoredJournal & { save?: SaveSummary }> {
  const [actions, rolls, lines]: [GameAction[], RecordedRoll[], Line[]] = [[], [], []];
  const header = {} as GameHeader;
  let head = {} as Omit<GameRecord, 'actions'>;
  let save: SaveSummary | undefined;
  let read = 0;
  for (const piece of pieces) {
    for (const item of itemsIn<Item>(codec, piece).slice(read - firstOf(piece))) {
      if ('entry' in item) lines.push(item);
      else if ('action' in item) actions.push(item.action);
      else if ('roll' in item) rolls.push(item.roll);
      else if ('cover' in item) Object.assign(header, item.cover);
      else if ('opening' in item) head = item.opening;
      else save = item.save;
      read++;
    }
    yield;
  }
  const { meta, ...rest } = head;
  const opening = { ...rest, actions, ...(meta && { meta: meta.rolls ? { ...meta, rolls } : meta }) };
  return { header, opening, lines, ...(save && { save }) };
}

export function putGame(rows: Rows, number: number, { row, pieces }: Packed<'games'>): void {
  rows.put('games', { ...row, number });
  rows.put('listings', { number, game: row.game, counted: 0, names: '' });
  putPieces(rows, number, pieces);
}

export function putSave(rows: Rows, number: number, { row, pieces }: Packed<'saves'>): void {
  rows.put('saves', { ...row, number });
  putPieces(rows, -number, pieces);
}

/** A game that lost its end keeps what came before. Its revision leaps, so that boards know that moves are gone. */
export function cutShort(header: GameHeader, kept: Journal | undefined, lostRevision: number): StoredJournal {
  const { opening, lines } = kept ?? {
    opening: { format: 1, game: header.game, options: null, actions: [] },
    lines: [],
  };
  const revision = Math.max(lostRevision, lines.at(-1)?.revision ?? 0) + 1;
  return {
    header: { ...header, over: false, aside: true, loss: kept ? 'end' : 'all' },
    opening,
    lines: [...lines, makeLine(revision, { type: 'rollback' })],
  };
}
