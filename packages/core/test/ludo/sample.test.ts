import { createRandom } from '@tablelit/core';
import { ludo } from '@tablelit/core/ludo';
import { playOut } from '@tablelit/fuzz';
import { expect, test } from 'vitest';
import { after } from '../examples.ts';

const sampleOf = (state, random) => ludo.sample(JSON.parse(JSON.stringify(ludo.view(state))), undefined, random);

test.each([
  { seats: [0, 1, 3], preset: 'mensch', rules: { tokenCount: 2 } },
  {
    seats: [0, 1, 2, 3],
    teams: [
      [0, 2],
      [1, 3],
    ],
    rules: { tokenCount: 1 },
  },
])('a sample gives the same view, actions and result, from start to end of %j', (options) => {
  const random = createRandom(1);
  const shown = (state) => JSON.stringify([ludo.view(state), ludo.actions(state), ludo.result(state)]);
  for (const step of playOut(ludo, options, 1)) expect(shown(sampleOf(step.after, random))).toBe(shown(step.after));
});

test('seats keep the order in which they finished, ahead of one that waits for its partner', () => {
  const state = ludo.setup({ seats: [0, 1, 2, 3, 4, 5], preset: 'mensch', teams: [[0, 5]], finished: [3, 2, 0] });
  const other = ludo.setup({ seats: [0, 1, 2, 3, 4, 5], preset: 'mensch', teams: [[4, 5]], finished: [3, 2, 4] });
  for (const real of [state, other]) expect(sampleOf(real, createRandom(1))).toEqual(real);
});

test('a third six may send back any token that is out, since the view does not tell which moved last', () => {
  const start = ludo.setup({
    seats: [0, 2],
    first: 0,
    tokens: { 0: [1, -1, 20, -1] },
    rules: { thirdSix: 'sendBack' },
  });
  const six = { type: 'roll', seat: 0, die: 6 };
  const move = { type: 'move', seat: 0, token: 0 };
  const state = after(ludo, start, six, move, six, move);
  const random = createRandom(1);
  const sentBack = Array.from(
    { length: 20 },
    () => ludo.apply(sampleOf(state, random), six).events[1].returned[0].token,
  );
  expect(new Set(sentBack)).toEqual(new Set([0, 2]));
});

test('a sample keeps the count of tries, when no token is out', () => {
  const start = ludo.setup({ seats: [0, 2], first: 0, rules: { threeTries: true, startOut: false } });
  const state = after(ludo, start, { type: 'roll', seat: 0, die: 2 });
  expect([state.run.tries, sampleOf(state, createRandom(1))]).toEqual([1, state]);
});
