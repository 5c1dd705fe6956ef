/** What one table holds. docs/limits.md has the same figures. */
import type { Failure } from '@tablelit/protocol';
import { fail } from './failure.ts';

export const MOST = { actions: 100_000, games: 100_000, saves: 10_000 } as const;

const REFUSALS = {
  actions: `A game can have ${MOST.actions} actions at most.`,
  games: `The table holds ${MOST.games} games. Delete some from its history first.`,
  saves: `The table holds ${MOST.saves} saves. Delete some first.`,
};

export function checkLimit(what: keyof typeof MOST, wanted: number): Failure | undefined {
  return wanted > MOST[what] ? fail('illegal', `too-many-${what}`, REFUSALS[what]) : undefined;
}
