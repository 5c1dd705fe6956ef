import type { GameRecord, GameSummary, Leaderboard, PastGame, PastGames } from '@tablelit/core';
import type { Answer } from '../answer.ts';

/** A game is listed if it meets all that is given. */
export interface Selection {
  readonly ids?: readonly string[] | undefined;
  /** The kind of game. */
  readonly game?: string | undefined;
  readonly over?: boolean | undefined;
  /** Started then or later, as `toISOString` writes it. */
  readonly since?: string | undefined;
  readonly limit?: number | undefined;
  /** Adds each game's `variant` and `origin`, which take longer to read than the rest. */
  readonly described?: boolean | undefined;
}

export interface Search {
  /** Each must be part of a player's name, or of the kind of game, its variant or its origin. */
  readonly words?: string | undefined;
  readonly game?: string | undefined;
}

export interface Paging {
  readonly limit: number;
  /** The `next` of the page before. */
  readonly before?: number | undefined;
}

/** Looking back over every game that a table keeps. */
export interface Chronicle {
  /** Newest first. */
  list(selection?: Selection): Promise<readonly GameSummary[]>;
  search(search: Search & Paging): Promise<Answer<{ readonly page: PastGames }>>;
  /** Every match, newest first, a few at a time so that play goes on. A record holds its game's secrets. */
  export(search: Search): AsyncIterable<PastGame & { readonly record: GameRecord }>;
  /** With `words`, only the names that have one of them. */
  leaderboard(
    game: string,
    wish: Pick<Search, 'words'> & Pick<Paging, 'limit'>,
  ): Promise<Answer<{ readonly leaderboard: Leaderboard }>>;
  /** For good. A board that had the game moves on. */
  remove(id: string): Promise<Answer<object>>;
}
