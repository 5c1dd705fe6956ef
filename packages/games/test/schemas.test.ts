import { playOut, subjects } from '@tablelit/fuzz';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goldenNames, readGolden } from '../../core/test/golden/files.ts';
import { ourGames } from '../src/index.ts';

describe.each(ourGames)('the schemas of $title', ({ game, schemas }) => {
  // Parsing drops the keys that a schema does not know, so a value comes back whole only if all of it is described.
  function expectDescribed(options, actions) {
    expect(schemas.options.parse(options)).toEqual(options);
    expect(actions.map((action) => schemas.action.parse(action))).toEqual(actions);
  }

  test.each(goldenNames(game.id))('describe the record %s', (name) => {
    const { options, actions } = readGolden(name);
    expectDescribed(options, actions);
  });

  test('describe fuzzed options, as given and completed', () => {
    for (const options of fc.sample(subjects[game.id].options, { seed: 1, numRuns: 100 })) {
      expectDescribed(options, []);
      expectDescribed(game.complete(options), []);
    }
  });

  test('describe fuzzed games', () => {
    for (const options of fc.sample(subjects[game.id].options, { seed: 2, numRuns: 3 })) {
      const actions = playOut(game, options, 3).map(({ action }) => action);
      expectDescribed(options, actions);
    }
  });

  test('give JSON Schema, with the house rules as a closed object', () => {
    const [options, action] = [schemas.options, schemas.action].map((schema) =>
      schema['~standard'].jsonSchema.input({ target: 'draft-2020-12' }),
    );
    // Complete options may leave out a rule that is not in use, as Mölkky's do the round limit.
    const samples = fc.sample(subjects[game.id].options, { seed: 1, numRuns: 30 });
    const known = new Set(samples.flatMap((sample) => Object.keys(game.complete(sample).rules)));
    expect(new Set(Object.keys(options.properties.rules.properties))).toEqual(known);
    expect(options.properties.rules.additionalProperties).toBe(false);
    expect(action.anyOf.every(({ required }) => required.includes('type') && required.includes('seat'))).toBe(true);
  });
});
