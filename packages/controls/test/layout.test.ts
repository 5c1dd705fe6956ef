import { defaultSettings } from '@tablelit/protocol';
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
} from 'culori';
import { expect, test } from 'vitest';
import { ludoLayout } from '../src/index.ts';

const { tokenLed, SEATS } = ludoLayout;

test.each([
  ["seat 0's entry", 0, 0, 0, 12],
  ["the next sector's first square", 0, 0, 5, 25],
  ["seat 0's last ring square", 0, 0, 59, 11],
  ["the start of seat 0's lane", 0, 0, 60, 20],
  ["the end of seat 0's lane", 0, 0, 63, 17],
  ["seat 5's token, around the corner", 5, 0, 5, 7],
  ["seat 5's last garage square", 5, 3, -1, 114],
])("%s is the original's LED", (_, seat, token, place, led) => {
  expect(tokenLed(seat, token, place)).toBe(led);
});

test('the squares use each of LEDs 7 to 114', () => {
  const garages = SEATS.flatMap((seat) => [0, 1, 2, 3].map((token) => tokenLed(seat, token, -1)));
  const tracks = SEATS.flatMap((seat) => Array.from({ length: 64 }, (_, place) => tokenLed(seat, 0, place)));
  expect(new Set([...garages, ...tracks])).toEqual(new Set(Array.from({ length: 108 }, (_, tile) => tile + 7)));
});

test.each([
  ['full colour vision', (color) => color],
  ['protanopia', filterDeficiencyProt(1)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['tritanopia', filterDeficiencyTrit(1)],
])('the default colours stay far apart with %s', (_, see) => {
  const seen = defaultSettings.colors.map((color) => clampRgb(see(rgb(color))));
  const gaps = seen.flatMap((color, index) => seen.slice(0, index).map((other) => differenceCiede2000()(color, other)));
  // On this scale 2 is barely noticeable, and the pure primaries and secondaries come within 5 of each other.
  expect(Math.min(...gaps)).toBeGreaterThan(18);
});
