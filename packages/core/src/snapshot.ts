/** What passes between a table and those who play at it. Nothing here holds a game's state. */
import type { GameAction, GameTypes, Result, Seat, Tally } from './game.ts';
import type { RecordedPlayer } from './record.ts';

/** How a table looks, sounds and feels. Rules are not settings: they live in each game's record. */
export interface Settings {
  /** How fast things move: 1 is normal, 2 twice as fast. */
  readonly pace: number;
  readonly mute: boolean;
  /** Up to 1. */
  readonly brightness: number;
  /** Lights where a move ends, not the piece that makes it. */
  readonly assisted: boolean;
  /** Plays a move by itself when there is no other. */
  readonly autoMove: boolean;
  /** Lets players say what their own dice showed. */
  readonly realDice: boolean;
  readonly longPressMs: number;
  /** Each seat's `#rrggbb`, for players who have not picked one. */
  readonly colors: readonly string[];
  /** By game: the `rules` option that a board or a page starts new games with. */
  readonly houseRules: Readonly<Record<string, object>>;
}

export const defaultSettings: Settings = {
  pace: 1,
  mute: false,
  brightness: 1,
  assisted: false,
  autoMove: false,
  realDice: false,
  longPressMs: 500,
  colors: ['#e60000', '#6af0ff', '#ffe600', '#2828ff', '#129c56', '#ec6aa2'],
  houseRules: {},
};

export interface Player extends RecordedPlayer {
  readonly color: string;
}

export interface NewGame {
  readonly game: string;
  readonly options: object;
  readonly players?: readonly RecordedPlayer[];
  /** `true` takes the board even from a game that the host picked; `false` gets it only by being picked. */
  readonly onBoard?: boolean;
}

/** The three ways to change a game. */
export type Change<Action extends GameAction = GameAction> =
  | { readonly action: Action }
  | { readonly undo: true }
  | { readonly amend: { readonly index: number; readonly action: Action } };

export type Command = Change & {
  /** Makes the command safe to send again. */
  readonly id: string;
  /** The revision that the sender saw. Left out, it is not checked. */
  readonly revision?: number;
};

/** One revision of a game, as some seats may see it. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly revision: number;
  /** How many actions stand. An amendment's `index` counts these, from 0. */
  readonly length: number;
  /** Whose view this is; `null` for a spectator's. */
  readonly seat: Seat | null;
  readonly view: T['view'];
  /** What the seats may do now. */
  readonly actions: readonly T['action'][];
  /** What led to this revision. Only an action has events. After a `rollback`, moves that were seen are gone. */
  readonly cause: 'start' | 'action' | 'undo' | 'amend' | 'rollback';
  readonly events: readonly T['event'][];
  /** The latest events that stand, oldest first. */
  readonly log: readonly T['event'][];
  /** Who may take back the last action or amendment: that seat and the host, the host alone, or nobody. */
  readonly undoBy: Seat | 'host' | null;
  readonly result: Result | null;
  readonly players: readonly Player[];
  readonly settings: Settings;
  /** Only in a rematch with the same dice. The seats in `fresh` have none of the earlier rolls left. */
  readonly rematch?: { readonly fresh: readonly Seat[] };
}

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
  /** How it came of a save or of another game, if it did. */
  readonly origin?: 'loaded' | 'rematch' | 'played-on';
}

export interface SaveSummary {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly savedAt: string;
  readonly players: readonly Player[];
}

/** What a key lets its holder do. `game` is a game's id; a spectator with none may watch them all. */
export type Access =
  | { readonly role: 'host' }
  | { readonly role: 'seat'; readonly game: string; readonly seats: readonly Seat[] }
  | { readonly role: 'spectator'; readonly game?: string }
  | { readonly role: 'gateway' };

/** A whole game so far, as a spectator may see it. */
export interface History<T extends GameTypes = GameTypes> {
  readonly revision: number;
  /** The events of each action that stands. Its index here is the one to amend. */
  readonly steps: readonly (readonly T['event'][])[];
  /** The events that actions once had, before an amendment left no room for them. */
  readonly dropped: readonly (readonly T['event'][])[];
  /** Why each of `dropped` does not count. */
  readonly reasons: readonly string[];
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
  /** How many actions that an earlier amendment dropped would count again. */
  readonly restored: number;
  /** The events of the whole game as it would then be, as a spectator may see them. It is empty for a plain action. */
  readonly events: readonly T['event'][];
}

/** The seats that a linked board plays. With `all`, any board acts for whoever is on turn. */
export type LinkSeats = readonly Seat[] | 'all';

/** How a table stands with other boards. It is a guest of one host, or has guests of its own, or neither. */
export interface LinkStatus {
  /** `games` are the ids of those that are the host's, and `playing` of those on its boards. `seats` are known once it has answered. */
  readonly host: {
    readonly online: boolean;
    readonly seats: LinkSeats;
    readonly games: readonly string[];
    readonly playing: readonly string[];
    /** By a game's id: those of `seats` that have someone else's name there, and so are not this board's. */
    readonly withheld?: Readonly<Record<string, readonly Seat[]>>;
  } | null;
  readonly guests: readonly {
    readonly id: string;
    readonly seats: LinkSeats;
    readonly createdAt: string;
    readonly online: boolean;
    /** The same, for the games on this table's boards. */
    readonly withheld?: Readonly<Record<string, readonly Seat[]>>;
    /** The invite came back with a backup, and does not work until the host lets it back in. */
    readonly held?: true;
  }[];
  /** Whether a board that is part of the game has gone away. */
  readonly away: boolean;
  /** What everyone at this table should know. */
  readonly notices: readonly string[];
}
