import type { Game, GameTypes, Random, Seat } from '@tablelit/core';
import type { Arbitrary } from 'fast-check';

/** An action that was tried. If it was refused, `after` is `before` and there are no events. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly before: T['state'];
  readonly action: T['action'];
  readonly events: readonly T['event'][];
  readonly after: T['state'];
  readonly refusal?: T['refusal'] | undefined;
}

/** Taken from a method, so that a particular game's tests also pass as any game's. */
type Test<Value> = { test(value: Value): unknown }['test'];

/** By name, what is true of every state. */
export type Invariants<T extends GameTypes = GameTypes> = Readonly<Record<string, Test<T['state']>>>;

/** By each rule's name, whether it came into play in a step. */
export type Sightings<T extends GameTypes = GameTypes> = Readonly<Record<string, Test<Step<T>>>>;

/** What a game module has beside its game. The fuzzer passes over them, so that one file is both served and fuzzed. */
export const MODULE_FIELDS = ['title', 'schemas', 'controls', 'messages', 'screens'] as const;
type ModuleField = (typeof MODULE_FIELDS)[number];

/** A game, with what the fuzzer cannot learn from the contract. */
export interface Subject<T extends GameTypes = GameTypes> extends Partial<Record<ModuleField, unknown>> {
  readonly game: Game<T>;
  /** Left out, every game has the options of `game.example`. */
  readonly options?: Arbitrary<T['options']>;
  /** Actions of the right shape, whether legal or not. */
  readonly actions?: Arbitrary<T['action']>;
  readonly invariants?: Invariants<T>;
  readonly rules?: Sightings<T>;
  readonly refusals?: readonly T['refusal'][];
  /** How readily each type of action is played, where 1 is usual. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Fits one of `actions` to a state, so that it gets past the first checks. */
  aim?(state: T['state'], action: T['action'], random: Random): T['action'];
  /** Whether an action is of a form that the game may accept without listing it. */
  mayGoUnlisted?(state: T['state'], action: T['action']): boolean;
  /**
   * The state with all that a seat, or a spectator, cannot see dealt again; `undefined` if nothing is hidden.
   * Left out, an earlier action is replayed with other chance or another choice.
   */
  lookAlike?(state: T['state'], seat: Seat | undefined, random: Random): T['state'] | undefined;
}

/** One of our games, which leaves nothing out. */
export type FullSubject<T extends GameTypes> = Subject<T> &
  Required<Omit<Subject<T>, 'aim' | 'lookAlike' | ModuleField>>;
