/** Short ways to write a tournament's examples. */
import { tournament } from '@tablelit/core';
import { after, inPool } from './days.ts';

export const start = (match) => ({ type: 'start', match });
export const enter = (match, winner) => ({ type: 'enter', match, winner });
export const report = (match, winner) => ({ type: 'report', match, winner });
export const move = (match, court) => ({ type: 'move', match, court });
export const withdraw = (entrant) => ({ type: 'withdraw', entrant });
export const reinstate = (entrant) => ({ type: 'reinstate', entrant });
export const ADD = { type: 'add' };

/** Each score is a side's games and then its points. */
export const scored = (action, ...scores) => ({
  ...action,
  scores: scores.map(([games, points]) => ({ games, points })),
});

export const matchIn = (state, id) => tournament.view(state).matches.find((match) => match.id === id);

/** The better seed wins each pool match that has no result. */
export const afterPools = (state) =>
  after(
    state,
    ...tournament
      .view(state)
      .matches.filter((match) => inPool(match) && !match.result)
      .map(({ id, entrants }) => enter(id, entrants[0])),
  );
