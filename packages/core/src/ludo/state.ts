import type { Seat } from '../game.ts';
import type { LudoBoard, Place } from './board.ts';
import type { LudoPreset, LudoRules } from './rules.ts';

/** What a game is played under. */
export interface Terms {
  readonly preset: LudoPreset;
  readonly board: LudoBoard;
  readonly rules: LudoRules;
  /** In rising order. */
  readonly seats: readonly Seat[];
  /** By seat: the lowest seat of its team, or itself. */
  readonly sides: readonly Seat[];
  readonly hasTeams: boolean;
}

/** One seat's, by token. */
export type Places = readonly Place[];

/** By seat; an empty seat has none. */
export type Tokens = readonly Places[];

/** What a turn of several rolls remembers of itself. */
export interface Run {
  /** Sixes in a row. */
  readonly sixes: number;
  /** Other rolls that had no move. */
  readonly tries: number;
  readonly lastMoved: number | null;
  /** Where the tokens stood when the turn began. */
  readonly start: Tokens;
}

/** Where the tokens are, and what holds for them. */
export interface Position {
  readonly terms: Terms;
  readonly tokens: Tokens;
}

/** Plain JSON, but not API: read it through `view`. */
export interface LudoState extends Position {
  /** The seats that have every token home, in the order that they got there. */
  readonly finished: readonly Seat[];
  readonly turn: Seat | null;
  /** The roll that is waiting to be played, with the tokens that can play it. */
  readonly roll: { readonly die: number; readonly movable: readonly number[] } | null;
  /** `null` until a turn goes on to a second roll. */
  readonly run: Run | null;
}

export function tokensOf({ tokens }: Position, seat: Seat): Places {
  return tokens[seat]!;
}

export function withToken(tokens: Tokens, seat: Seat, token: number, place: Place): Tokens {
  // Slicing is about twice as fast as `with` on Node 20.
  const all = tokens.slice();
  const own = tokens[seat]!.slice();
  own[token] = place;
  all[seat] = own;
  return all;
}
