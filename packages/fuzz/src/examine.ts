/** Holds one attempt to the laws and the game's invariants. */
import { createRandom, type GameAction } from '@tablelit/core';
import { stringify } from 'fast-check';
import { attempt, BadOutcome, type Attempt, type GameSoFar } from './attempt.ts';
import { deepLaws, everythingShown, lastLaw, probingLaws, quickLaws } from './laws.ts';
import { lookAlikesOf } from './secrets.ts';
import { frozen, throughJson } from './values.ts';

const LAWS = {
  quick: Object.entries(quickLaws),
  probing: Object.entries({ ...quickLaws, ...probingLaws }),
  deep: Object.entries({ ...quickLaws, ...deepLaws }),
  endless: Object.entries(lastLaw),
};

export type Rigour = keyof typeof LAWS;

/** All that is needed to break a law again. The last action is the attempt, which may be illegal. */
export interface Case {
  readonly options: unknown;
  readonly actions: readonly GameAction[];
  readonly luck: number;
  readonly rigour: Rigour;
}

export class Breach extends Error {
  readonly law: string;
  readonly case: Case;

  constructor(law: string, message: string, found: Case) {
    super(message);
    this.law = law;
    this.case = found;
  }
}

/** Whatever else is thrown breaks a law too. */
export function toBreach(error: unknown, found: Case): Breach {
  if (error instanceof Breach) return error;
  return new Breach('Nothing throws', describeError(error), found);
}

/** With the place that threw it. */
function describeError(error: unknown): string {
  if (!(error instanceof Error)) return stringify(error);
  return `${String(error)} ${/^\s+(at .*:\d+.*)$/m.exec(error.stack ?? '')?.[1] ?? ''}`.trim();
}

/** Throws a `Breach`, and nothing else. */
export function examine(from: GameSoFar, unresolved: GameAction, luck: number, rigour: Rigour): Attempt {
  let broken: readonly [law: string, complaint: string] | undefined;
  const found = () => ({ options: from.options, actions: [...from.history, unresolved], luck, rigour });
  try {
    // First, since a game that mutates spoils the evidence for every other law.
    broken = rigour === 'deep' ? findMutation(from, unresolved, luck) : undefined;
    if (!broken) {
      const isComparing = rigour === 'probing' || rigour === 'deep';
      const made = attempt(from, unresolved, luck, isComparing ? lookAlikesOf(from, unresolved, luck) : []);
      broken = findFault(made, rigour);
      if (!broken) return made;
    }
  } catch (error) {
    if (error instanceof BadOutcome) throw new Breach('Apply returns an outcome', error.message, found());
    throw toBreach(error, found());
  }
  throw new Breach(...broken, found());
}

function findFault(made: Attempt, rigour: Rigour): readonly [string, string] | undefined {
  const { game, invariants = {} } = made.from.subject;
  for (const [name, law] of LAWS[rigour]) {
    const complaint = law(made, game);
    if (complaint) return [name, complaint];
  }
  if (!made.outcome.ok && made.from.history.length > 0) return undefined;
  for (const name in invariants) {
    const verdict = invariants[name]?.(made.after);
    if (verdict === undefined)
      return [name, 'This invariant returns nothing at the end of the record. It must return true.'];
    if (!verdict) return [name, 'This invariant does not hold at the end of the record.'];
  }
  return undefined;
}

function findMutation(from: GameSoFar, unresolved: GameAction, luck: number): readonly [string, string] | undefined {
  const { game } = from.subject;
  const useAll = (copy: <Value>(value: Value) => Value) => {
    const { options, state } = copy({ options: from.options, state: from.state });
    game.setup(options);
    game.complete(options);
    const outcome = game.apply(state, copy(game.resolve(state, copy(unresolved), createRandom(luck))));
    everythingShown(game, outcome.ok ? copy(outcome.state) : state, outcome.ok ? copy(outcome.events) : []);
  };
  try {
    useAll(frozen);
    return undefined;
  } catch (error) {
    try {
      useAll(throughJson);
    } catch {
      // Freezing was not the cause, so another law will report it.
      return undefined;
    }
    return ['Nothing is mutated', describeError(error)];
  }
}
