import { OptionError, tournament } from '@tablelit/core';
import { describe, expect, test } from 'vitest';
import { ADD, afterPools, enter, matchIn, reinstate, report, scored, start, withdraw } from './actions.ts';
import { after, upTo } from './days.ts';

const { setup, apply, view } = tournament;
const tableIn = (state) =>
  view(state).pools[0].map(({ entrant, decidedBy }) => (decidedBy ? `${entrant} ${decidedBy}` : entrant));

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

describe('results', () => {
  test.each([
    ['a win on points with fewer games', 0, [1, 90], [2, 80]],
    ['a win on games with fewer points', 0, [2, 80], [1, 90]],
    ['a draw on games', null, [1, 90], [1, 80]],
    ['a draw on points', null, [1, 90], [2, 90]],
  ])('paper may say %s', (_, winner, ...scores) => {
    const state = after(setup({ entrants: 4 }), scored(enter('pool-0-3', winner), ...scores));
    expect(matchIn(state, 'pool-0-3').result).toMatchObject({ winner, by: 'paper' });
  });

  test('a game names its own winner, whatever its scores', () => {
    const state = after(setup({ entrants: 4 }), start('pool-0-3'), scored(report('pool-0-3', 0), [0, 0], [1, 50]));
    expect(matchIn(state, 'pool-0-3').result.winner).toBe(0);
  });

  test('the semi-finalists share third place if they do not play for it, above those who went out in the pools', () => {
    const over = afterPools(setup({ entrants: 8, pools: 2, third: false }));
    const state = after(over, enter('knockout-2', 0), enter('knockout-3', 1), enter('knockout-1', 1));
    expect(view(state).ranking).toEqual([[1], [0], [2, 3], [4, 5], [6, 7]]);
  });
});

describe('withdrawals', () => {
  test('leaving twice is leaving once', () => {
    expect(view(after(setup({ entrants: 4 }), withdraw(1), withdraw(1))).withdrawn).toEqual([1]);
  });

  test("a match puts only its own pools' walkovers on record", () => {
    const over = afterPools(after(setup({ entrants: 12, pools: 4, advance: 1 }), withdraw(8), withdraw(9)));
    const state = after(over, start('knockout-2'), reinstate(8), reinstate(9));
    expect(matchIn(state, 'pool-0-8').result.by).toBe('walkover');
    expect(matchIn(state, 'pool-1-9').result).toBe(null);
  });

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

  test('the match for third holds both semi-finals in place', () => {
    const state = after(
      setup({ entrants: 4, pools: 0 }),
      enter('knockout-2', 0),
      enter('knockout-3', 1),
      start('third'),
    );
    for (const match of ['knockout-2', 'knockout-3'])
      expect(apply(state, { type: 'retract', match }).code).toBe('later-match');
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

  test('one joins a larger pool if the smallest has sent someone on', () => {
    const over = afterPools(setup({ entrants: 11, pools: 4, advance: 1 }));
    const { pools } = view(after(over, start('knockout-2'), ADD));
    expect(pools.map((table) => table.length)).toEqual([3, 4, 3, 2]);
  });

  test('with no pools, one plays off against the worst seed that has the least to play', () => {
    const state = after(setup({ entrants: 4, pools: 0 }), ADD, ADD);
    const firstRound = view(state).matches.filter(({ stage }) => stage.last === 8);
    expect(firstRound.map(({ entrants }) => entrants)).toEqual([
      [3, 4],
      [2, 5],
    ]);
  });

  test('none makes a round before the last 128', () => {
    let state = after(setup({ entrants: 4, pools: 0, courts: 8 }), enter('knockout-2', 0));
    for (const node of [3, 6, 12, 24, 48]) state = after(state, ADD, ADD, start(`knockout-${2 * node + 1}`));
    expect(view(state).matches[0].stage.last).toBe(128);
    expect(apply(state, ADD).code).toBe('too-late');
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
