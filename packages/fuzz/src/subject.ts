/** What the fuzzer is given. It is checked first, so that a slip neither passes for a fault nor leaves a law out. */
import type { Game, GameTypes, Random, Seat } from '@tablelit/core';
import type { Arbitrary } from 'fast-check';
import { isObject } from './values.ts';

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
const MODULE_FIELDS = ['title', 'schemas', 'controls', 'messages', 'translations', 'screens'] as const;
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

/** The subject is malformed, so nothing was played. */
export class SubjectError extends TypeError {
  override readonly name = 'SubjectError';
}

type Check = readonly [wanted: string, fits: (value: unknown) => boolean];

// A promise is truthy, so an async test would always pass.
const isCallable = (value: unknown) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction';
const fieldOf = (value: unknown, name: string) =>
  isObject(value) ? (value as Record<string, unknown>)[name] : undefined;
const tableOf = (fits: Check[1]) => (value: unknown) =>
  isObject(value) && !Array.isArray(value) && Object.values(value).every(fits);

const CALLABLE: Check = ['a function that is not async', isCallable];
const TESTS: Check = ['an object of functions that are not async', tableOf(isCallable)];
// By shape, since the caller's fast-check may be another copy.
const ARBITRARY: Check = [
  'a fast-check arbitrary, like fc.constant(…)',
  (value) => isCallable(fieldOf(value, 'generate')),
];

const METHODS = 'setup complete seats actions resolve apply view redact result statistics'.split(' ');

const GAME: Readonly<Record<string, Check>> = {
  id: ['a string', (value) => typeof value === 'string'],
  rulesVersion: ['a whole number from 1', (value) => Number.isInteger(value) && (value as number) >= 1],
  chance: ['an object of lists of fields', tableOf(Array.isArray)],
  bots: [
    'an object of functions, "random" among them',
    (value) => tableOf(isCallable)(value) && !!fieldOf(value, 'random'),
  ],
  ...Object.fromEntries(METHODS.map((name) => [name, CALLABLE])),
};

const FIELDS: Readonly<Record<Exclude<keyof Subject, ModuleField>, Check>> = {
  game: ['a game', isObject],
  options: ARBITRARY,
  actions: ARBITRARY,
  invariants: TESTS,
  rules: TESTS,
  refusals: ['a list of codes', (value) => Array.isArray(value) && value.every((code) => typeof code === 'string')],
  weights: ['an object of numbers from 0 up', tableOf((weight) => Number.isFinite(weight) && (weight as number) >= 0)],
  aim: CALLABLE,
  mayGoUnlisted: CALLABLE,
  lookAlike: CALLABLE,
};

export function checkSubject(subject: Subject): void {
  const game = fieldOf(subject, 'game');
  if (!isObject(game)) throw new SubjectError('A subject holds its game: pass { game }.');

  for (const [name, value] of Object.entries(subject)) {
    if (MODULE_FIELDS.some((field) => field === name)) continue;
    if (!Object.hasOwn(FIELDS, name)) {
      const known = [...Object.keys(FIELDS), ...MODULE_FIELDS];
      throw new SubjectError(`A subject has no field "${name}". Its fields are: ${known.join(', ')}.`);
    }
    const [wanted, fits] = FIELDS[name as keyof typeof FIELDS];
    if (value !== undefined && !fits(value)) throw new SubjectError(`The subject's "${name}" must be ${wanted}.`);
  }

  const needed = [...Object.keys(GAME), ...(subject.options ? [] : ['example'])];
  const missing = needed.filter((name) => fieldOf(game, name) === undefined);
  if (missing.length > 0) throw new SubjectError(`The game lacks: ${missing.join(', ')}.`);
  for (const [name, [wanted, fits]] of Object.entries(GAME)) {
    if (!fits(fieldOf(game, name))) throw new SubjectError(`The game's "${name}" must be ${wanted}.`);
  }
}
