/** What a table reports about the games that it keeps. */
import type { Counts, GameAction, GameTypes, Result, Tally, Text, Worded } from '@tablelit/core';
import type { Player, Snapshot } from './snapshot.ts';

export interface GameSummary {
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  readonly over: boolean;
  readonly startedAt: string;
  readonly players: readonly Player[];
  /** Some of it was lost to damage on the disk. */
  readonly damaged?: true;
  /** What the game's `variant` says. This and `origin` are in the history, and in a list that asks for them. */
  readonly variant?: readonly string[];
  /** How it came of a save or of another game, if it did. `other-version` says that another version counts in its place. */
  readonly origin?: 'loaded' | 'rematch' | 'played-on' | 'other-version';
}

/** A game that the table has turned to lately. */
export interface RecentGame extends Pick<GameSummary, 'id' | 'game' | 'over' | 'players'> {
  /** The ids of the games that led to it by Play again, a board's buttons, a loaded save and their like, the latest first. */
  readonly follows: readonly string[];
  /** Its board has it, or had it last. */
  readonly onBoard: boolean;
  /** The id of the tournament whose match it is. */
  readonly tournament?: string;
}

export interface SaveSummary {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly savedAt: string;
  readonly players: readonly Player[];
}

/** What became of a backup's games, and how many of its saves were new. */
export interface Imported {
  readonly added: number;
  /** They were here, and have gained the moves that were made since. */
  readonly continued: number;
  /** They differ from a game here, and were added beside it. Only one version of a game counts. */
  readonly branched: number;
  /** All their moves were here already. */
  readonly known: number;
  /** Games, saves and tournaments that were deleted here, and were left out. */
  readonly deleted: number;
  readonly saves: number;
  /** Those that were added or brought up to date, if the backup has any. */
  readonly tournaments?: number;
}

/** A whole game so far, as a spectator may see it. */
export interface History<T extends GameTypes = GameTypes> {
  readonly revision: number;
  /** The events of each action that stands. Its index here is the one to amend. */
  readonly steps: readonly (readonly T['event'][])[];
  /** The events that actions once had, before an amendment left no room for them. */
  readonly dropped: readonly (readonly T['event'][])[];
  /** Why each of `dropped` does not count, unless that could show a secret. */
  readonly reasons: readonly string[];
  /** The same reasons, with their keys and values. */
  readonly refusals: readonly Worded[];
  /** How many of the steps were made before the latest correction. Only the host can undo back past it. */
  readonly correctedAfter: number;
  readonly statistics: T['statistics'];
  readonly tallies: readonly Tally[];
}

/** What a command would do. */
export interface Preview<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly result: Result | null;
  /** The indexes of the actions that would no longer fit. */
  readonly dropped: readonly number[];
  /** Why each of `dropped` would not count. */
  readonly reasons: readonly string[];
  /** The same reasons, with their keys and values. */
  readonly refusals: readonly Worded[];
  /** How many actions that an earlier amendment dropped would count again. */
  readonly restored: number;
  /** The events of the whole game as it would then be, as a spectator may see them. It is empty for a plain action. */
  readonly events: readonly T['event'][];
  /** For a tournament's match: what would change beyond the game. */
  readonly tournament?: readonly Worded[];
}

export interface Hint {
  readonly revision: number;
  readonly action: GameAction;
  /** The rest of a decision that is listed in parts, as a discard is. */
  readonly rest: readonly GameAction[];
}

/** A game as a spectator saw it after `step` of the `steps` actions that stand. */
export interface Moment {
  readonly step: number;
  readonly steps: number;
  readonly snapshot: Snapshot;
}

/** A game is listed if it meets all that is given. */
export interface Selection {
  readonly ids?: readonly string[] | undefined;
  /** The kind of game. */
  readonly game?: string | undefined;
  readonly over?: boolean | undefined;
  /** The ids of people, one of whom sits in it. */
  readonly people?: readonly string[] | undefined;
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

/** A game belongs to the time at which it ended, or until then to that at which it began. Both are as `toISOString` writes them. */
export interface Period {
  readonly since: string;
  /** The first moment that is left out. */
  readonly until: string;
}

export interface PastGame extends GameSummary {
  readonly result: Result | null;
  /** Without the moves that it took over from another game. A member's has the id of their `person`. */
  readonly tallies: readonly (Tally & { readonly person?: string })[];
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

/** The sums of a person, a team or a bot over games of one kind. */
export interface Career {
  /** It stays the same through a rename. */
  readonly key: string;
  /** The id of the person or the team. */
  readonly person?: string;
  readonly kind: 'person' | 'team' | 'bot';
  readonly name: string;
  /** Only for someone who shares their name, like "Anna (red)". */
  readonly label?: string;
  /** The `label`, for a page to put into its reader's language. */
  readonly labelText?: Text;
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
  /** How many careers match. */
  readonly total: number;
  readonly uncounted: number;
}
