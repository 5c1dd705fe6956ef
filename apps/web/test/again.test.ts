import { catan } from '@tablelit/core';
import { expect, test } from 'vitest';
import { again } from '../src/catan/index.ts';

test.each([
  ['standard', 4, 'spiral'],
  ['standard', 4, 'shuffled'],
  ['extended', 6, 'spiral'],
  ['extended', 6, 'shuffled'],
])('playing again on the %s board for %i keeps %s numbers', (board, players, tokens) => {
  for (let seed = 0; seed < 20; seed++) {
    const start = catan.setup(catan.complete({ players, board, tokens, seed }));
    expect(again(catan.view(start))).toMatchObject({ players, board, tokens });
  }
});

test('with real cards, playing again keeps the board as it lies, the rules and who starts', () => {
  const options = catan.complete({
    players: 4,
    first: 2,
    mode: 'tabletop',
    tokens: 'shuffled',
    rules: { checks: false },
  });
  for (let seed = 0; seed < 20; seed++)
    expect(catan.complete({ seed, ...again(catan.view(catan.setup(options))) })).toEqual(options);
});
