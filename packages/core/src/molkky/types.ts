import type { RefusalCodeOf, Seat } from '../game.ts';
import type { messages } from './messages.ts';

/** `short` is to 40. In `connected`, the first connected scorer's game, a miss keeps the turn. */
export type MolkkyPreset = 'official' | 'short' | 'connected';

export interface MolkkyRules {
  readonly target: number;
  /** Where a team drops to. */
  readonly fallback: number;
  /** Whether going over the target drops to the fallback, or scores nothing. */
  readonly overshoot: 'drop' | 'ignore';
  /** From this score up, a foul also drops to the fallback. `null` for never. */
  readonly foulFrom: number | null;
  /** How many misses in a row cost a team, and what. */
  readonly misses: number;
  readonly afterMisses: 'out' | 'zero' | 'nothing';
  readonly missKeepsTurn: boolean;
  readonly outKeepsScore: boolean;
  /**
   * The most rounds in a game, after which the highest score wins. `null` is for no limit. A view and a record leave
   * that out, so that the options of a stored match still equal those of its exported copy.
   */
  readonly rounds?: number | null;
  /** A match is the best of this many games, or all of them: on total points, or on games won and then points. */
  readonly games: number;
  readonly match: 'bestOf' | 'points' | 'gamesThenPoints';
  /** How the games after the first are ordered. */
  readonly order: 'lowest' | 'rotate';
  /** Whether a tie for first place is thrown off. */
  readonly molkkout: boolean;
}

export interface MolkkyTeam {
  readonly name: string;
  /** They take turns. */
  readonly players?: readonly string[];
  /** The score that the team starts each game on. */
  readonly headStart?: number;
  /** For children: misses never put the team out. */
  readonly neverOut?: boolean;
}

export interface MolkkyOptions {
  /** One team alone is a practice. */
  readonly teams: readonly MolkkyTeam[];
  /** Who throws first. Left out, it is drawn from `seed`. */
  readonly first?: Seat;
  readonly seed?: number;
  readonly preset?: MolkkyPreset;
  readonly rules?: Partial<MolkkyRules>;
}

/** How a team stands: in this game, and in the match. */
export interface Standing {
  readonly score: number;
  /** In a row. */
  readonly misses: number;
  readonly out: boolean;
  readonly left: boolean;
  /** The index of the player who throws next. */
  readonly thrower: number;
  readonly wins: number;
  /** Of the games that have ended. */
  readonly total: number;
}

export interface Molkkout {
  /** Those still in it, in throwing order. */
  readonly seats: readonly Seat[];
  /** By seat; `null` for a team that was never in it. */
  readonly totals: readonly (number | null)[];
  /** How many throws each has, this round's included, before the totals are compared. */
  readonly rounds: number;
}

/** How a game of a match ended. */
export interface LastGame {
  readonly game: number;
  /** `null` in a practice. */
  readonly winner: Seat | null;
  /** By seat; `null` for a team that had left. */
  readonly scores: readonly (number | null)[];
}

/** Plain JSON, but not API: read it through `view`. */
export interface MolkkyState {
  readonly preset: MolkkyPreset;
  readonly rules: MolkkyRules;
  readonly teams: readonly Required<MolkkyTeam>[];
  readonly standings: readonly Standing[];
  /** This game's throwing order. */
  readonly order: readonly Seat[];
  readonly turn: Seat | null;
  /** Both count from 1. */
  readonly game: number;
  readonly round: number;
  /** Past the round limit, the teams that have a throw in this round. */
  readonly throwingOn: readonly Seat[] | null;
  readonly molkkout: Molkkout | null;
  /** Kept until the next throw. */
  readonly lastGame: LastGame | null;
}

/** Where in the match a throw was made. A correction notes it on a throw that the match would now have elsewhere. */
export interface AsPlayed {
  /** `null` for the Mölkkout. */
  readonly game: number | null;
  /** The teams that took part, in throwing order. */
  readonly order: readonly Seat[];
  /** Only where a miss keeps the turn. It tells a second try from the team's next turn. */
  readonly round?: number;
}

interface Attempt {
  readonly seat: Seat;
  readonly asPlayed?: AsPlayed;
}

export type MolkkyAction =
  | (Attempt & { readonly type: 'throw'; readonly points: number; readonly pins?: never })
  | (Attempt & { readonly type: 'throw'; readonly pins: readonly number[]; readonly points?: never })
  | (Attempt & { readonly type: 'foul' })
  /** `seat` is the next one free. */
  | { readonly type: 'join'; readonly seat: Seat; readonly team: MolkkyTeam }
  | { readonly type: 'leave'; readonly seat: Seat };

