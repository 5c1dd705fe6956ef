import type { RefusalCodeOf, Result, Score } from '../game.ts';
import type { messages } from './messages.ts';

/** Entrants are known by their seeding, from 0 for the best. */
export type Entrant = number;

export type Pair<Item> = readonly [Item, Item];

export interface TournamentOptions {
  /** How many there are. */
  readonly entrants: number;
  /** One pool, the default, is a round robin. With none, it is a knock-out alone. */
  readonly pools?: number | undefined;
  /** How many of each pool go on to the knock-out. By default none of a single pool, and two of each of several. */
  readonly advance?: number | undefined;
  /** By default, enough for everyone to play at once. */
  readonly courts?: number | undefined;
  /** Whether the losers of the semi-finals play for third place, as they do by default. */
  readonly third?: boolean | undefined;
  /** What the winner of a walkover is given. By default one game, and no points. */
  readonly walkover?: Score | undefined;
  /** Draws the lots that break the last ties. */
  readonly seed?: number | undefined;
}

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Entrant | null;
  /** In the order of the match's entrants. */
  readonly scores: Pair<Score>;
  readonly by: 'game' | 'paper' | 'walkover';
}

/** Where one side of a knock-out match comes from. Pools and places count from 0. */
export type Source =
  | { readonly entrant: Entrant }
  | { readonly pool: number; readonly place: number }
  | { readonly winnerOf: string }
  | { readonly loserOf: string };

export type Stage =
  | { readonly kind: 'pool'; readonly pool: number; readonly round: number }
  /** The final is of the `last` 2, and the semi-finals of the last 4. `number` counts from 1, down the bracket. */
  | { readonly kind: 'knockout'; readonly last: number; readonly number: number }
  | { readonly kind: 'third' };

/** What is on record of a match that has begun. From then on, nothing changes who plays it. */
export interface Play {
  readonly entrants: Pair<Entrant>;
  readonly game?: Outcome | 'under-way' | undefined;
  /** The organiser's word, which stands above the game's. */
  readonly entered?: Outcome | undefined;
  readonly court?: number | undefined;
}

/**
 * The knock-out is a tree, whose nodes are numbered from 1 for the final. The sides of node n are the nodes 2n and 2n + 1.
 * This holds its leaves, by node. A leaf above the lowest row has a bye.
 */
export type Bracket = Readonly<Record<number, Extract<Source, { entrant: Entrant } | { pool: number }>>>;

/** Plain JSON, but not API: read it through `view`. It holds only what happened, and tables are worked out from that. */
export interface TournamentState {
  readonly entrants: number;
  readonly pools: readonly (readonly Entrant[])[];
  readonly bracket: Bracket;
  readonly third: boolean;
  readonly walkover: Score;
  /** Every entrant that there could be, in the order that the lot puts them. */
  readonly lots: readonly Entrant[];
  /** The numbers of those that are open. */
  readonly courts: readonly number[];
  /** By match: the courts of those that are ready or being played. */
  readonly onCourt: Readonly<Record<string, number>>;
  readonly plays: Readonly<Record<string, Play>>;
  /** In the order that they left. One that left before its pool was over comes last in it. */
  readonly withdrawn: readonly { readonly entrant: Entrant; readonly fromPool: boolean }[];
  /** By entrant: how many matches had ended when it last came off a court. */
  readonly cameOff: readonly number[];
}

interface Given {
  readonly match: string;
  readonly winner: Entrant | null;
  /** Left out, the winner has one game. */
  readonly scores?: Pair<Score> | undefined;
  /** Whom the sender saw in the match. If others play it by now, the action is refused. */
  readonly entrants?: Pair<Entrant> | undefined;
}

export type TournamentAction =
  /** `reopen` is for a game that a correction left unfinished, and `replay` sets a match's game aside. */
  | { readonly type: 'start' | 'reopen' | 'replay'; readonly match: string }
  /** How the match's game ended, or ends after a correction. */
  | ({ readonly type: 'report' } & Given)
  /** A result from paper. */
  | ({ readonly type: 'enter' } & Given)
  | ({ readonly type: 'walkover' } & Omit<Given, 'scores'>)
  /** Takes back a result from paper, or a walkover. */
  | { readonly type: 'retract'; readonly match: string }
  | { readonly type: 'withdraw' | 'reinstate'; readonly entrant: Entrant }
  /** A late entrant gets the next number. */
  | { readonly type: 'add' }
  | { readonly type: 'setCourts'; readonly courts: readonly number[] }
  | { readonly type: 'move'; readonly match: string; readonly court: number };

export type TournamentRefusalCode = RefusalCodeOf<typeof messages>;

export interface Fixture {
  readonly id: string;
  /** In the order of its game's seats. A side that is not known yet is `null`. */
  readonly entrants: Pair<Entrant | null>;
  readonly stage: Stage;
  readonly from?: Pair<Source>;
  readonly result: Outcome | null;
  /** It had begun before a correction, and the results no longer send these two into it. */
  readonly standsAsPlayed?: true;
}

export interface Match extends Fixture {
  readonly state: 'waiting' | 'ready' | 'playing' | 'done';
  /** Courts count from 1. A match that is done keeps the one that it was played on. */
  readonly court: number | null;
  /** Its game was drawn, and a knock-out needs a winner. */
  readonly isReplay?: true;
}

export type TieBreak = 'mutual-wins' | 'mutual-games' | 'mutual-points' | 'games' | 'points' | 'lot';

export interface Standing extends Score {
  readonly entrant: Entrant;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** What puts it above the next in the table, if the two are level on wins. */
  readonly decidedBy?: TieBreak;
}

export interface TournamentView {
  /** The pools' matches by round, and then the knock-out's. */
  readonly matches: readonly Match[];
  /** Each pool's table, best first. */
  readonly pools: readonly (readonly Standing[])[];
  /** Places, best first, once every match is done. */
  readonly ranking: Result['ranking'] | null;
  /** The ids of the matches that wait only for a court or an entrant, in the order that they are due. */
  readonly queue: readonly string[];
  readonly courts: readonly number[];
  readonly advance: number;
  readonly withdrawn: readonly Entrant[];
}
