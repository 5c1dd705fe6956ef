import { OptionError, tournament } from '@tablelit/core';
import { describe, expect, test } from 'vitest';
import { after, inPool, upTo } from './days.ts';

const { setup, apply, view } = tournament;
const matchIn = (state, id) => view(state).matches.find((match) => match.id === id);
const tableIn = (state) =>
  view(state).pools[0].map(({ entrant, decidedBy }) => (decidedBy ? `${entrant} ${decidedBy}` : entrant));
const start = (match) => ({ type: 'start', match });
const enter = (match, winner) => ({ type: 'enter', match, winner });
const report = (match, winner) => ({ type: 'report', match, winner });
const withdraw = (entrant) => ({ type: 'withdraw', entrant });
const reinstate = (entrant) => ({ type: 'reinstate', entrant });
const ADD = { type: 'add' };

/** The better seed wins each pool match that has no result. */
const afterPools = (state) =>
  after(
    state,
    ...view(state)
      .matches.filter((match) => inPool(match) && !match.result)
      .map(({ id, entrants }) => enter(id, entrants[0])),
  );

describe('rests', () => {
  /** How often someone plays a pool match straight after another, if all matches take equally long. */
  function backToBack(options) {
    let [state, count, last] = [setup(options), 0, []];
    for (;;) {
      const ready = view(state).matches.filter((match) => inPool(match) && match.state === 'ready');
      if (ready.length === 0) return count;
      const playing = ready.flatMap(({ entrants }) => entrants);
      count += playing.filter((entrant) => last.includes(entrant)).length;
      last = playing;
      const ends = ready.toSorted((a, b) => a.court - b.court).map(({ id, entrants }) => enter(id, entrants[0]));
      state = after(state, ...ends);
    }
  }

  test.each([
    [3, 1, 1, 2],
    [4, 1, 1, 2],
    ...upTo(8).map((more) => [5 + more, 1, 1, 0]),
    [8, 1, 2, 6],
    [10, 1, 2, 0],
    [14, 1, 3, 0],
    [8, 2, 2, 0],
    [12, 2, 3, 0],
    [12, 3, 3, 2],
    [16, 4, 4, 0],
    [16, 4, 6, 24],
    [24, 4, 6, 0],
    [32, 8, 8, 0],
  ])('%i entrants in %i pools on %i courts play back to back %i times', (entrants, pools, courts, count) => {
    expect(backToBack({ entrants, pools, courts })).toBe(count);
  });
});

describe('tie-breaks', () => {
  /** Each result is the winner, the loser, and their games and points. A later result corrects an earlier one. */
  function circle(results, seed = 0) {
    const actions = results.map(([winner, loser, games = [2, 0], points = [0, 0]]) => {
      const scores = [0, 1].map((side) => ({ games: games[side], points: points[side] }));
      const id = `pool-${Math.min(winner, loser)}-${Math.max(winner, loser)}`;
      return { ...enter(id, winner), scores: winner < loser ? scores : scores.toReversed() };
    });
    return after(setup({ entrants: 4, seed }), ...actions);
  }
  const LEVEL = [
    [0, 1],
    [1, 2],
    [2, 0],
    [0, 3],
    [1, 3],
    [2, 3],
  ];

  test.each([
    [
      'games between the three, and then the match between the other two',
      [[1, 2, [2, 1]]],
      ['2 mutual-games', '0 mutual-wins', 1, 3],
    ],
    ['points between the three', [[1, 2, [2, 0], [90, 40]]], ['1 mutual-points', '2 mutual-points', 0, 3]],
    [
      'games in all matches',
      [
        [1, 3, [3, 0], [0, 0]],
        [0, 3, [2, 0], [99, 0]],
      ],
      ['1 games', '2 mutual-wins', 0, 3],
    ],
    ['points in all matches', [[0, 3, [2, 0], [99, 0]]], ['0 points', '1 mutual-wins', 2, 3]],
  ])('three who beat each other are parted by %s', (_, changes, table) => {
    expect(tableIn(circle([...LEVEL, ...changes]))).toEqual(table);
  });

  test('the lot follows the seed, and can favour anyone', () => {
    const firsts = upTo(20).map((seed) => tableIn(circle(LEVEL, seed))[0]);
    expect(new Set(firsts)).toEqual(new Set(['0 lot', '1 lot', '2 lot']));
  });
});

describe('withdrawals', () => {
  test('a pool winner that leaves keeps its walkover, and so its place', () => {
    const over = afterPools(after(setup({ entrants: 4, advance: 2 }), withdraw(3)));
    expect(view(after(over, withdraw(0))).pools).toEqual(view(over).pools);
  });

  test('the first to leave does not go on when its opponent leaves too', () => {
    const state = after(setup({ entrants: 4, pools: 0 }), withdraw(0), withdraw(3));
    expect(matchIn(state, 'knockout-2').result.winner).toBe(3);
  });

  test('coming back reopens a pool only until its knock-out has begun', () => {
    const over = afterPools(after(setup({ entrants: 8, pools: 2 }), withdraw(7)));
    expect(matchIn(after(over, reinstate(7)), 'pool-0-7').result).toBe(null);
    const begun = after(over, start('knockout-2'));
    expect(view(after(begun, reinstate(7))).matches).toEqual(view(begun).matches);
  });

  test('a walkover on record cannot be retracted from under the final, but can be corrected', () => {
    const state = after(setup({ entrants: 3, pools: 0 }), withdraw(2), start('knockout-1'), reinstate(2));
    expect(apply(state, { type: 'retract', match: 'knockout-3' }).code).toBe('later-match');
    const final = matchIn(after(state, enter('knockout-3', 2)), 'knockout-1');
    expect(final).toMatchObject({ entrants: [0, 1], state: 'playing', standsAsPlayed: true });
  });
});

