import { english } from '@tablelit/messages';
import { expect, test } from 'vitest';
import { defaultSettings, nameMessages, playerName } from '../src/index.ts';

test('a player with no name goes by their colour', () => {
  const colors = [...defaultSettings.colors, '#ff8800', '#8800ff', '#ff0010', '#101010', '#808080', '#ffffff'];
  expect(colors.map((color) => playerName([{ seat: 0, color }], 0)).join(' ')).toBe(
    'Red Cyan Yellow Blue Green Pink Orange Purple Red Black Grey White',
  );
});

test('namesakes get their colour, or else their seat', () => {
  const players = [
    { seat: 0, color: '#ff0000' },
    { seat: 1, color: '#ee0010' },
    { seat: 2, color: '#ff0000', name: 'Gran' },
    { seat: 3, color: '#0000ff', name: 'Gran' },
    { seat: 4, color: '#ffffff', bot: 'easy' },
  ];
  expect([0, 1, 2, 3, 4, 5].map((seat) => playerName(players, seat))).toEqual([
    'Red 1',
    'Red 2',
    'Gran (red)',
    'Gran (blue)',
    'White bot',
    'Seat 6',
  ]);
});

test("the English of names is the catalogue's", () => {
  expect(nameMessages).toEqual(
    Object.fromEntries(Object.entries(english).filter(([key]) => key.startsWith('player.'))),
  );
});
