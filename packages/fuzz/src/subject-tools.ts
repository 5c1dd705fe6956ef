/** Shorthand for our games' generators, invariants and rules. */
import type { Game, GameTypes } from '@tablelit/core';
import fc from 'fast-check';
import type { Step } from './subject.ts';

export const PLAIN = { noNullPrototype: true };
/** For a record of which any field may be left out. */
export const PARTIAL = { ...PLAIN, requiredKeys: [] };

export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min, max });
}

/** Whether these options start a game that is not over already. */
export function starts<T extends GameTypes>(game: Game<T>, options: T['options']): boolean {
  try {
    return game.result(game.setup(options)) === undefined;
  } catch {
    return false;
  }
}

/** Most steps move no piece, so an invariant about pieces is asked again only when they, or the game's terms, are new. */
export function whenChanged<State extends { readonly terms: object }>(
  partOf: (state: State) => object,
  holds: (state: State) => boolean,
): (state: State) => boolean {
  let passed: State | undefined;
  return (state) => {
    if (passed?.terms === state.terms && partOf(passed) === partOf(state)) return true;
    passed = holds(state) ? state : undefined;
    return passed !== undefined;
  };
}

type EventOf<T extends GameTypes, Type> = Extract<T['event'], { readonly type: Type }>;

export interface Signs<T extends GameTypes> {
  /** An action was refused with this code. */
  readonly refused: (code: T['refusal'], also?: (step: Step<T>) => unknown) => (step: Step<T>) => boolean;
  /** An event of this type happened. */
  readonly saw: <Type extends T['event']['type']>(
    type: Type,
    also?: (event: EventOf<T, Type>, step: Step<T>) => unknown,
  ) => (step: Step<T>) => boolean;
}

export function signsOf<T extends GameTypes>(): Signs<T> {
  return {
    refused: (code, also) => (step) => step.refusal === code && (!also || Boolean(also(step))),
    saw: (type, also) => (step) =>
      step.events.some((event) => event.type === type && (!also || also(event as never, step))),
  };
}

/** Every code that one of our games refuses an action with: the second parts of its messages' keys. */
export function codesOf<T extends GameTypes>({ messages = {} }: Game<T>): readonly T['refusal'][] {
  const codes = Object.keys(messages).flatMap((key) => key.split('.')[1] ?? []);
  return [...new Set(codes)].filter((code) => code !== 'bad-options');
}
