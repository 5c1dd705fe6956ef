import { molkky } from '@tablelit/core';
import { expect, test } from 'vitest';
import { badOptionTests } from '../examples.ts';

const teams = [{ name: 'Birch', players: ['A', 'B'] }, { name: 'Pine' }];

const RULES =
  'target, overshoot, misses, afterMisses, missKeepsTurn, outKeepsScore, games, match, order, molkkout, fallback, foulFrom, rounds';
const second = (fields) => ({ teams: [teams[0], { name: 'Pine', ...fields }] });
const ruled = (rules) => ({ teams, rules });

// prettier-ignore
badOptionTests(molkky, [
  ['teams', 'must list 1 to 24 teams, like [{ "name": "Birch" }, { "name": "Pine" }]', null, {}, { teams: [] }, { teams: Array(25).fill(teams[1]) }],
  ['teams.1', 'must be an object, like { "name": "Birch" }', { teams: [teams[0], 'Pine'] }],
  ['teams.1.name', 'must be one line of 1 to 40 characters', ...[' ', 'a\nb', 'x'.repeat(41)].map((name) => second({ name }))],
  ['teams.1.players', 'must list at most 12 names', second({ players: 'A' }), second({ players: Array(13).fill('A') })],
  ['teams.1.players.0', 'must be one line of 1 to 40 characters', second({ players: [7] })],
  ['teams.1.headStart', 'must be a whole number from 0 to 49', second({ headStart: 50 })],
  ['teams.1.neverOut', 'must be true or false', second({ neverOut: 1 })],
  ['teams.1.neverout', "is not one of a team's: name, players, headStart, neverOut", second({ neverout: true })],
  ['first', 'must be a seat that is playing: 0, 1', { teams, first: 2 }],
  ['preset', 'must be one of: official, short, connected', { teams, preset: 'garden' }],
  ['seats', "is not one of Mölkky's: teams, first, seed, preset, rules", { teams, seats: [0, 1] }],
  ['rules', 'must be an object, like { "target": 40 }', ruled(null)],
  ['rules.goal', `is not one of the rules: ${RULES}`, ruled({ goal: 40 })],
  ['rules.target', 'must be a whole number from 2 to 500', ruled({ target: 1 })],
  ['rules.fallback', 'must be a whole number from 0 to 19', ruled({ target: 20, fallback: 25 })],
  ['rules.foulFrom', 'must be a whole number from 26 to 50', ruled({ foulFrom: 25 })],
  ['rules.misses', 'must be a whole number from 1 to 10', ruled({ misses: 0 })],
  ['rules.rounds', 'must be a whole number from 1 to 100', ...[0, 101, 1.5, '8', false].map((rounds) => ruled({ rounds }))],
  ['rules.overshoot', 'must be one of: drop, ignore', ruled({ overshoot: false })],
  ['rules.afterMisses', 'must be one of: out, zero, nothing', ruled({ afterMisses: 0 })],
  ['rules.match', 'must be one of: bestOf, points, gamesThenPoints', ruled({ match: 'sets' })],
  ['rules.order', 'must be one of: lowest, rotate', ruled({ order: 'highest' })],
  ['rules.molkkout', 'must be one of: true, false', ruled({ molkkout: 1 })],
]);

test('a team may have 12 players, and a name of 40 characters once it is trimmed', () => {
  const [name, players] = ['x'.repeat(40), Array(12).fill('A')];
  expect(molkky.complete(second({ name: ` ${name} `, players })).teams[1]).toMatchObject({ name, players });
});

test('complete options have a round limit only if there is one', () => {
  const rulesOf = (rules) => molkky.complete(ruled(rules)).rules;
  expect(rulesOf({ rounds: null })).toStrictEqual(rulesOf({}));
  expect(rulesOf({})).not.toHaveProperty('rounds');
  expect(rulesOf({ rounds: 8 }).rounds).toBe(8);
});

test('lists tell a practice and a round limit from the usual match', () => {
  expect(molkky.variant({ teams: [teams[0]], rules: { rounds: 8 } })).toEqual(['practice', '8 rounds']);
  expect(molkky.variant(ruled({ rounds: 1 }))).toEqual(['1 round']);
});

test.each([
  [
    'official',
    { target: 50, fallback: 25, foulFrom: 37, misses: 3, afterMisses: 'out', missKeepsTurn: false, games: 1 },
  ],
  ['short', { target: 40, fallback: 20, foulFrom: 27 }],
  ['connected', { target: 50, fallback: 25, missKeepsTurn: true, outKeepsScore: true }],
])('the preset %s has its numbers', (preset, rules) => {
  expect(molkky.view(molkky.setup({ teams, preset }))).toMatchObject({
    rules,
    formation: [
      [1, 2],
      [3, 10, 4],
      [5, 11, 12, 6],
      [7, 9, 8],
    ],
  });
});
