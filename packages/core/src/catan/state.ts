import type { Refusal, Seat } from '../game.ts';
import type { Pile } from './cards.ts';
import type { Geometry } from './geometry.ts';
import { appended, withItem } from './lists.ts';
import type { CatanBoard, CatanMode, CatanRules } from './options.ts';
import type { Pieces } from './pieces.ts';
import type { CatanEvent, CatanPhase, CatanRefusalCode, CatanSecret, CatanDice } from './types.ts';

/** What stays the same all game. */
export interface Terms {
  readonly seats: readonly Seat[];
  readonly first: Seat;
  readonly mode: CatanMode;
  readonly board: CatanBoard;
  readonly rules: CatanRules;
}

export interface Offer {
  readonly id: number;
  readonly seat: Seat;
  /** `null` for everyone. */
  readonly to: Seat | null;
  readonly give: Pile;
  readonly get: Pile;
  readonly accepted: readonly Seat[];
  readonly declined: readonly Seat[];
}

/** Plain JSON, but not API: read it through `view`. Places are indexes into the geometry, and lists go by seat. */
export interface CatanState {
  readonly terms: Terms;
  readonly pieces: Pieces;
  readonly robber: number;
  readonly hands: readonly Pile[];
  readonly bank: Pile;
  /** The development cards that have not been played. */
  readonly developments: readonly Pile[];
  readonly deck: Pile;
  readonly knights: readonly number[];
  readonly longestRoad: Seat | null;
  readonly largestArmy: Seat | null;
  /** Once the game is over, the seat that had the last turn. */
  readonly turn: Seat;
  readonly phase: CatanPhase;
  /** How many turns of the placement rounds are done. */
  readonly placed: number;
  readonly paired: boolean;
  /** This turn's roll, the development cards bought in it, and whether one was played. */
  readonly dice: CatanDice | null;
  readonly bought: Pile;
  readonly played: boolean;
  readonly freeRoads: number;
  /** The cards still to be discarded. */
  readonly owed: readonly number[];
  /** What each seat has drawn, stolen or lost since it last ended a turn. A state that someone stored may lack it. */
  readonly secrets?: readonly (readonly CatanSecret[])[] | undefined;
  readonly offers: readonly Offer[];
  readonly offersMade: number;
  /** The turns that have ended since a piece was built or a card bought. */
  readonly idleTurns: number;
}

/** A copy of a state whose fields may be replaced. What they hold is shared with the original, and never changed. */
export type Draft = { -readonly [Field in keyof CatanState]: CatanState[Field] };

/** One action under way. If it is refused, the draft is thrown away. */
export interface Play {
  readonly state: Draft;
  readonly geometry: Geometry;
  readonly seat: Seat;
  events: readonly CatanEvent[];
}

/** An action as it came from outside. */
export type Fields = Readonly<Record<string, unknown>>;

/** `undefined` if all is well. */
export type Verdict = Refusal<CatanRefusalCode> | undefined;

/** Lists every field, because spreading a state is several times slower on Node 20. */
export function draft(state: CatanState): Draft {
  return {
    terms: state.terms,
    pieces: state.pieces,
    robber: state.robber,
    hands: state.hands,
    bank: state.bank,
    developments: state.developments,
    deck: state.deck,
    knights: state.knights,
    longestRoad: state.longestRoad,
    largestArmy: state.largestArmy,
    turn: state.turn,
    phase: state.phase,
    placed: state.placed,
    paired: state.paired,
    dice: state.dice,
    bought: state.bought,
    played: state.played,
    freeRoads: state.freeRoads,
    owed: state.owed,
    secrets: state.secrets,
    offers: state.offers,
    offersMade: state.offersMade,
    idleTurns: state.idleTurns,
  };
}

export function keepsCards({ terms }: CatanState): boolean {
  return terms.mode === 'full';
}

export function secretsOf({ secrets }: CatanState, seat: Seat): readonly CatanSecret[] {
  return secrets?.[seat] ?? [];
}

export function setSecrets(state: Draft, seat: Seat, secrets: readonly CatanSecret[]): void {
  state.secrets ??= state.terms.seats.map(() => []);
  state.secrets = withItem(state.secrets, seat, secrets);
}

export function emit(play: Play, event: CatanEvent): void {
  play.events = appended(play.events, event);
}

/** Emits a secret's event, and keeps it for the seats that are in on it. */
export function confide(play: Play, secret: CatanSecret, seats: readonly Seat[]): void {
  const { state } = play;
  for (const seat of seats) setSecrets(state, seat, appended(secretsOf(state, seat), secret));
  emit(play, secret);
}

/** Where a turn goes on after the robber or free roads, which may come before the roll. */
export function ordinaryPhase({ dice, paired }: CatanState): CatanPhase {
  return dice || paired ? 'build' : 'roll';
}
