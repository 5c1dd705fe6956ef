import { catan, ludo, molkky, replay } from '@tablelit/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assertConforms, fuzz, subjects } from '../src/index.ts';
import { deepLaws, lastLaw, quickLaws } from '../src/laws.ts';
import pig from './pig.js';

const options = fc.record(
  { players: fc.integer({ min: 2, max: 5 }), target: fc.integer({ min: 20, max: 60 }) },
  { noNullPrototype: true },
);
const subject = {
  game: pig,
  options,
  invariants: { 'No score is negative': ({ scores }) => scores.every((score) => score >= 0) },
};

/** Faults lie in wait until somebody has scored 12, which takes at least three actions. */
const isLate = ({ scores }) => scores.some((score) => score >= 12);
const late = (member, fault) => ({
  [member]: (state, ...rest) => (isLate(state) ? fault : pig[member])(state, ...rest),
});
const changed = (change) => (state, action) => {
  const outcome = pig.apply(state, action);
  return outcome.ok ? { ...outcome, state: change(outcome.state) } : outcome;
};
let calls = 0;

const FAULTS = [
  [
    'Nothing throws',
    'trusts its input',
    late('apply', (state, action) => pig.apply(state, action && { ...action, seat: action.seat?.valueOf() + 0 })),
  ],
  ['Nothing throws', 'cannot be viewed', late('view', ({ hand }) => hand.length)],
  ['Nothing is mutated', 'sorts in place', late('view', (state) => (state.scores.sort(() => 0), state))],
  [
    'A listed action is accepted',
    'refuses a five',
    late('apply', (state, action) => pig.apply(state, action?.die === 5 ? null : action)),
  ],
  [
    'An unlisted action is refused',
    'lets anyone act',
    late('apply', (state, action) => pig.apply(state, action && { ...action, seat: state.turn })),
  ],
  [
    'A refusal has a code and a sentence',
    'refuses curtly',
    late('apply', (state, action) =>
      pig.apply(state, action).ok ? pig.apply(state, action) : { ok: false, code: 'no', message: 'no' },
    ),
  ],
  ['Actions run out exactly when the game is over', 'gets stuck', late('actions', () => [])],
  [
    'A result ranks every seat once',
    'ranks only seat 0',
    { result: (state) => pig.result(state) && { ranking: [[0]] } },
  ],
  ['Everything is plain JSON', 'shows undefined', late('view', (state) => ({ ...state, hand: undefined }))],
  [
    'The same input gives the same output',
    'counts its calls',
    late(
      'apply',
      changed((state) => ({ ...state, calls: calls++ })),
    ),
  ],
  [
    'Chance comes only from the action',
    'rolls by itself',
    late('apply', (state, action) =>
      pig.apply(
        state,
        pig.resolve(state, action, () => 0.5),
      ),
    ),
  ],
  ['Complete options start the same game', 'forgets its target', { complete: ({ players }) => ({ players }) }],
  ['A record replays to the same end', 'divides by zero in its statistics', { statistics: () => ({ average: 0 / 0 }) }],
  [
    'A game that hides nothing shows everyone the same',
    'says that it hides nothing, and tells a seat more',
    {
      hidesNothing: () => true,
      view: (state, seat) => ({ ...pig.view(state, seat), isFirst: isLate(state) && seat === 0 }),
    },
  ],
  [
    'A bot picks a listed action',
    'has a bot that always holds',
    { bots: { ...pig.bots, timid: (view, [first]) => (isLate(view) ? { ...first, type: 'hold' } : first) } },
  ],
  [
    'States that look the same give the same',
    'tells a hidden stake in its refusals',
    {
      view: (state) => ({ ...state, stake: null }),
      redact: (event) => ({ ...event, die: null }),
      ...late('apply', (state, action) => {
        const outcome = pig.apply(state, action);
        return outcome.ok ? outcome : { ...outcome, details: { stake: state.stake } };
      }),
    },
  ],
  [
    'A sample fits its view',
    'forgets the scores in a sample',
    { sample: (view) => (isLate(view) ? { ...view, scores: view.scores.map(() => 0) } : view) },
  ],
  [
    'Games end',
    'loses every stake',
    {
      apply: (state, action) =>
        pig.apply(isLate(state) ? { ...state, stake: Math.min(state.stake, 1e-9) } : state, action),
    },
  ],
  [
    'No score is negative',
    'fines a seat too much',
    late(
      'apply',
      changed((state) => ({ ...state, scores: state.scores.with(0, -1) })),
    ),
  ],
];

test('every law has a broken game', () => {
  expect(FAULTS.map(([law]) => law)).toEqual(
    expect.arrayContaining(Object.keys({ ...quickLaws, ...deepLaws, ...lastLaw })),
  );
});

test.each(FAULTS)('"%s" catches a game that %s, in a short record', async (law, _, fault) => {
  const game = { ...pig, ...fault };
  // Each try at shrinking an endless game takes 100,000 actions, so that one has no options to shrink.
  const [limits, given] =
    law === 'Games end' ? [{ depth: 0 }, fc.constant({ players: 2, target: 20 })] : [{ depth: 0.2 }, options];
  const { failure } = await fuzz({ ...subject, game, options: given }, { seed: 1, ...limits });
  expect(failure.law).toBe(law);
  const { record } = JSON.parse(JSON.stringify(failure));
  expect(record.actions.length).toBeLessThanOrEqual(8);
  expect(record.options.target).toBe(20);

  // The sound game plays all but perhaps the last action, which may be illegal, and comes to where the fault lies.
  const whole = replay(record, { pig });
  const { state } = whole.ok ? whole : replay({ ...record, actions: record.actions.slice(0, -1) }, { pig });
  // These two are plain from the start of a game, so their records need no action.
  expect(isLate(state)).toBe(!['Complete options start the same game', 'Games end'].includes(law));
});

