import { expect, test } from 'vitest';
import { catan, games, ludo, molkky } from '../src/index.ts';
import { diceFieldsOf } from '../src/internal.ts';

test('a variant tells only what is unusual', () => {
  for (const game of Object.values(games)) expect(game.variant(game.complete(game.example))).toEqual([]);
  expect(ludo.variant({ seats: [0, 1, 2], preset: 'classic', teams: [[0, 2]] })).toEqual(['classic', 'in teams']);
  expect(molkky.variant({ ...molkky.example, preset: 'short', rules: { games: 3 } })).toEqual(['to 40', '3 games']);
  expect(catan.variant({ players: 2, board: 'six-tile', mode: 'tabletop' })).toEqual(['six-tile', 'real cards']);
  const { tiles } = catan.complete(catan.example).board;
  expect(catan.variant({ players: 2, board: { tiles } })).toEqual(['own layout']);
});

test('a tie for first place is a draw that nobody wins, and partners still win together', () => {
  const options = { teams: ['Oak', 'Elm'].map((name) => ({ name, headStart: 49 })), first: 0, rules: { games: 2 } };
  const first = molkky.apply(molkky.setup(options), { type: 'throw', seat: 0, points: 1 });
  const { state, events } = molkky.apply(first.state, { type: 'throw', seat: 1, points: 1 });
  expect(molkky.result(state)).toEqual({ ranking: [[0, 1]], draw: true });
  expect(molkky.statistics(options, events).teams.map(({ wonMatch }) => wonMatch)).toEqual([false, false]);
  const partners = ludo.setup({ seats: [0, 1, 2], teams: [[0, 2]], finished: [0, 2] });
  expect(ludo.result(partners)).toEqual({ ranking: [[0, 2], [1]] });
});

test('a game names the fields that hold its dice, or has the usual ones', () => {
  expect([ludo, catan].map(diceFieldsOf)).toEqual([['die'], ['dice']]);
  expect(diceFieldsOf({ ...ludo, diceFields: undefined })).toEqual(['die', 'dice']);
});
