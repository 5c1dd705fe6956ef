/** Tournaments on disk. Each is one document, with a summary for lists, and a link from each of its games. */
import { tournament, type Score, type Team, type TournamentState } from '@tablelit/core';
import type { MatchLink, NewPlayer, TournamentSummary } from '@tablelit/protocol';
import { isId } from '../storage/contents.ts';
import { eraseDocument } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';

export interface StoredTournament extends Omit<TournamentSummary, 'over'> {
  readonly options: object;
  readonly walkover: Score;
  /** `members` are the people who sat down as its players, and they stay its own whoever else has their names. */
  readonly entrants: readonly (Team & Pick<NewPlayer, 'members'>)[];
  readonly state: TournamentState;
  /** By match. */
  readonly games: Readonly<Record<string, { readonly id: string; readonly court: number; readonly over: boolean }>>;
  /** A random mark for each change, by which a backup's version is known to be older, newer or another. */
  readonly marks: readonly string[];
}

/** All versions of a tournament have one `origin`. */
export type Listed = TournamentSummary & { readonly origin: string };

export function readTournament(store: Store, id: string): StoredTournament | undefined {
  return isId(id) ? (store.read(`tournament:${id}`) as StoredTournament | undefined) : undefined;
}

function summaryOf({ id, name, game, createdAt, marks }: StoredTournament, over: boolean): Listed {
  return { id, name, game, createdAt, over, origin: marks[0] ?? id };
}

/** Damage may cost a tournament its summary, or a summary its tournament, and the list goes by the tournaments. */
export function listTournaments({ db }: Store): readonly Listed[] {
  const has = (name: string) => `EXISTS (SELECT 1 FROM documents AS other WHERE other.name = ${name})`;
  const select = (where: string) => db.select('documents', where).map(({ body }) => JSON.parse(body) as unknown);
  const listed = select(
    `WHERE name GLOB 'tournament-summary:*' AND ${has("replace(documents.name, '-summary', '')")}`,
  ) as Listed[];
  const unlisted = select(
    `WHERE name GLOB 'tournament:*' AND NOT ${has("replace(documents.name, ':', '-summary:')")}`,
  ) as StoredTournament[];
  return [...listed, ...unlisted.map((stored) => summaryOf(stored, isOver(stored)))].sort((a, b) =>
    b.createdAt.localeCompare(a.createdAt),
  );
}

function isOver({ state }: StoredTournament): boolean {
  return tournament.view(state).ranking !== null;
}

export function writeTournament(store: Store, stored: StoredTournament, over: boolean = isOver(stored)): void {
  store.db.transaction(() => {
    store.write(`tournament:${stored.id}`, stored);
    store.write(`tournament-summary:${stored.id}`, summaryOf(stored, over));
  });
}

export function eraseTournament(store: Store, id: string): void {
  store.db.urgently(() => {
    for (const name of [`tournament:${id}`, `tournament-summary:${id}`]) eraseDocument(store.db, name);
    for (const [game] of linksTo(store, id)) eraseDocument(store.db, `match:${game}`);
    store.write(`deleted:${id}`, true);
  });
}

export function readLink(store: Store, game: string): MatchLink | undefined {
  return isId(game) ? (store.read(`match:${game}`) as MatchLink | undefined) : undefined;
}

export function writeLink(store: Store, game: string, link: MatchLink): void {
  store.write(`match:${game}`, link);
}

/** With the id of each game. They include games that were drawn or set aside, and played again. */
export function linksTo({ db }: Store, id: string): readonly (readonly [string, MatchLink])[] {
  return db
    .select('documents', "WHERE name GLOB 'match:*' AND instr(body, ?)", id)
    .map(({ name, body }) => [name.slice('match:'.length), JSON.parse(body) as MatchLink] as const);
}
