/** What Catan's pages and panel say, when the log has moved on and when there is a secret to tell. */
import { catanWords, createCatanControls } from '@tablelit/controls';
import { catan, catanPlaces } from '@tablelit/core';
import { defaultSettings } from '@tablelit/protocol';
import { beforeEach, describe, expect, test } from 'vitest';
import { act, played, position } from '../../../packages/core/test/catan/positions.ts';
import { hands } from '../src/catan/index.ts';
import { prompt, secretNews } from '../src/catan/prompt.ts';
import { logLine } from '../src/catan/words.ts';
import { say } from '../src/shell/say.ts';
import { speak } from './speak.ts';

beforeEach(() => speak());

const NAMES = ['Ann', 'Bo', 'Cy'];
const players = NAMES.map((name, seat) => ({ seat, name, color: defaultSettings.colors[seat] }));

/** Its log is empty, as if a long turn had pushed everything out. */
function snapshotOf(state, seat?) {
  const view = catan.view(state, seat);
  const rest = { actions: [], events: [], log: [], result: null, players, settings: defaultSettings };
  return { id: 'game', revision: 1, seat: seat ?? null, view, ...rest };
}

/** On the page of the player on turn, on another's, and beside the pegs. */
function hints(state) {
  const pegs = createCatanControls();
  const { panel } = pegs.step(pegs.initial, { type: 'tick' }, snapshotOf(state), 0);
  return [...[0, 1].map((seat) => prompt(snapshotOf(state, seat), [seat]).hint), say(panel.hint)];
}

test.each(['full', 'tabletop'])('a roll that has left the log is still the roll, in %s mode', (mode) => {
  expect(hints(position([{}, {}, {}], { mode, dice: [3, 5] }))).toEqual(Array(3).fill('Rolled 8.'));
});

test('only a paired turn is called one', () => {
  expect(hints(position([{}, {}, {}], { dice: null, paired: true }))[0]).toMatch(/^A paired turn/);
});

test.each([
  [{}, 7],
  [{ checks: false, handLimit: 9 }, 9],
])('with real cards and the rules %j, a 7 reminds everyone to discard', (rules, limit) => {
  const start = position([{}, {}, {}], { mode: 'tabletop', rules, phase: 'roll', dice: null });
  const reminder = `A 7! Anyone with more than ${limit} cards discards half. Then move the robber.`;
  expect(hints(played(start, act('roll', { dice: [3, 4] })))).toEqual(Array(3).fill(reminder));
});

test.each(['en', 'fi', 'fr', 'de'])('in %s, every corner and edge has a name of its own', (language) => {
  speak(language);
  const { board } = catan.view(position([{}, {}, {}]));
  const { corners, edges } = catanPlaces(board.tiles);
  const names = [...corners, ...edges].map((place) => say(catanWords.describePlace(board, place)));
  expect(new Set(names).size).toBe(names.length);
});

test.each([
  ['en', 'Ann gave the bank 4 wood for 1 brick.'],
  ['fi', 'Ann myi pankille: 4 puuta, hintana 1 tiili.'],
  ['fr', 'Ann a donné 4 bois à la banque contre 1 argile.'],
  ['de', 'Ann hat bei der Bank 4 Holz gegen 1 Lehm getauscht.'],
])('in %s, the log counts resources by their own names', (language, words) => {
  speak(language);
  const event = { type: 'tradedWithBank', seat: 0, rate: 4, give: 'wood', get: 'brick' };
  expect(say(logLine(event, (seat) => NAMES[seat], catan.view(position([{}, {}, {}]))).text)).toBe(words);
});

describe('secrets', () => {
  const start = position(
    [{ hand: { sheep: 1, wheat: 1, ore: 1 } }, { settlements: ['1,0,N'], hand: { brick: 1 } }, {}],
    { phase: 'robber', dice: [3, 4] },
  );
  const robbed = played(
    start,
    act('moveRobber', { to: '1,0', victim: 1, stolen: 'brick' }),
    act('buyCard', { card: 'monopoly' }),
  );
  const news = (state) => [0, 1, 2, undefined].map((seat) => secretNews(snapshotOf(state, seat)));

  test('thief and victim are each told until they end a turn, and nobody else is', () => {
    const loss = 'Ann stole 1 brick from you.';
    expect(news(robbed)).toEqual(['You stole 1 brick from Bo. You drew: Monopoly.', loss, undefined, undefined]);
    const later = played(robbed, act('endTurn'), act('roll', { seat: 1, dice: [1, 1] }));
    expect(news(later)).toEqual([undefined, loss, undefined, undefined]);
    expect(news(played(later, act('endTurn', { seat: 1 })))).toEqual(Array(4).fill(undefined));
  });

  test.each([0, 1])('the covered hand of seat %i tells none', (seat) => {
    expect(secretNews(hands.cover(snapshotOf(robbed, seat)))).toBeUndefined();
  });

  test.each([
    [{ type: 'stole', victim: 1, resource: 'ore' }, [0, 1], 'stole 1 ore from Bo', 'stole a card from Bo'],
    [{ type: 'boughtCard', card: 'knight' }, [0], 'bought a development card: Knight', 'bought a development card'],
    [{ type: 'discarded', count: 2, cards: { ore: 2 } }, [0], 'discarded 2 ore', 'discarded 2 cards'],
  ])('the log names the cards of %j only to a reader among %j', (event, knowers, told, kept) => {
    for (const reader of [0, 1, 2, undefined]) {
      const line = logLine({ seat: 0, ...event }, (seat) => NAMES[seat], catan.view(start), reader);
      expect(say(line.text)).toBe(`Ann ${knowers.includes(reader) ? told : kept}.`);
    }
  });
});