describe('corrections', () => {
  const semis = [start('knockout-2'), report('knockout-2', 0), enter('knockout-3', 1)];

  test.each([
    ['corrected', report('knockout-2', 3)],
    ['reopened', { type: 'reopen', match: 'knockout-2' }],
    ['found to be drawn', report('knockout-2', null)],
  ])('a semi-final that is %s after the match for third began leaves the finalists as they were', (_, action) => {
    const state = after(setup({ entrants: 4, pools: 0 }), ...semis, start('third'), action);
    expect(matchIn(state, 'third')).toMatchObject({ entrants: [3, 2], state: 'playing', standsAsPlayed: true });
    expect(matchIn(state, 'knockout-1').entrants).toEqual([0, 1]);
  });

  test("a pool's new winner that has played as runner-up leaves the other place to the next best", () => {
    const over = afterPools(setup({ entrants: 6, pools: 2 }));
    const state = after(over, start('knockout-3'), enter('pool-0-3', 3));
    expect(matchIn(state, 'knockout-3')).toMatchObject({ entrants: [1, 3], standsAsPlayed: true });
    expect(matchIn(state, 'knockout-2').entrants).toEqual([0, 2]);
  });

  test('a reopened game takes its own court back from a match that was only called', () => {
    const played = after(setup({ entrants: 8, courts: 2 }), start('pool-1-6'), report('pool-1-6', 1));
    const { court } = matchIn(played, 'pool-1-6');
    expect(matchIn(after(played, { type: 'reopen', match: 'pool-1-6' }), 'pool-1-6')).toMatchObject({
      state: 'playing',
      court,
    });
    expect(court).toBe(2);
  });
});

describe('late entrants', () => {
  test('one reopens a finished pool, whose places in the knock-out wait for it', () => {
    const state = after(afterPools(setup({ entrants: 6, pools: 2 })), ADD);
    expect(matchIn(state, 'knockout-2').entrants).toEqual([null, 2]);
    expect(matchIn(afterPools(state), 'knockout-2').entrants).toEqual([0, 2]);
  });

  test('one fills the pool that someone has left, and has a walkover from them', () => {
    const state = after(setup({ entrants: 6, pools: 2 }), withdraw(5), ADD);
    expect(matchIn(state, 'pool-5-6').result).toMatchObject({ winner: 6, by: 'walkover' });
  });

  test('none makes a round before the last 128', () => {
    let state = after(setup({ entrants: 4, pools: 0, courts: 8 }), enter('knockout-2', 0));
    for (const node of [3, 6, 12, 24, 48]) state = after(state, ADD, ADD, start(`knockout-${2 * node + 1}`));
    expect(view(state).matches[0].stage.last).toBe(128);
    expect(apply(state, ADD).code).toBe('too-late');
  });

  test('the 129th is refused', () => {
    expect(apply(after(setup({ entrants: 127, pools: 0 }), ADD), ADD).code).toBe('too-many');
  });
});

describe('options and bad actions', () => {
  test('by default all play all at once, and two go on from each of several pools', () => {
    expect(view(setup({ entrants: 7 }))).toMatchObject({ advance: 0, courts: [1, 2, 3], pools: [{ length: 7 }] });
    expect(view(setup({ entrants: 9, pools: 3 })).advance).toBe(2);
  });

  test.each([
    ['options', null],
    ['entrants', {}],
    ['entrants', { entrants: 2 }],
    ['entrants', { entrants: 129 }],
    ['pools', { entrants: 7, pools: 4 }],
    ['advance', { entrants: 7, pools: 2, advance: 4 }],
    ['advance', { entrants: 7, advance: 1 }],
    ['advance', { entrants: 7, pools: 0, advance: 2 }],
    ['courts', { entrants: 7, courts: 0 }],
    ['courts', { entrants: 7, courts: 65 }],
    ['third', { entrants: 7, third: 'yes' }],
    ['walkover', { entrants: 7, walkover: { games: 1 } }],
    ['seed', { entrants: 7, seed: 0.5 }],
    ['teams', { entrants: 7, teams: 7 }],
  ])('a bad %s is named: %j', (option, options) => {
    expect(() => setup(options)).toThrow(OptionError);
    expect(() => setup(options)).toThrow(`The option "${option}"`);
  });

  test.each(
    [
      null,
      [],
      { type: 'start' },
      { type: 'dance', match: 'pool-0-1' },
      { type: 'setCourts', courts: [] },
      { type: 'setCourts', courts: [65] },
      { ...enter('pool-0-1', 0), scores: [{ games: 1, points: 0 }] },
      { ...enter('pool-0-1', 0), scores: upTo(3).map(() => ({ games: 1, points: 0 })) },
      {
        ...enter('pool-0-1', 0),
        scores: [
          { games: 1, points: 0 },
          { games: 0, points: Infinity },
        ],
      },
    ].map((action) => [action]),
  )('%j is no action', (action) => {
    expect(apply(setup({ entrants: 3 }), action).code).toBe('bad-action');
  });
});
