/** One action tried on one position: the unit that every law judges. */
import { isDeepStrictEqual } from 'node:util';
import { createRandom, type Game, type GameAction, type Seat } from '@tablelit/core';
import { stringify } from 'fast-check';
import type { Step, Subject } from './subject.ts';
import { isObject } from './values.ts';

export interface GameSoFar {
  readonly subject: Subject;
  readonly options: unknown;
  /** The actions that led here. */
  readonly history: readonly GameAction[];
  /** The state before each of those. */
  readonly past: readonly unknown[];
  readonly state: unknown;
  readonly listed: readonly GameAction[];
}

/** A state that a seat, or with none a spectator, cannot tell from the real one. */
export interface LookAlike {
  readonly seat: Seat | undefined;
  readonly state: unknown;
}

export interface Attempt extends Step {
  readonly from: GameSoFar;
  /** The action before `luck` filled in its chance. It may be anything at all. */
  readonly unresolved: GameAction;
  readonly luck: number;
  readonly outcome: ReturnType<Game['apply']>;
  /** What is listed afterwards. */
  readonly next: readonly GameAction[];
  /** Of the state before it. They are made only for the laws that compare them. */
  readonly lookAlikes: readonly LookAlike[];
}

/** Tried on a first state, so that the laws look at that too. */
export const NO_ACTION = undefined as unknown as GameAction;

/** Thrown for what `apply` returned, when no law could read it. Its message is the complaint. */
export class BadOutcome extends Error {}

function isOutcome(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { ok, state, events } = value as Record<string, unknown>;
  return ok === false || (ok === true && state !== undefined && Array.isArray(events));
}

export function attempt(
  from: GameSoFar,
  unresolved: GameAction,
  luck: number,
  lookAlikes: readonly LookAlike[],
): Attempt {
  const { game } = from.subject;
  const before = from.state;
  const action = game.resolve(before, unresolved, createRandom(luck));
  const outcome = game.apply(before, action);
  if (!isOutcome(outcome)) {
    throw new BadOutcome(
      `It returns ${stringify(outcome)}, not { ok: true, state, events } or { ok: false, code, message }.`,
    );
  }
  const after = outcome.ok ? outcome.state : before;
  const events = outcome.ok ? outcome.events : [];
  const refusal = outcome.ok ? undefined : outcome.code;
  const next = outcome.ok ? game.actions(after) : from.listed;
  return { from, unresolved, luck, outcome, next, lookAlikes, before, action, events, after, refusal };
}

export function isAmong(listed: readonly GameAction[], action: unknown): boolean {
  if (listed.includes(action as GameAction)) return true;
  if (!isObject(action)) return false;
  const { type, seat } = action as GameAction;
  return listed.some((other) => other.type === type && other.seat === seat && isDeepStrictEqual(other, action));
}

/** An action as `actions` would list it. */
export function withoutChance({ chance }: Game, action: GameAction): unknown {
  if (!isObject(action)) return action;
  // A guess may have anything as its type, even what cannot be a key.
  const fields = typeof action.type === 'string' && Object.hasOwn(chance, action.type) ? chance[action.type] : [];
  const entries = Object.entries(action) as [string, unknown][];
  return Object.fromEntries(entries.filter(([field, value]) => value !== undefined && !fields?.includes(field)));
}
