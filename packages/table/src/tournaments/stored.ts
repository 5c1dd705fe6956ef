/** Tournaments on disk. Each is one document, with a summary for lists, and a link from each of its games. */
import type { Score, Team, TournamentState } from '@tablelit/core';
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
  readonly games: Readonly<Record<string, { readonly id: string; readonly over: boolean }>>;
  /** A random mark for each change, by which a backup's version is known to be older, newer or another. */
  readonly marks: readonly string[];
}

/** All versions of a tournament have one `origin`. */
export type Listed = TournamentSummary & { readonly origin: string };

export function readTournament(store: Store, id: string): StoredTournament | undefined {
  return isId(id) ? (store.read(`tournament:${id}`) as StoredTournament | undefined) : undefined;
}

export function listTournaments({ db }: Store): readonly Listed[] {
  const rows = db.select('documents', "WHERE name GLOB 'tournament-summary:*'");
  return rows.map(({ body }) => JSON.parse(body) as Listed).sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export function writeTournament(store: Store, stored: StoredTournament, over: boolean): void {
  const { id, name, game, createdAt, marks } = stored;
  store.db.transaction(() => {
    store.write(`tournament:${id}`, stored);
    store.write(`tournament-summary:${id}`, { id, name, game, createdAt, over, origin: marks[0] });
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
export function linksTo({ db }: Store, tournament: string): readonly (readonly [string, MatchLink])[] {
  return db
    .select('documents', "WHERE name GLOB 'match:*' AND instr(body, ?)", tournament)
    .map(({ name, body }) => [name.slice('match:'.length), JSON.parse(body) as MatchLink] as const);
}
