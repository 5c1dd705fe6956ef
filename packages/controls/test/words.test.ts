import { formatText, ludo } from '@tablelit/core';
import { english } from '@tablelit/messages';
import { defaultSettings as settings } from '@tablelit/protocol';
import { expect, test } from 'vitest';
import { createCatanControls, ludoControls, molkkyControls, sentences } from '../src/index.ts';

const view = ludo.view(ludo.setup({ seats: [0, 3], first: 0 }));
const players = [0, 3].map((seat) => ({ seat, color: settings.colors[seat] }));
const game = { id: 'game', revision: 0, cause: 'start', view, players, settings, events: [], log: [], result: null };
const panelOf = (controls, input, situation) => controls.step(controls.initial, input, situation, 0).panel;

test('a panel has keys and values, and no English', () => {
  expect(panelOf(ludoControls, { type: 'look' }, game)).toMatchObject({
    headline: { key: 'board.ludo.to-roll', values: { name: { key: 'player.color', values: { color: 'red' } } } },
    hint: { key: 'board.ludo.roll' },
    shortcuts: [{ label: { key: 'board.ludo.label.anew' } }],
  });
});

test('a game that is off the board leaves the lobby showing', () => {
  const { gameId, headline } = panelOf(ludoControls, { type: 'look' }, { ...game, offBoard: true });
  expect([gameId, headline]).toEqual([null, { key: 'board.ludo.who' }]);
});

test.each([ludoControls, createCatanControls(), molkkyControls])(
  "the $game panel passes on a refusal's key, values and message, and none of its details",
  (controls) => {
    const words = { key: 'table.some-code', values: { most: 3 }, message: 'At most 3.' };
    const refusal = { ...words, code: 'some-code', details: { hand: { ore: 2 } } };
    expect(panelOf(controls, { type: 'answer', refusal }, { id: null, settings }).problem).toEqual(words);
  },
);

test('sentences follow one another, without those that are missing', () => {
  expect(formatText(english, sentences('', { key: 'pins.leave' }, false, 'Then wait.', undefined, 'Go.'))).toBe(
    'Leave the pins as they lie. Then wait. Go.',
  );
  expect(sentences(null)).toBe('');
});
