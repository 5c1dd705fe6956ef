/** What each game tells a table about itself, and how it draws chance. */
import { catan, catanCosts, createRandom, games, ludo, molkky } from '@tablelit/core';
import { defaultSettings } from '@tablelit/protocol';
import { expect, test } from 'vitest';
import { act, position, played } from './catan/positions.ts';
import { after } from './examples.ts';

/** A stream that gives these numbers. */
const giving =
  (...numbers) =>
  () =>
    numbers.shift();

test.each([
  ['ludo', [0, 3], { chance: { roll: ['die'] }, hostActions: ['setRules'], sameDice: 'bySeat' }],
  ['molkky', [0, 1], { chance: {}, hostActions: ['join', 'leave'] }],
  [
    'catan',
    [0, 1, 2, 3],
    { chance: { roll: ['dice'], moveRobber: ['stolen'], buyCard: ['card'] }, hostActions: [], sameDice: 'inOrder' },
  ],
])('%s says who plays, what is chance and what only the host does', (id, seats, facts) => {
  const game = games[id];
  const { chance, hostActions, sameDice } = game;
  expect({ id: game.id, chance, hostActions, sameDice }).toEqual({ id, ...facts });
  expect(game.seats(game.setup(game.example))).toEqual(seats);
  expect(game.seats(game.setup(game.forPlayers(3)))).toEqual([0, 1, 2]);
});

test.each(Object.keys(games))('random play ends a game of %s, which then lists no action', (id) => {
  const [game, random] = [games[id], createRandom(1)];
  let state = game.setup({ ...game.forPlayers(2), ...(id === 'catan' && { rules: { pointsToWin: 4 } }) });
  for (let count = 0; count < 2000 && !game.result(state); count++) {
    const action = game.bots.random(game.view(state), game.actions(state), random);
    state = after(game, state, game.resolve(state, action, random));
  }
  expect(game.result(state).ranking.flat().sort()).toEqual([0, 1]);
  expect(game.actions(state)).toEqual([]);
});

test("Mölkky's seats have their teams' names", () => {
  const state = molkky.setup(molkky.forPlayers(2));
  expect([0, 1, 2].map((seat) => molkky.nameOf(state, seat))).toEqual(['Team 1', 'Team 2', undefined]);
});

test("Mölkky's seats have their teams' people, those of a late team too", () => {
  const start = molkky.setup({ teams: [{ name: 'Birch', players: ['Anna', 'Ben'] }, { name: 'Pine' }], first: 0 });
  const state = after(molkky, start, { type: 'join', seat: 2, team: { name: 'Elm', players: ['Cy'] } });
  expect([0, 1, 2].map((seat) => molkky.membersOf(state, seat))).toEqual([['Anna', 'Ben'], [], ['Cy']]);
});

