import { refuserOf } from '../game.ts';
import { optionErrorsOf, optionMessages } from '../options.ts';

// These are built in the package's root, where a spread would keep esbuild from dropping them when they are unused.
export const messages = /* @__PURE__ */ Object.assign({}, optionMessages, {
  'tournament.bad-options.advance': '{option} must send at least two entrants on to the knock-out, or none.',
  'tournament.bad-options.no-pools': '{option} needs pools to go on from.',
  'tournament.bad-action': 'That is not something that a tournament can do.',
  'tournament.bad-action.scores': 'A result needs two scores, each with a number of games and of points.',
  'tournament.bad-action.courts': 'Courts have numbers from 1 to {most}, and at least one must be open.',
  'tournament.no-such-match': 'There is no such match.',
  'tournament.no-such-entrant': 'There is no such entrant.',
  'tournament.not-ready': 'That match has no court yet.',
  'tournament.not-ready.done': 'That match has its result already.',
  'tournament.not-ready.playing': 'That match is being played.',
  'tournament.not-ready.sides': 'It is not known yet who plays that match.',
  'tournament.not-begun': 'That match has no game.',
  'tournament.not-begun.entered': 'No result was entered for that match.',
  'tournament.other-entrants': 'Others play that match now. Look again, and then try again.',
  'tournament.bad-winner': 'The winner must be one of the two who play the match.',
  'tournament.bad-winner.draw': 'A knock-out match needs a winner.',
  'tournament.bad-winner.score': 'The winner cannot have fewer games and no more points than the loser.',
  'tournament.bad-winner.not-level': 'In a draw, the two must be level on games or on points.',
  'tournament.later-match': 'A later match has begun with an entrant from this one. Enter the right result instead.',
  'tournament.court-taken': 'A match is being played on court {court}.',
  'tournament.court-taken.closed': 'That court is not open.',
  'tournament.court-taken.entrant': 'One of the two is playing another match.',
  'tournament.too-late': 'The knock-out has gone too far to take another entrant.',
  'tournament.too-many': 'A tournament can have {most} entrants at most.',
});

export const refuse = /* @__PURE__ */ refuserOf(messages);
export const badOption = /* @__PURE__ */ optionErrorsOf(messages);
