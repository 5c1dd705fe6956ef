import { tournament } from '@tablelit/core';
import { refusalTests } from '../examples.ts';
import { ADD, enter, move, scored, start, withdraw } from './actions.ts';
import { after } from './days.ts';

const pool = tournament.setup({ entrants: 6, courts: 2 });
const playing = after(pool, start('pool-0-5'));
const knockout = tournament.setup({ entrants: 3, pools: 0 });
const inFinal = after(knockout, enter('knockout-3', 1), start('knockout-1'));
const NOT_PLAYING = 'The winner must be one of the two who play the match.';
const NOT_LEVEL = 'In a draw, the two must be level on games or on points.';

// prettier-ignore
refusalTests(tournament, [
  ['bad-action', 'That is not something that a tournament can do.', pool, null],
  ['bad-action', 'A result needs two scores, each with a number of games and of points.', pool, { ...enter('pool-0-5', 0), scores: 3 }],
  ['bad-action', 'Courts have numbers from 1 to 64, and at least one must be open.', pool, { type: 'setCourts', courts: [] }],
  ['no-such-match', 'There is no such match.', pool, start('third')],
  ['no-such-entrant', 'There is no such entrant.', pool, withdraw(6)],
  ['not-ready', 'That match has no court yet.', pool, start('pool-2-3')],
  ['not-ready', 'That match is being played.', playing, start('pool-0-5')],
  ['not-ready', 'That match has its result already.', inFinal, start('knockout-3')],
  ['not-ready', 'It is not known yet who plays that match.', knockout, start('knockout-1')],
  ['not-begun', 'That match has no game.', pool, { type: 'reopen', match: 'pool-0-5' }],
  ['not-begun', 'That match has no game.', inFinal, { type: 'replay', match: 'knockout-3' }],
  ['not-begun', 'No result was entered for that match.', playing, { type: 'retract', match: 'pool-0-5' }],
  ['other-entrants', 'Others play that match now. Look again, and then try again.', pool, { ...enter('pool-0-5', 0), entrants: [0, 4] }],
  ['bad-winner', NOT_PLAYING, pool, enter('pool-0-5', 1)],
  ['bad-winner', NOT_PLAYING, pool, { type: 'walkover', match: 'pool-0-5', winner: null }],
  ['bad-winner', 'A knock-out match needs a winner.', knockout, enter('knockout-3', null)],
  ['bad-winner', 'The winner cannot have fewer games and no more points than the loser.', pool, scored(enter('pool-0-5', 0), [1, 90], [2, 90])],
  ['bad-winner', NOT_LEVEL, pool, scored(enter('pool-0-5', null), [2, 100], [1, 90])],
  ['bad-winner', NOT_LEVEL, pool, scored(enter('pool-0-5', null), [2, 0], [1, 0])],
  ['later-match', 'A later match has begun with an entrant from this one. Enter the right result instead.', inFinal, { type: 'retract', match: 'knockout-3' }],
  ['court-taken', 'A match is being played on court 1.', playing, move('pool-2-3', 1)],
  ['court-taken', 'That court is not open.', playing, move('pool-2-3', 3)],
  ['court-taken', 'One of the two is playing another match.', playing, move('pool-0-3', 2)],
  ['too-late', 'The knock-out has gone too far to take another entrant.', inFinal, ADD],
  ['too-many', 'A tournament can have 128 entrants at most.', after(tournament.setup({ entrants: 127, pools: 0 }), ADD), ADD],
]);
