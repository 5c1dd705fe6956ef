/** Finds every sound row of a damaged database. It follows no tree and no index, so a bad page hides only itself. */
import { say } from '@tablelit/messages';
import type { SaveSummary } from '@tablelit/protocol';
import { atOnce } from '@tablelit/runtime';
import { headerOf, keepGame, keepSave, putGame, putSave, unpack } from '@tablelit/table/storage';
import { checkedRow, countItems, firstOf, ownerOf, readDocument, TABLES } from '@tablelit/table/storage';
import type { Loss, Piece, Row, Rows, TableName } from '@tablelit/table/storage';
import { codec } from './connection.ts';
import { cellsOf, type Cell, type Pages } from './pages.ts';

/** Where a piece is. There may be too many to hold in memory. */
interface Place extends Pick<Piece, 'number' | 'items'> {
  readonly page: number;
}

interface Remains {
  readonly places: Place[];
  game?: Row<'games'>;
  save?: Row<'saves'>;
}

const NUL = Buffer.of(0);

function rowIn<Name extends TableName>(table: Name, { rowid, values }: Cell): Row<Name> | undefined {
  if (values.length !== Object.keys(TABLES[table]).length + 1) return undefined;
  const columns = values
    .slice(0, -1)
    .map((value) => (value instanceof Uint8Array ? value : Buffer.from(`${value ?? rowid}`)));
  return checkedRow(codec, table, Buffer.concat(columns.flatMap((bytes) => [NUL, bytes]).slice(1)), values.at(-1));
}

/** Writes what it finds to a new database, and returns a sentence for each loss. */
export function salvage(pages: Pages, rows: Rows): readonly NonNullable<Loss>[] {
  const owners = new Map<number, Remains>();
  const of = (owner: number) => {
    const remains = owners.get(owner) ?? { places: [] };
    owners.set(owner, remains);
    return remains;
  };
  const documents: (readonly [rowid: number, row: Row<'documents'>])[] = [];
  // A page that the log could not bring up to date holds older copies, so the newest of each row is kept.
  for (let page = 2; page <= pages.count; page++) {
    for (const cell of cellsOf(pages, page)) {
      const [piece, game, save] = [rowIn('pieces', cell), rowIn('games', cell), rowIn('saves', cell)];
      const document = rowIn('documents', cell);
      if (piece) of(ownerOf(piece)).places.push({ number: piece.number, items: piece.items, page });
      if (game && game.items >= (of(game.number).game?.items ?? 0)) of(game.number).game = game;
      if (save) of(-save.number).save = save;
      if (document) documents.push([cell.rowid, document]);
    }
  }
  for (const [, document] of documents.sort(([one], [other]) => one - other)) rows.put('documents', document);
  return [...owners]
    .sort(([one], [other]) => one - other)
    .flatMap(([owner, remains]) => rescue(pages, rows, owner, remains) ?? []);
}

const endOf = (place: Pick<Piece, 'number' | 'items'>) => firstOf(place) + place.items;

/** The pieces from the first item to the first gap. */
function chainOf(pages: Pages, places: readonly Place[]): readonly Piece[] {
  const chain: Piece[] = [];
  let end = 0;
  for (const place of places.toSorted((one, other) => one.number - other.number || other.items - one.items)) {
    if (firstOf(place) > end || endOf(place) <= end) continue;
    const cell = cellsOf(pages, place.page).find(({ rowid }) => rowid === place.number);
    const piece = cell && rowIn('pieces', cell);
    if (!piece) continue;
    chain.push(piece);
    end = endOf(piece);
  }
  return chain;
}

function rescue(pages: Pages, rows: Rows, owner: number, { places, game, save }: Remains): Loss {
  const pieces = chainOf(pages, places);
  const kept = Math.max(0, ...pieces.map(endOf));
  const isWhole = places.every((place) => endOf(place) <= kept) && kept >= ((game ?? save)?.items ?? 0);
  if (isWhole && countItems(pieces) === kept && (game ?? save)?.items === kept) {
    if (game) putGame(rows, owner, { row: game, pieces });
    if (save) putSave(rows, -owner, { row: save, pieces });
    return undefined;
  }

  // The first two items are the header and the opening.
  const journal = kept >= 2 ? atOnce(unpack(codec, pieces)) : undefined;
  if (owner < 0) {
    const summary = journal?.save ?? (save && (JSON.parse(save.summary) as SaveSummary));
    return keepSave(rows, -owner, summary, isWhole ? journal?.opening : undefined);
  }
  // A game that was deleted while it could not be mended has left its pieces behind.
  if (!game && journal && readDocument(rows, `deleted:${journal.header.id}`)) return undefined;
  const header = game && !isWhole ? { ...journal?.header, ...headerOf(game) } : journal?.header;
  if (!header) return say('damage.game.unknown');
  return keepGame(rows, owner, header, journal, isWhole ? undefined : (game?.revision ?? 0));
}
