import { catan, catanResources, createRandom, replay } from '@tablelit/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assertConforms, fuzz, reachableStates, subjects } from '../src/index.ts';
import pig from './pig.js';

const LAW = 'States that look the same give the same';

describe('Catan', () => {
  /** Looks in the bank for any number of cards, before it sees that they are too many. */
  const leaky = {
    ...catan,
    apply(state, action) {
      const outcome = catan.apply(state, action);
      const isTooMany = outcome.message === 'Year of Plenty takes two cards.';
      const isShort = isTooMany && catanResources.some((name, kind) => action.cards[name] > state.bank[kind]);
      return isShort ? { ok: false, code: 'bank-empty', message: 'The bank does not have those cards.' } : outcome;
    },
  };

  test('a Year of Plenty that counts the bank is caught', async () => {
    const { failure } = await fuzz({ ...subjects.catan, game: leaky }, { seed: 4 });
    expect(failure.law).toBe(LAW);
    expect(failure.message).toMatch(/playYearOfPlenty.*(bank-empty.*bad-cards|bad-cards.*bank-empty)/);
    const { record } = failure;
    const { state } = replay({ ...record, actions: record.actions.slice(0, -1) });
    expect(catan.apply(state, record.actions.at(-1)).message).toBe('Year of Plenty takes two cards.');
  });

  test.each([
    ['key', (state) => `catan.bank.${state.bank}`],
    ['values', (state) => ({ bank: `${state.bank}` })],
  ])('a refusal that shows the bank only in its %s is caught', async (field, leak) => {
    const apply = (state, action) => {
      const outcome = catan.apply(state, action);
      return outcome.ok ? outcome : { ...outcome, [field]: leak(state) };
    };
    const { failure } = await fuzz({ ...subjects.catan, game: { ...catan, apply } }, { seed: 1 });
    expect(failure.law).toBe(LAW);
  });

  test('the game as it is keeps the law', async () => {
    const { lookAlikes } = await assertConforms(subjects.catan, { seed: 1, games: 4 });
    expect(lookAlikes).toBeGreaterThan(1000);
  });

  test('a look-alike is a sound state with the same view, in which every hidden pile may differ', () => {
    const { lookAlike, invariants } = subjects.catan;
    const changed = new Set();
    fc.assert(
      fc.property(reachableStates(subjects.catan), fc.nat(), (state, seed) => {
        for (const seat of [undefined, ...catan.seats(state)]) {
          const other = lookAlike(state, seat, createRandom(seed)) ?? state;
          expect(catan.view(other, seat)).toEqual(catan.view(state, seat));
          expect(Object.keys(invariants).filter((name) => !invariants[name](other))).toEqual([]);
          for (const part in state) if (`${other[part]}` !== `${state[part]}`) changed.add(part);
        }
      }),
      { numRuns: 300 },
    );
    expect([...changed].sort()).toEqual(['bank', 'bought', 'deck', 'developments', 'hands']);
  });
});

describe("someone else's game, with nothing but the contract to go by,", () => {
  /** Pig under a cup: nobody sees a stake until it is held. */
  const blind = { ...pig, view: (state) => ({ ...state, stake: null }), redact: (event) => ({ ...event, die: null }) };
  const answering = (game, change) => ({ ...game, apply: (state, action) => change(game.apply(state, action), state) });
  const telling = answering(blind, (outcome, { stake }) =>
    outcome.ok ? { ...outcome, events: [...outcome.events, { type: 'counted', stake }] } : outcome,
  );
  const holdsFromFive = {
    ...blind,
    actions: (state) => pig.actions(state).filter(({ type }) => type === 'roll' || state.stake >= 5),
    apply: (state, action) => pig.apply(state, action?.type === 'hold' && state.stake < 5 ? null : action),
  };
  let last;
  const peeking = {
    ...blind,
    view: (state) => blind.view((last = state)),
    bots: { ...pig.bots, strong: (_view, actions) => actions.at(last.stake >= 5 ? -1 : 0) },
  };

  test('keeps the law, though holding shows a secret', async () => {
    expect((await assertConforms({ game: blind }, { games: 20 })).lookAlikes).toBeGreaterThan(100);
  });

  test.each([
    [
      'a refusal',
      answering(blind, (outcome, { stake }) => (outcome.ok ? outcome : { ...outcome, message: `Not at ${stake}.` })),
      /gets .*Not at \d/,
    ],
    ['the listed actions', holdsFromFive, /"hold"/],
    ['an event', telling, /shows it .*"counted".*binding/],
    ['a hint', peeking, /its hint is/],
  ])('is caught leaking through %s', async (_, game, message) => {
    const { failure } = await fuzz({ game }, { depth: 0.2 });
    expect(failure).toMatchObject({ law: LAW, message: expect.stringMatching(message) });
  });

  test('is caught ordering its actions by a secret', async () => {
    const game = { ...blind, actions: (state) => pig.actions(state)[state.stake % 2 ? 'toReversed' : 'slice']() };
    expect((await fuzz({ game }, { depth: 0.2 })).failure.message).toContain('its actions are');
  });

  test('may show a secret in the events of a move that it calls binding', async () => {
    expect((await fuzz({ game: { ...telling, binding: () => true } }, { games: 20, depth: 0.2 })).failure).toBeNull();
  });

  test('is caught leaking a secret choice, where there is no chance', async () => {
    const over = (hands) => hands.length === 2;
    const actions = (hands) => (over(hands) ? [] : [0, 1].map((hand) => ({ type: 'pick', seat: hands.length, hand })));
    const whichHand = (message) => ({
      ...pig,
      chance: {},
      setup: () => [],
      complete: (options) => options,
      seats: () => [0, 1],
      actions,
      resolve: (_hands, action) => action,
      apply: (hands, action) =>
        actions(hands).some(
          ({ type, seat, hand }) => type === action?.type && seat === action.seat && hand === action.hand,
        )
          ? { ok: true, state: [...hands, action.hand], events: [] }
          : { ok: false, code: 'no', message: message(hands) },
      view: (hands, seat) => hands.map((hand, owner) => (over(hands) || owner === seat ? hand : null)),
      result: (hands) => (over(hands) ? { ranking: hands[0] === hands[1] ? [[1], [0]] : [[0], [1]] } : undefined),
    });
    const lawBrokenBy = async (message) => (await fuzz({ game: whichHand(message) }, { depth: 1 })).failure?.law;
    expect(await lawBrokenBy(() => 'Pick a hand.')).toBeUndefined();
    expect(await lawBrokenBy(([hand]) => `Pick a hand, like ${hand}.`)).toBe(LAW);
  });

  test('has no look-alike counted that does not look alike', async () => {
    const counted = async (change) =>
      (await assertConforms({ game: blind, lookAlike: (state) => ({ ...state, ...change(state) }) }, { games: 3 }))
        .lookAlikes;
    expect(await counted(({ stake }) => ({ stake: 2 * stake }))).toBeGreaterThan(0);
    expect(await counted(({ target }) => ({ target: target + 1 }))).toBe(0);
  });
});
