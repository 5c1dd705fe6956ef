import { formatText, withMessage } from '@tablelit/core';
import { expect, test } from 'vitest';

const messages = {
  plain: 'Your turn.',
  wins: '{name} wins.',
  robs: '{name} robs {victim}.',
  cards: '{count, plural, =0 {no cards} one {# card} other {# cards}}',
  holds: '{count, plural, one {{name} holds # card} other {{name} holds # cards}}.',
  piece: 'Build {piece, select, city {a city} free-road {road #1} other {something for {name}}}.',
  partial: '{piece, select, city {a city}}',
  json: 'Like { "wood": {count} }.',
};
const card = (count) => ({ key: 'cards', values: { count } });

test.each([
  ['a string stands as it is', '{name} wins.', '{name} wins.'],
  ['a key needs no values', { key: 'plain' }, 'Your turn.'],
  ['an unknown key shows itself', { key: 'lost', values: { name: 'Ann' } }, 'lost'],
  ['an inherited name is no key', { key: 'constructor' }, 'constructor'],
  ['an unknown key falls back on its message', { key: 'lost', message: 'Not now.' }, 'Not now.'],
  ['a message needs no key', { message: 'Not now.' }, 'Not now.'],
  ['a known key comes before its message', { key: 'plain', message: 'Not now.' }, 'Your turn.'],
])('%s', (_, text, english) => {
  expect(formatText(messages, text)).toBe(english);
});

test.each([
  ['wins', { name: 'Ann' }, 'Ann wins.'],
  ['wins', { name: 0 }, '0 wins.'],
  ['wins', {}, '{name} wins.'],
  ['robs', { name: '{victim}', victim: '{name}' }, '{victim} robs {name}.'],
  ['robs', { name: '$& $1 $$', victim: "#'}" }, "$& $1 $$ robs #'}."],
  ['holds', { name: '#1 {count} $&', count: 2 }, '#1 {count} $& holds 2 cards.'],
  ['holds', { name: 'Ann', count: 1 }, 'Ann holds 1 card.'],
  ['cards', { count: 0 }, 'no cards'],
  ['cards', { count: 1 }, '1 card'],
  ['cards', { count: 21 }, '21 cards'],
  ['cards', { count: '$& {name}', name: 'Ann' }, '$& {name} cards'],
  ['piece', { piece: 'city' }, 'Build a city.'],
  ['piece', { piece: 'free-road' }, 'Build road #1.'],
  ['piece', { piece: 1, name: 'Ann' }, 'Build something for Ann.'],
  ['partial', { piece: 'road' }, messages.partial],
  ['json', { count: 2 }, 'Like { "wood": 2 }.'],
  ['robs', { name: 'Ann', victim: card(2) }, 'Ann robs 2 cards.'],
  ['wins', { name: { message: 'Nobody' } }, 'Nobody wins.'],
  ['robs', { name: 'Ann', victim: [] }, 'Ann robs .'],
  ['robs', { name: 'Ann', victim: ['Bo'] }, 'Ann robs Bo.'],
  ['robs', { name: 'Ann', victim: ['Bo', 'Cy'] }, 'Ann robs Bo and Cy.'],
  ['robs', { name: 'Ann', victim: ['Bo', card(1), '{name}'] }, 'Ann robs Bo, 1 card and {name}.'],
])('%s with %j reads "%s"', (key, values, english) => {
  expect(formatText(messages, { key, values })).toBe(english);
});

test('a phrase can bring its English', () => {
  expect(withMessage(messages, 'plain')).toStrictEqual({ key: 'plain', message: 'Your turn.' });
  expect(withMessage(messages, 'cards', { count: 2 })).toStrictEqual({ ...card(2), message: '2 cards' });
});
