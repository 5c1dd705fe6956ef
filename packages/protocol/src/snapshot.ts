/** What passes between a table and those who play at it. Nothing here holds a game's state. */
import type { GameAction, GameTypes, RecordedPlayer, Result, Seat } from '@tablelit/core';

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
  /** The ids of those who were merged into this seat's people. Keys that were given for them still fit. */
  readonly aliases?: readonly string[];
}

/** A name alone means whoever has had it longest, or else someone new. A `person` of `null` is always someone new. */
export interface NewPlayer extends Omit<RecordedPlayer, 'person' | 'members'> {
  readonly person?: string | null;
  readonly members?: readonly { readonly name: string; readonly person?: string | null }[];
}

export interface NewGame {
  readonly game: string;
  readonly options: object;
  readonly players?: readonly NewPlayer[];
  /**
   * The id of the game that this one follows. It takes the board if that game had it or the board is free, and asking twice
   * starts one game. With `'board'`, it follows the board's last game, whose people keep their seats.
   */
  readonly after?: string;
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
  /** From the host: who sits in the seats that this command adds, where their names alone would not say. */
  readonly joining?: readonly NewPlayer[];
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
  /** For seats that may act: every action after this earlier revision was made in parallel with others'. */
  readonly parallelSince?: number;
  /** The physical board cannot show this game, so it is played on the pages. */
  readonly offBoard?: true;
  /** No seat knows more than a spectator. */
  readonly hidesNothing?: true;
  /** The id of the tournament whose match this is. */
  readonly tournament?: string;
  /** Only in a rematch with the same dice. The seats in `fresh` have none of the earlier rolls left. */
  readonly rematch?: { readonly fresh: readonly Seat[] };
}

/** What a board has in place of a snapshot while it has no game. */
export interface NoGame {
  readonly id: null;
  readonly settings: Settings;
}
