import { createRandom, formatText, ludo, OptionError, refuse, replay, toReducer } from '@tablelit/core';
import { replay as replayCatan } from '@tablelit/core/catan';
import { replay as replayLudo } from '@tablelit/core/ludo';
import { expect, test } from 'vitest';
import { recordMessages } from '../src/internal.ts';

const record = { format: 1, game: 'ludo', options: { seats: [0, 3], first: 0 }, actions: [] };
const roll = { type: 'roll', seat: 0, die: 2 };

const NO_RECORD = 'This is not a game record: it needs "format": 1, a game, its options and actions.';
const NEWER = 'This record was made by a newer Tablelit. Update Tablelit to open it.';
const NO_GAME = "The record's game must be one of: ludo, catan, molkky.";

test.each([
  ['bad-record', null, NO_RECORD],
  ['bad-record', { ...record, format: '1' }, NO_RECORD],
  ['bad-record', { ...record, actions: undefined }, NO_RECORD],
  ['bad-record', { ...record, rulesVersion: 0 }, 'The record\'s "rulesVersion" must be a whole number from 1.'],
  ['newer-record', { format: 2 }, NEWER],
  ['newer-record', { ...record, rulesVersion: 2 }, NEWER],
  ['unknown-game', { ...record, game: 'toString' }, NO_GAME],
  ['unknown-game', { ...record, game: ['ludo'] }, NO_GAME],
  ['bad-options', { ...record, options: { seats: [0, 3], seed: 'x' } }, 'The option "seed" must be a whole number.'],
])('replay refuses with %s: %j', (code, bad, message) => {
  const { key, values, ...refusal } = replay(bad);
  expect(refusal).toStrictEqual({ ok: false, code, message });
  expect(key.split('.')[1]).toBe(code);
  expect(formatText(recordMessages, { key, values })).toBe(message);
});

test("replay passes on whatever another's game throws at its options", () => {
  const setup = () => {
    throw 'No seats.';
  };
  expect(replay(record, { ludo: { ...ludo, setup } })).toEqual({
    ok: false,
    code: 'bad-options',
    message: 'No seats.',
    key: 'record.bad-options',
    values: { reason: 'No seats.' },
  });
});

test("another's game may refuse options and actions in plain English", () => {
  const refusing = (error) => ({
    ...ludo,
    setup() {
      throw error;
    },
  });
  const error = new OptionError('size', 'must be {even}');
  expect([error.option, error.problem]).toEqual(['size', 'must be {even}']);
  expect(replay(record, { ludo: refusing(error) }).message).toBe('The option "size" must be {even}.');
  expect(replay(record, { ludo: refusing(new Error('No seats.')) }).message).toBe('No seats.');

  expect(refuse('late', 'Too late.')).toStrictEqual({ ok: false, code: 'late', message: 'Too late.' });
  const apply = () => refuse('late', 'Too late.', { by: 2 });
  expect(replay({ ...record, actions: [roll] }, { ludo: { ...ludo, apply } })).toStrictEqual({
    ok: false,
    code: 'late',
    message: 'Action 1 of the record is refused. Too late.',
    key: 'record.refused',
    values: { number: 1, reason: { message: 'Too late.' } },
    details: { by: 2, index: 0 },
  });
});

test("a refused action's own words can be translated within the record's", () => {
  const refusal = replay({ ...record, actions: [{ ...roll, die: 6 }, roll] });
  const messages = { 'record.refused': 'Zug {number}: {reason}', 'ludo.must-move': 'Erst die {die} ziehen.' };
  expect(formatText(messages, refusal)).toBe('Zug 2: Erst die 6 ziehen.');
});

test('replay gives the last state, and every event', () => {
  const { state, events } = replay({ ...record, actions: [roll, { ...roll, seat: 3, die: 6 }] });
  expect(ludo.view(state)).toMatchObject({ turn: 3, die: 6 });
  expect(events.map(({ type }) => type)).toEqual(['rolled', 'noMove', 'rolled']);
});

test('replay says which action does not fit', () => {
  expect(replay({ ...record, actions: [roll, roll] })).toMatchObject({
    code: 'not-your-turn',
    message: 'Action 2 of the record is refused. It is not your turn.',
    details: { index: 1 },
  });
});

test('a reducer keeps the very same state for an action that is refused or not its own', () => {
  const reduce = toReducer(ludo);
  const state = reduce(ludo.setup(record.options), roll);
  expect(ludo.view(state).turn).toBe(3);
  expect(reduce(state, roll)).toBe(state);
  expect(reduce(state, { type: '@@redux/INIT' })).toBe(state);
});

test('a seed gives its own stream, the same every time', () => {
  const stream = (seed) => Array.from({ length: 3 }, createRandom(seed));
  expect(stream(1)).toEqual(stream(1));
  expect(new Set([0, 1, -1, 2 ** 32, 2 ** 32 + 1].flatMap(stream)).size).toBe(15);
  expect(() => createRandom(NaN)).toThrow('whole number');
});

test("a game's own replay knows that game alone, unless it is given others", () => {
  expect(replayLudo(record)).toEqual(replay(record));
  expect(replayCatan(record).message).toBe("The record's game must be one of: catan.");
  expect(replayCatan(record, { ludo })).toEqual(replay(record));
});
