import { createRandom } from '@tablelit/core';
import { catan } from '@tablelit/core/catan';
import { subjects } from '@tablelit/fuzz';
import { expect, test } from 'vitest';
import { act, around, played, position } from './positions.ts';
import { play } from './steps.ts';

const ownActions = (state, seat) => catan.actions(state).filter((action) => action.seat === seat);
const brokenIn = (state) =>
  Object.entries(subjects.catan.invariants).flatMap(([name, holds]) => (holds(state) ? [] : name));

function samplesOf(state, seat, count = 300) {
  const [view, random] = [catan.view(state, seat), createRandom(1)];
  return Array.from({ length: count }, () => catan.sample(view, seat, random));
}
const kindsOf = (samples, read) => [...new Set(samples.map((sample) => String(read(sample))))].sort();

test.each([
  {
    players: 3,
    rules: { bank: 5, pointsToWin: 6, deck: { knight: 2, victoryPoint: 6, roadBuilding: 6, monopoly: 2 } },
  },
  { players: 5, rules: { pointsToWin: 4 } },
  { players: 4, board: 'six-tile', rules: { deck: {}, pointsToWin: 12 } },
  { players: 3, mode: 'tabletop', rules: { pointsToWin: 5 } },
])('a sample looks and acts as the real state does, from start to end of %j', (options) => {
  const random = createRandom(1);
  const steps = play(options, 1);
  const check = (state, seat) => {
    const view = catan.view(state, seat);
    const sampled = catan.sample(JSON.parse(JSON.stringify(view)), seat, random);
    expect(catan.view(sampled, seat)).toEqual(view);
    expect([ownActions(sampled, seat), brokenIn(sampled)]).toEqual([ownActions(state, seat), []]);
    expect(catan.result(sampled)).toEqual(catan.result(state));
  };
  const viewers = [undefined, ...catan.seats(steps[0].next)];
  const every = Math.ceil(steps.length / 100);
  for (let at = 0; at < steps.length; at += every)
    check(steps[at].next, viewers[Math.floor(random() * viewers.length)]);
  for (const seat of viewers) check(steps.at(-1).next, seat);
});

test('two unseen cards are any two, each kind as often as it is left', () => {
  const state = position([{ hand: { wood: 12 } }, { hand: { ore: 2 } }], {
    bank: { wood: 7, brick: 19, sheep: 19, wheat: 19, ore: 17 },
  });
  const samples = samplesOf(state, 0, 3000);
  expect(kindsOf(samples, ({ hands }) => hands[1])).toHaveLength(15);
  // The bank has at least four of each, which leaves 3 wood among 63 cards.
  expect(samples.reduce((wood, { hands }) => wood + hands[1][0], 0) / 6000).toBeCloseTo(3 / 63, 2);
});

test('the rest of a pile that the bank shows is in the hands', () => {
  const bank = { wood: 1, brick: 4, sheep: 5, wheat: 5, ore: 5 };
  const state = position([{ hand: { wood: 2 } }, { hand: { wood: 2 } }, { hand: { brick: 1 } }], {
    bank,
    rules: { bank: 5 },
  });
  const samples = samplesOf(state, 0);
  expect(kindsOf(samples, ({ hands }) => [hands[1][0], hands[2][0]])).toEqual(['1,1', '2,0']);
});

test('those who offer or accept hold what they promised', () => {
  const start = position([{ hand: { wood: 2 } }, { hand: { ore: 1 } }, {}]);
  const offered = played(
    start,
    act('offerTrade', { give: { wood: 1 }, get: { ore: 1 } }),
    act('acceptTrade', { seat: 1, offer: 1 }),
  );
  const samples = samplesOf(offered, 2);
  expect(kindsOf(samples, ({ hands }) => [hands[0][0], hands[1][4]])).toEqual(['1,1', '2,1']);
});

const deck = { knight: 1, victoryPoint: 1, roadBuilding: 1, yearOfPlenty: 1, monopoly: 1 };

test('an unseen development card is any that is left, and may be new only if there was time to buy it', () => {
  const changes = { rules: { deck }, deck: [0, 1, 1, 1, 0] };
  const state = position([{ cards: { knight: 1 } }, { cards: { monopoly: 1 } }], changes);
  const samples = samplesOf(state, 1);
  expect(kindsOf(samples, ({ developments }) => developments[0].indexOf(1))).toEqual(['0', '1', '2', '3']);
  const newness = ({ bought, developments }) =>
    bought.includes(1) ? String(bought) === String(developments[0]) : 'old';
  expect(kindsOf(samples, newness)).toEqual(['old', 'true']);
  const playing = { ...state, phase: 'robber', played: true };
  expect(kindsOf(samplesOf({ ...playing, dice: null, paired: true }, 1), newness)).toEqual(['old', 'true']);
  expect(kindsOf(samplesOf({ ...playing, dice: null }, 1), newness)).toEqual(['old']);
});

test('a card that was played is any but a knight or a point, unless its roads are being laid', () => {
  const state = position([{}, {}], { rules: { deck }, deck: [1, 1, 0, 1, 1] });
  const missing = (sample) => sample.deck.indexOf(0);
  expect(kindsOf(samplesOf(state, 1), missing)).toEqual(['2', '3', '4']);
  expect(kindsOf(samplesOf({ ...state, phase: 'freeRoads', freeRoads: 2 }, 1), missing)).toEqual(['2']);
});

const [top, , right] = around(0, 0);
const [far] = around(0, -2);

test('hidden points go up to one short of a win', () => {
  const rules = { pointsToWin: 3, deck: { knight: 3, victoryPoint: 5 } };
  const players = [
    { settlements: [top], cards: { knight: 3 } },
    { settlements: [right, far], cards: {} },
  ];
  const samples = samplesOf(position(players, { rules, deck: [0, 5, 0, 0, 0] }), 1);
  expect(kindsOf(samples, ({ developments }) => developments[0][1])).toEqual(['0', '1']);
});

test('a seat that got Longest Road off turn may hold a win, and is not taken for the winner', () => {
  const rules = { pointsToWin: 3, deck: { victoryPoint: 1 } };
  const changes = { rules, deck: [0, 0, 0, 0, 0], longestRoad: 0, turn: 1 };
  const waiting = { cards: { victoryPoint: 1 } };
  const [sampled] = samplesOf(position([waiting, {}], changes), 1, 1);
  expect(sampled.developments[0]).toEqual([0, 1, 0, 0, 0]);

  const over = position([waiting, { settlements: [top, right, far] }], { ...changes, phase: 'over' });
  expect(catan.result(samplesOf(over, undefined, 1)[0])).toEqual({ ranking: [[1], [0]] });
  const later = position([waiting, {}], { ...changes, turn: 0, phase: 'over' });
  expect(catan.result(samplesOf(later, undefined, 1)[0])).toEqual({ ranking: [[0], [1]] });
});

test('a finished game that nobody won has the same ranking', () => {
  const state = position([{}, { settlements: [top] }], { phase: 'over' });
  expect(catan.result(samplesOf(state, undefined, 1)[0])).toEqual({ ranking: [[1], [0]] });
});
