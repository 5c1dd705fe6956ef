import { tournament } from '@tablelit/core';
import { describe, expect, test } from 'vitest';
import { ADD, enter, matchIn, move, report, start } from './actions.ts';
import { after, inPool, isOnCourt, upTo } from './days.ts';

const { setup, view } = tournament;
const reopen = (match) => ({ type: 'reopen', match });
const setCourts = (...courts) => ({ type: 'setCourts', courts });
const courtsIn = (state) =>
  Object.fromEntries(
    view(state)
      .matches.filter(isOnCourt)
      .map(({ id, court }) => [court, id]),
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

describe('the queue', () => {
  test('the pools are listed round by round, and the two best seeds meet last', () => {
    const pairs = view(setup({ entrants: 8, pools: 2, advance: 0 })).matches.map(({ entrants }) => entrants.join('-'));
    expect(pairs.join(' ')).toBe('0-7 3-4 1-6 2-5 0-4 3-7 1-5 2-6 0-3 4-7 1-2 5-6');
  });

  test('a match whose entrant is on a court waits behind those of later rounds', () => {
    expect(view(setup({ entrants: 6, courts: 1 })).queue.slice(0, 6)).toEqual([
      'pool-1-4',
      'pool-2-3',
      'pool-1-2',
      'pool-2-4',
      'pool-1-3',
      'pool-3-4',
    ]);
  });

  test('within a round, those who have rested longest go first', () => {
    const begun = after(setup({ entrants: 16, pools: 0, courts: 1 }), start('knockout-8'));
    const ends = [15, 14, 13, 12, 11, 10].map((node) => `knockout-${node}`);
    const state = after(begun, ...ends.map((id) => enter(id, matchIn(begun, id).entrants[0])));
    expect(view(state).queue).toEqual(['knockout-9', 'knockout-7', 'knockout-6', 'knockout-5']);
  });

  test('the match for third goes before the final', () => {
    const state = after(setup({ entrants: 4, pools: 0, courts: 1 }), enter('knockout-2', 0), enter('knockout-3', 1));
    expect(courtsIn(state)).toEqual({ 1: 'third' });
  });

  test('a late entrant counts as rested, and then rests like the others', () => {
    const state = after(setup({ entrants: 4, courts: 1 }), ADD, enter('pool-1-2', 1), enter('pool-0-3', 0));
    expect(matchIn(state, courtsIn(state)[1]).entrants).toContain(4);
    const next = after(state, enter(courtsIn(state)[1], 4));
    expect(matchIn(next, courtsIn(next)[1]).entrants).not.toContain(4);
  });
});

describe('courts', () => {
  const eight = setup({ entrants: 8, courts: 2 });

  test('they are kept in order, each once', () => {
    expect(view(after(eight, setCourts(10, 2, 2))).courts).toEqual([2, 10]);
  });

  test('a moved match turns out those called to its court or with its entrants, and no others', () => {
    const three = after(eight, setCourts(1, 2, 5), start('pool-2-5'));
    expect(courtsIn(three)).toEqual({ 1: 'pool-0-7', 2: 'pool-1-6', 5: 'pool-2-5' });
    expect(courtsIn(after(three, move('pool-1-3', 1)))).toEqual({ 1: 'pool-1-3', 2: 'pool-0-7', 5: 'pool-2-5' });
  });

  test('a finished match remembers its court, through a correction too', () => {
    const state = after(eight, enter('pool-1-6', 1), enter('pool-1-6', 6), enter('pool-3-4', 3));
    expect([matchIn(state, 'pool-1-6').court, matchIn(state, 'pool-3-4').court]).toEqual([2, null]);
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

  test('a reopened game whose court has closed takes a spare one, or else one that a match was only called to', () => {
    const played = after(setup({ entrants: 8, pools: 0, courts: 4 }), start('knockout-4'), report('knockout-4', 0));
    const called = { 2: 'knockout-5', 3: 'knockout-6', 4: 'knockout-7' };
    expect(courtsIn(after(played, setCourts(2, 3, 4, 5), reopen('knockout-4')))).toEqual({
      ...called,
      5: 'knockout-4',
    });
    expect(courtsIn(after(played, setCourts(2, 3, 4), reopen('knockout-4')))).toEqual({ ...called, 2: 'knockout-4' });
  });
});
