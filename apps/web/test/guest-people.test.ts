import { expect, test } from 'vitest';
import { knownFrom } from '../src/people/known.ts';
import { matchAll } from '../src/people/matching.ts';

const people = Object.entries({ bob: 'Bob', otherBob: 'Bob', anna: 'Anna', ownBob: 'Bob', ownAnna: 'Anna' }).map(
  ([id, name]) => ({ id, name, color: '#e60000' }),
);
const host = { known: ['bob', 'otherBob', 'anna'], people: ['bob'] };

test.each([
  ['host', ['bob', 'anna']],
  ['own', ['ownBob', 'ownAnna']],
] as const)("on a guest, the names in a game at the %s table mean that table's people", (side, meant) => {
  const matches = matchAll([{ name: 'Bob' }, { name: 'Anna' }], knownFrom({ people, host, side }));
  expect(matches.map(({ isOpen, person }) => isOpen || person)).toEqual(meant);
});

test('people of two tables are not namesakes', () => {
  const shared = knownFrom({ people, host }).filter(({ hasNamesake }) => hasNamesake);
  expect(shared.map(({ id }) => id).sort()).toEqual(['bob', 'otherBob']);
});