describe('a fault deep in one of our games shrinks to a record that shows it:', () => {
  const after = (game, spoil) => ({
    ...game,
    apply(state, action) {
      const outcome = game.apply(state, action);
      return outcome.ok ? { ...outcome, state: spoil(outcome, state) ?? outcome.state } : outcome;
    },
  });
  const having = (type, spoil) => (outcome, before) => {
    const event = outcome.events.find((one) => one.type === type);
    return event && spoil(outcome.state, before, event);
  };

  test.each([
    [
      'a captured token stays',
      'ludo',
      after(
        ludo,
        having('captured', (state, before, { victim }) => ({
          ...state,
          tokens: state.tokens.with(victim, before.tokens[victim]),
        })),
      ),
      'Tokens share a square of the ring only as a stack, or where it is safe',
      4,
    ],
    [
      'the bank keeps the card that it trades',
      'catan',
      after(
        catan,
        having('tradedWithBank', (state, { bank }) => ({ ...state, bank })),
      ),
      'Every resource card is in a hand or the bank',
      20,
    ],
    [
      'a game is won twice',
      'molkky',
      after(
        molkky,
        having('gameWon', (state) => ({
          ...state,
          standings: state.standings.map((team) => ({ ...team, wins: 2 * team.wins })),
        })),
      ),
      'Every game that has ended has one winner, or none in a practice',
      2,
    ],
  ])('%s', async (_, id, game, law, most) => {
    const { failure } = await fuzz({ ...subjects[id], game }, { seed: 1, depth: 0 });
    expect([failure.law, failure.record.actions.length <= most]).toEqual([law, true]);
    const holds = subjects[id].invariants[law];
    expect(holds(replay(failure.record, { [id]: game }).state)).toBe(false);
    expect(holds(replay(failure.record).state)).toBe(true);
  });
});

test("someone else's game conforms, with nothing but the contract to go by", async () => {
  const report = await assertConforms({ game: pig });
  expect(report).toMatchObject({ games: 100, refusals: { reached: ['bad-die', 'not-now'], missed: [] } });
});

test('a failed suite rejects with the law, the seed and the record', async () => {
  const game = { ...pig, setup: () => JSON.parse('{') };
  await expect(assertConforms({ game }, { seed: 5 })).rejects.toThrow(
    /^pig breaks "Nothing throws", with seed 5\.\nSyntaxError.*\n\{"format":1,.*"actions":\[\]/,
  );
});

test('a seed plays the same games, and what was not reached is named', async () => {
  const rules = { Held: ({ action }) => action.type === 'hold', Flew: ({ action }) => action.type === 'fly' };
  const run = async (seed) => ({
    ...(await fuzz({ ...subject, rules, refusals: ['bad-die', 'cheat'] }, { seed, games: 20 })),
    seconds: 0,
    seed: 0,
  });
  const first = await run(1);
  expect(first).toMatchObject({ rules: { reached: ['Held'], missed: ['Flew'] }, refusals: { missed: ['cheat'] } });
  expect(await run(1)).toEqual(first);
  expect(await run(2)).not.toEqual(first);
});

test('a run stops when its time is up, or on a signal', async () => {
  expect((await fuzz(subject, { seconds: 0.05 })).seconds).toBeGreaterThanOrEqual(0.05);
  const stop = new AbortController();
  let seen;
  const onProgress = ({ games }) => ((seen = games), stop.abort());
  expect((await fuzz(subject, { seconds: 50, signal: stop.signal, onProgress })).games).toBe(seen);
});

test.each([{ games: 0 }, { seconds: NaN }, { depth: 2 }, { seed: 0.5 }, { time: 5 }])(
  '%o is refused',
  async (limits) => {
    await expect(fuzz(subject, limits)).rejects.toThrow(RangeError);
  },
);

test('time cuts a long game short', async () => {
  const game = { ...pig, apply: (state, action) => ({ ...pig.apply(state, action), state }) };
  const report = await fuzz({ game }, { seconds: 0.02 });
  expect([report.failure, report.actions < 30_000]).toEqual([null, true]);
});

test.each([
  ['pass { game }', pig],
  ['no field "invariant"', { game: pig, invariant: {} }],
  ['"options" must be a fast-check arbitrary', { game: pig, options: pig.example }],
  ['"invariants" must be an object of functions', { game: pig, invariants: { Late: async () => false } }],
  ['"lookAlike" must be a function', { game: pig, lookAlike: {} }],
  ['"bots" must be', { game: { ...pig, bots: {} } }],
  ['lacks: rulesVersion.', { game: { ...pig, rulesVersion: undefined } }],
])('a malformed subject is told: %s', async (message, malformed) => {
  await expect(fuzz(malformed)).rejects.toThrow(message);
});

test.each([undefined, { ok: true, state: {} }, { ok: true, events: [] }])('%o is no outcome', async (outcome) => {
  const { failure } = await fuzz({ game: { ...pig, apply: () => outcome } });
  expect(failure.law).toBe('Apply returns an outcome');
});

test('an invariant that only asserts is told to return true', async () => {
  const { failure } = await fuzz({ game: pig, invariants: { Silent() {} } });
  expect(failure.message).toContain('It must return true.');
});
