import { highCard } from '@tablelit/testing/high-card';
import { expect, test, vi } from 'vitest';
import { summarise } from '../src/modules.ts';

const fails = () => {
  throw new Error('No.');
};
const countsOf = (game) => summarise({ game }).setups.map(({ seats }) => seats.length);

test('a bare game is set up from its example, under a title made of its id', () => {
  expect(summarise({ game: highCard })).toEqual({
    id: 'high-card',
    title: 'High card',
    hasControls: false,
    setups: [{ seats: [0, 1], options: {} }],
    chanceOptions: [],
  });
});

test('a game whose set-up form the pages have is asked nothing', () => {
  const complete = vi.fn();
  expect(summarise({ game: { ...highCard, complete }, hasBuiltInScreens: true })).toMatchObject({
    setups: [],
    chanceOptions: [],
  });
  expect(complete).not.toHaveBeenCalled();
});

test('only the numbers of players that make such a game are offered', () => {
  const forPlayers = (players) => (players < 2 ? fails() : { players: Math.min(players, 4) });
  expect(countsOf({ ...highCard, forPlayers })).toEqual([2, 3, 4]);
});

test('a game that throws, or gives what is not JSON, is still summarised', () => {
  expect(countsOf({ ...highCard, forPlayers: fails })).toEqual([2]);
  expect(countsOf({ ...highCard, forPlayers: (players) => ({ players, big: 1n }) })).toEqual([2]);
  for (const method of ['setup', 'complete', 'seats']) expect(countsOf({ ...highCard, [method]: fails })).toEqual([]);
});

test('the options that the seed decides are told from the rest', () => {
  const complete = ({ seed, players = 2 }) => ({ players, first: seed % 2, deck: [seed], target: 30 });
  expect(summarise({ game: { ...highCard, complete } }).chanceOptions).toEqual(['first', 'deck']);
});