/** What a throw did beyond adding its points. `over` went past the target; `dropped` is a foul's. */
export type Consequence = 'none' | 'finished' | 'over' | 'dropped' | 'out' | 'zeroed';

export interface Threw {
  readonly type: 'threw';
  readonly seat: Seat;
  readonly player: string | null;
  readonly points: number;
  /** The pins that fell, where they are known. */
  readonly pins: readonly number[] | null;
  readonly foul: boolean;
  /** The team's score afterwards, or in a Mölkkout its total there. */
  readonly score: number;
  readonly consequence: Consequence;
  /** `null` in a Mölkkout. */
  readonly game: number | null;
  readonly round: number;
}

export type Throw = Pick<Threw, 'points' | 'pins' | 'foul'>;

export type MolkkyEvent =
  | Threw
  | { readonly type: 'gameWon'; readonly seat: Seat; readonly game: number }
  /** The round limit has ended the game, which goes to the highest score. */
  | { readonly type: 'roundsOver'; readonly game: number }
  /** These teams share the highest score at the round limit, and have one more round. */
  | { readonly type: 'throwOn'; readonly seats: readonly Seat[] }
  /** A game of a practice has ended. It stands in for `gameWon`, since nobody was beaten. */
  | { readonly type: 'practised'; readonly seat: Seat; readonly game: number; readonly score: number }
  /** A correction left the game without a winner, and the next had begun. */
  | { readonly type: 'cutShort'; readonly game: number }
  /** The throw cut the game before it short, which left it no game to count in. */
  | { readonly type: 'notCounted'; readonly seat: Seat; readonly reason: string }
  | { readonly type: 'passedOver'; readonly seat: Seat }
  | { readonly type: 'joined'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'left'; readonly seat: Seat }
  | { readonly type: 'molkkoutBegan'; readonly seats: readonly Seat[] }
  /** A practice has no winners. */
  | { readonly type: 'matchOver'; readonly winners: readonly Seat[] };

export type MolkkyRefusalCode = RefusalCodeOf<typeof messages>;

export interface MolkkyTeamView extends Required<MolkkyTeam>, Standing {
  readonly seat: Seat;
  /** Who throws the team's next throw. */
  readonly player: string | null;
  /** The points that finish the game. */
  readonly needs: number;
  /** The team's total in the Mölkkout, if it is or was in one. */
  readonly molkkout: number | null;
}

export interface MolkkyView {
  readonly turn: Seat | null;
  readonly phase: 'game' | 'molkkout' | 'over';
  readonly game: number;
  readonly round: number;
  readonly order: readonly Seat[];
  readonly teams: readonly MolkkyTeamView[];
  /** Only past the round limit: the teams that have a throw in this round. */
  readonly throwingOn?: readonly Seat[];
  /** In a Mölkkout: the throws that the team on turn has before totals are compared. */
  readonly molkkoutThrows: number | null;
  /** The teams that are still in the Mölkkout, in throwing order. */
  readonly molkkoutSeats: readonly Seat[];
  /** The pins in play as they are first set up, front row first. */
  readonly formation: readonly (readonly number[])[];
  /** Only between a game's end and the first throw of the next game, or of the Mölkkout. */
  readonly lastGame?: LastGame;
  readonly preset: MolkkyPreset;
  readonly rules: MolkkyRules;
}

/** Mölkkout throws are not counted. */
export interface MolkkyTally {
  readonly name: string;
  readonly throws: number;
  readonly points: number;
  readonly average: number;
  /** Fouls among them. */
  readonly misses: number;
  readonly fouls: number;
  /** Throws that went over the target. */
  readonly busts: number;
  /** Throws that hit it exactly. */
  readonly finishes: number;
}

export interface MolkkyStatistics {
  readonly teams: readonly (MolkkyTally & {
    readonly seat: Seat;
    readonly gamesWon: number;
    /** Neither a draw nor a practice is a win. */
    readonly wonMatch: boolean;
    readonly players: readonly MolkkyTally[];
  })[];
}

export interface MolkkyTypes {
  readonly options: MolkkyOptions;
  readonly state: MolkkyState;
  readonly action: MolkkyAction;
  readonly event: MolkkyEvent;
  readonly view: MolkkyView;
  readonly statistics: MolkkyStatistics;
  readonly refusal: MolkkyRefusalCode;
}
