/** What a table tells of the games that it keeps. */
import type { Counts, Result, Tally } from './game.ts';
import type { GameSummary } from './snapshot.ts';

export interface PastGame extends GameSummary {
  readonly result: Result | null;
  /** Without the moves that it took over from another game. */
  readonly tallies: readonly Tally[];
}

export interface PastGames {
  /** Newest first. */
  readonly games: readonly PastGame[];
  /** How many games match, on all pages. */
  readonly total: number;
  /** The `before` of the next page. */
  readonly next: number | null;
  /** How many games have changes that are not counted yet. */
  readonly uncounted: number;
}

/** One name's sums over every game of one kind. */
export interface Career {
  /** The same for every spelling of the name. */
  readonly key: string;
  readonly kind: 'person' | 'team' | 'bot';
  readonly name: string;
  /** Unfinished ones too. */
  readonly games: number;
  readonly finished: number;
  readonly won: number;
  /** Games in which it shared the first place with an opponent. */
  readonly drawn: number;
  readonly counts: Counts;
  readonly dice: Counts;
  /** By the other's key. */
  readonly against: Counts;
}

export interface Leaderboard {
  /** Most wins first. */
  readonly careers: readonly Career[];
  /** How many names match. */
  readonly total: number;
  readonly uncounted: number;
}
