import { ludo } from '@tablelit/core';
import { expect, test } from 'vitest';
import { whyNoMove } from '../src/ludo/prompt.ts';

test.each([
  [{ 0: [-1, -1, -1, -1] }, {}, 2, 'Red needs a six to come out. '],
  [{ 0: [-1, -1, 62, 63] }, {}, 1, 'Red needs a six to come out. '],
  [{ 0: [-1, -1, -1, 59] }, {}, 5, "Red's 5 would overshoot. "],
  [{ 0: [-1, -1, 59, 61] }, {}, 4, ''],
  [{ 0: [-1, -1, 59, 63] }, {}, 4, "Red's way is blocked. "],
  [{ 0: [-1, -1, -1, 59], 3: [30, 30, -1, -1] }, { stacks: 'block' }, 6, "Red's way out is blocked. "],
])('a roll with no move says why: %j, %j, a %i', (tokens, rules, die, words) => {
  const start = ludo.setup({ seats: [0, 3], first: 0, tokens, rules });
  const { state, events } = ludo.apply(start, { type: 'roll', seat: 0, die });
  expect(whyNoMove(events, ludo.view(state), () => 'Red')).toBe(words);
});
