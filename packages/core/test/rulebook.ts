import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaredCodes, listedRules } from './rules-page.ts';

/** Mutation testing runs a rulebook hundreds of times, so it takes a sample, in which a rare rule may have no case. */
const SAMPLED = process.env.TABLELIT_MUTATING !== undefined;

/** How many to generate, of so many in a full run. */
export const some = (count) => (SAMPLED ? Math.ceil(count / 15) : count);

/** Notes in `codes` each refusal that the game gives meanwhile. */
function watching(game, codes, work) {
  const { apply } = game;
  game.apply = (state, action) => {
    const outcome = apply(state, action);
    if (!outcome.ok) codes.add(outcome.code);
    return outcome;
  };
  try {
    work();
  } finally {
    game.apply = apply;
  }
}

/** Named properties over a pool of generated cases, held to the game's rules page. */
export function rulebook(game, pool) {
  const listed = listedRules(game);
  const named = [];

  function property(name, work) {
    named.push(name.toLowerCase());
    const { codes = [] } = listed.find((rule) => rule.name === name.toLowerCase()) ?? {};
    test(name, () => {
      const met = new Set();
      const unmet = () => codes.filter((code) => !met.has(code));
      watching(game, met, () => work(unmet));
      if (!SAMPLED) expect(unmet(), 'refusals of this rule that its property never met').toEqual([]);
    });
  }

  const check = (arbitrary, holds, runs) =>
    fc.assert(
      fc.property(arbitrary, (found) => void holds(found)),
      { numRuns: some(runs), endOnFailure: SAMPLED },
    );

  return {
    /** A property over the cases that the rule speaks of, of which there must be plenty. */
    rule(name, applies, holds) {
      property(name, (unmet) => {
        const cases = pool.filter(applies);
        if (!SAMPLED) expect(cases.length).toBeGreaterThan(20);
        else if (cases.length === 0) return;
        const anyCase = fc.noBias(fc.nat(cases.length - 1)).map((index) => cases[index]);
        check(anyCase, holds, 300);
        // The draw may miss a rare refusal.
        for (const found of SAMPLED ? [] : cases) if (unmet().length > 0) holds(found);
      });
    },

    /** A property of how games are set up, which needs no play. */
    setupRule(name, arbitrary, holds) {
      property(name, () => check(arbitrary, holds, 40));
    },

    /** Comes after the last rule. */
    expectListed() {
      test('the rules page lists exactly the rules that have a property', () => {
        expect(listed.map(({ name }) => name)).toEqual(named);
      });

      test('the rules page puts every refusal code under a rule', () => {
        expect([...new Set(listed.flatMap(({ codes }) => codes))].sort()).toEqual(declaredCodes(game));
      });
    },
  };
}
