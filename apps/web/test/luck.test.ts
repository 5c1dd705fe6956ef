import { createRandom } from '@tablelit/core';
import { expect, test } from 'vitest';
import { CATAN_BANDS } from '../src/catan/charts.tsx';
import { LUDO_BANDS } from '../src/ludo/charts.tsx';
import { chiSquareTail, judge } from '../src/statistics/luck.tsx';

const fair = (random) => 1 + Math.floor(6 * random());
/** It shows a six one time in three. */
const loaded = (random) => (random() < 0.2 ? 6 : fair(random));
const two = (die) => (random) => die(random) + die(random);

/** At each of 2,000 tables, the verdict on each player. */
function verdicts(dice, rolls, bands) {
  const random = createRandom(7);
  const rolled = (die) => {
    const counts = Array(13).fill(0);
    for (let roll = 0; roll < rolls; roll++) counts[die(random)]++;
    return { ...counts };
  };
  return Array.from({ length: 2000 }, () => judge(dice.map(rolled), bands).map(({ verdict }) => verdict));
}
const share = (tables, test) => tables.filter(test).length / tables.length;

test.each([
  [11.0705, 5, 0.05],
  [20.515, 5, 0.001],
  [9.4877, 4, 0.05],
  [0, 4, 1],
  [5000, 5, 0],
])('chi-square exceeds %d with %d degrees of freedom %d of the time, as its tables say', (value, freedom, chance) => {
  expect(chiSquareTail(value, freedom)).toBeCloseTo(chance, 5);
});

// One in twenty, and two standard errors of 2,000 tables.
test.each([
  ['2 Ludo players with 30 rolls', Array(2).fill(fair), 30, LUDO_BANDS],
  ['6 Ludo players with 120 rolls', Array(6).fill(fair), 120, LUDO_BANDS],
  ['4 Catan players with 30 rolls', Array(4).fill(two(fair)), 30, CATAN_BANDS],
])('fair dice are rarely called unusual: %s', (_, ...table) => {
  expect(share(verdicts(...table), (seats) => seats.includes('unusual'))).toBeLessThan(0.06);
});

test.each([
  ['Ludo', [loaded, fair, fair, fair], 200, LUDO_BANDS],
  ['Catan', [loaded, fair, fair, fair].map(two), 200, CATAN_BANDS],
])('loaded dice are called unusual in %s', (_, ...table) => {
  expect(share(verdicts(...table), ([first]) => first === 'unusual')).toBeGreaterThan(0.95);
});

test('too few rolls are not judged, however odd', () => {
  expect(judge([{ 6: 29 }, { 6: 30 }, {}], LUDO_BANDS).map(({ verdict }) => verdict)).toEqual([
    'too-few',
    'unusual',
    'too-few',
  ]);
});
