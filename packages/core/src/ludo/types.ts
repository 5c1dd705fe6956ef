import type { BySeat, RefusalCodeOf, Seat } from '../game.ts';
import type { LudoBoard, LudoBoardName, Place } from './board.ts';
import type { messages } from './messages.ts';
import type { LudoPreset, LudoRules } from './rules.ts';
import type { LudoState } from './state.ts';

export interface LudoOptions {
  readonly seats: readonly Seat[];
  /** Who rolls first. Left out, it is drawn from `seed`. */
  readonly first?: Seat;
  readonly seed?: number;
  readonly preset?: LudoPreset;
  /** Left out, it is the preset's own. */
  readonly board?: LudoBoardName;
  readonly rules?: Partial<LudoRules>;
  /** Partners. A seat in no team plays alone. */
  readonly teams?: readonly (readonly Seat[])[];
  /** A starting position: the places of some seats' tokens. */
  readonly tokens?: Readonly<Record<Seat, readonly Place[]>>;
  /** The seats that are already home, in the order that they got there. */
  readonly finished?: readonly Seat[];
}

export type LudoAction =
  | BySeat<'roll', { die?: number }>
  | BySeat<'move', { token: number }>
  | BySeat<'setRules', { rules: Partial<LudoRules> }>;

export type LudoEvent =
  | BySeat<'rolled' | 'noMove', { die: number }>
  | BySeat<'moved', { token: number; die: number; from: Place; to: Place }>
  /** `token` and `from` are the victim's. */
  | BySeat<'captured', { victim: Seat; token: number; from: Place }>
  /** It was not played. `returned` has the tokens that went back, to the garage or to where the turn found them. */
  | BySeat<'thirdSix', { returned: readonly LudoReturn[] }>
  /** The seat has every token home, and waits for a partner. */
  | BySeat<'allHome'>
  | BySeat<'finished', { place: number }>
  | { readonly type: 'rulesChanged'; readonly rules: LudoRules; readonly changed: readonly (keyof LudoRules)[] }
  | { readonly type: 'gameOver' };

export interface LudoReturn {
  readonly seat: Seat;
  readonly token: number;
  readonly from: Place;
  readonly to: Place;
}

export type LudoRefusalCode = RefusalCodeOf<typeof messages>;

export interface LudoMove {
  readonly token: number;
  readonly from: Place;
  readonly to: Place;
  readonly path: readonly Place[];
  /** The seats that would lose a token. */
  readonly captures: readonly Seat[];
}

export interface LudoView {
  readonly turn: Seat | null;
  readonly phase: 'roll' | 'move' | 'over';
  /** The roll that is waiting to be played. */
  readonly die: number | null;
  /** One for each square that a token can leave. */
  readonly moves: readonly LudoMove[];
  /** Before this roll: the sixes in a row, and the tries that brought no move. */
  readonly sixes: number;
  readonly tries: number;
  /** `place` is 1 for the winners, and `null` while a seat or its partner plays on. */
  readonly players: readonly {
    readonly seat: Seat;
    readonly tokens: readonly Place[];
    readonly place: number | null;
  }[];
  readonly teams: readonly (readonly Seat[])[];
  /** As progress along the ring, which is alike for every seat. */
  readonly safeSquares: readonly Place[];
  readonly preset: LudoPreset;
  readonly board: LudoBoard;
  readonly rules: LudoRules;
}

export interface LudoSeatStatistics {
  readonly seat: Seat;
  /** How often each face came up, 1 first. Empty rolls count here too. */
  readonly rolls: readonly number[];
  /** The rolls that had no move, or were a third six. */
  readonly emptyRolls: readonly number[];
  readonly pips: number;
  readonly emptyPips: number;
  /** Tokens that this seat captured, by victim. One that a third six put back does not count. */
  readonly captures: Readonly<Record<Seat, number>>;
  /** Tokens that this seat lost. */
  readonly losses: number;
}

export interface LudoStatistics {
  readonly rolls: number;
  readonly players: readonly LudoSeatStatistics[];
}

export interface LudoTypes {
  readonly options: LudoOptions;
  readonly state: LudoState;
  readonly action: LudoAction;
  readonly event: LudoEvent;
  readonly view: LudoView;
  readonly statistics: LudoStatistics;
  readonly refusal: LudoRefusalCode;
}
