/** Which of a game's rules, refusals and types of action have been reached. */
import type { GameAction } from '@tablelit/core';
import type { Step, Subject } from './subject.ts';
import { isObject } from './values.ts';

export interface Reach {
  readonly reached: readonly string[];
  readonly missed: readonly string[];
}

export interface Coverage {
  see(step: Step): void;
  isComplete(): boolean;
  report(): { readonly rules: Reach; readonly refusals: Reach };
}

export function trackCoverage({ rules = {}, refusals = [] }: Subject): Coverage {
  // A rule is no longer asked once it is reached, so this soon costs nothing.
  const awaited = new Map(Object.entries(rules));
  const codes = new Set<string>();
  return {
    see(step) {
      if (step.refusal !== undefined) codes.add(step.refusal);
      if (awaited.size === 0 || !isObject(step.action)) return;
      for (const [name, isReached] of awaited) if (isReached(step)) awaited.delete(name);
    },
    isComplete: () => awaited.size === 0 && refusals.every((code) => codes.has(code)),
    report: () => ({
      rules: { reached: Object.keys(rules).filter((name) => !awaited.has(name)), missed: [...awaited.keys()] },
      refusals: { reached: [...codes].sort(), missed: refusals.filter((code) => !codes.has(code)) },
    }),
  };
}

/** Of the steps that list a type of action, so many are novel. */
const NOVEL_STEPS = 100;

/** A leak may need a rare card in hand, which deep steps alone would seldom meet. */
export function trackNovelty(): (listed: readonly GameAction[]) => boolean {
  const seen = new Map<string, number>();
  return (listed) => {
    const novel = new Set(listed.map(({ type }) => type).filter((type) => (seen.get(type) ?? 0) < NOVEL_STEPS));
    for (const type of novel) seen.set(type, (seen.get(type) ?? 0) + 1);
    return novel.size > 0;
  };
}