test('only Catan with its cards on screen hides anything', () => {
  const catans = ['full', 'tabletop'].map((mode) => catan.hidesNothing(catan.complete({ players: 3, mode })));
  expect([ludo.hidesNothing(ludo.example), molkky.hidesNothing(molkky.example), ...catans]).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

test('Ludo fits the LEDs on the embedded board, whatever the preset', () => {
  const fits = (board) => ludo.fitsHardware(ludo.setup({ seats: [0, 1], preset: 'indian', board }));
  expect(['embedded', 'cross'].map(fits)).toEqual([true, false]);
});

test('only discards and answers to offers are concurrent', () => {
  const answers = ['discard', 'acceptTrade', 'declineTrade', 'confirmTrade', 'withdrawTrade'];
  expect([...answers, 'offerTrade', 'endTurn'].filter((type) => catan.concurrent(act(type)))).toEqual(answers);
  expect(catan.concurrent(act('offerTrade', { counters: 1 }))).toBe(true);
  expect([ludo.concurrent(act('roll')), molkky.concurrent(act('foul'))]).toEqual([false, false]);
});

test('a card played, a deal and a win with hidden cards are binding', () => {
  const binds = (state, action) => catan.binding(played(state, action), action);
  const rich = { settlements: ['0,0,N', '0,0,S'], hand: { wheat: 2, ore: 4 }, cards: { knight: 1 } };
  const start = position([rich, { hand: { wood: 1 } }]);
  const offer = (to) => act('offerTrade', { give: { ore: 1 }, get: { wood: 1 }, to });
  const [open, accept] = [played(start, offer(), offer(1)), (id) => act('acceptTrade', { seat: 1, offer: id })];
  expect([binds(start, act('playKnight')), binds(start, act('endTurn'))]).toEqual([true, false]);
  expect([binds(open, accept(1)), binds(open, accept(2))]).toEqual([false, true]);
  expect(binds(played(start, offer()), accept(1))).toBe(false);
  const unrelated = act('offerTrade', { give: { wheat: 1 }, get: { sheep: 1 } });
  expect(binds(played(start, offer(1), unrelated), accept(1))).toBe(true);
  expect(binds(played(start, offer(), offer(1)), act('withdrawTrade', { offer: 1 }))).toBe(false);
  expect(binds(played(open, accept(1)), act('confirmTrade', { offer: 1, with: 1 }))).toBe(true);

  const wins = (mode) =>
    binds(position([rich, {}], { mode, rules: { pointsToWin: 3 } }), act('buildCity', { at: '0,0,N' }));
  expect(['full', 'tabletop'].map(wins)).toEqual([true, false]);
});

test("a trade is binding if it brings one of the bank's piles into view", () => {
  const trade = act('tradeWithBank', { give: 'wood', get: 'ore' });
  const binds = (ore) => catan.binding(played(position([{ hand: { wood: 4 } }, {}], { bank: { ore } }), trade), trade);
  expect([3, 4, 5].map(binds)).toEqual([false, true, false]);
});

test('each face of a die has a sixth of the stream', () => {
  const roll = (number) => ludo.resolve(ludo.setup(ludo.example), act('roll'), giving(number));
  expect([0, 0.166, 0.167, 0.5, 0.999].map(roll)).toEqual([1, 1, 2, 4, 6].map((die) => act('roll', { die })));
  expect(catan.resolve(position([{}, {}]), act('roll'), giving(0.2, 0.9))).toEqual(act('roll', { dice: [2, 6] }));
});

test('a bought or stolen card is drawn by how many of each there are', () => {
  const state = position([{}, { hand: { brick: 1, ore: 3 } }], { rules: { deck: { victoryPoint: 1, monopoly: 3 } } });
  const draws = (action) => [0, 0.249, 0.25, 0.999].map((number) => catan.resolve(state, action, giving(number)));
  const theft = act('moveRobber', { to: '1,0', victim: 1 });
  expect(draws(theft)).toEqual(['brick', 'brick', 'ore', 'ore'].map((stolen) => ({ ...theft, stolen })));
  expect(draws(act('buyCard'))).toEqual(
    ['victoryPoint', 'victoryPoint', 'monopoly', 'monopoly'].map((card) => act('buyCard', { card })),
  );
});

const states = {
  ludo: ludo.setup(ludo.example),
  molkky: molkky.setup(molkky.example),
  catan: position([{}, { hand: { ore: 1 } }]),
};

test.each([
  ['ludo', null],
  ['ludo', act('roll', { die: 3 })],
  ['ludo', act('move', { token: 0 })],
  ['molkky', act('foul')],
  ['catan', null],
  ['catan', act('endTurn', { victim: 1 })],
  ['catan', act('roll', { dice: [3, 4] })],
  ['catan', act('buyCard', { card: 'monopoly' })],
  ['catan', act('moveRobber', { victim: 1, stolen: 'wood' })],
  ['catan', act('moveRobber', { victim: 0 })],
  ['catan', act('moveRobber', { victim: 9 })],
])('%s draws nothing for %j', (id, action) => {
  expect(games[id].resolve(states[id], action, giving(0, 0))).toBe(action);
});

test('nothing is drawn from an empty deck', () => {
  const action = act('buyCard');
  expect(catan.resolve(position([{}, {}], { rules: { deck: {} } }), action, giving(0))).toBe(action);
});

test("Catan's costs are those of its building card", () => {
  expect(catanCosts).toEqual({
    road: { wood: 1, brick: 1 },
    settlement: { wood: 1, brick: 1, sheep: 1, wheat: 1 },
    city: { wheat: 2, ore: 3 },
    card: { sheep: 1, wheat: 1, ore: 1 },
  });
});

test('a new table has every aid off, and a colour of its own for each of six seats', () => {
  expect(defaultSettings).toMatchObject({ mute: false, assisted: false, autoMove: false, realDice: false });
  expect(new Set(defaultSettings.colors.filter((color) => /^#[0-9a-f]{6}$/.test(color))).size).toBe(6);
});
