/** The English of what Mölkky refuses. A key's second part is the refusal's code. */
import { refuserOf } from '../game.ts';
import { optionErrorsOf, optionMessages } from '../options.ts';

export const messages = {
  'molkky.already-left': 'That team has left already.',
  'molkky.bad-action': 'A Mölkky action has the type "throw", "foul", "join" or "leave".',
  'molkky.bad-action.as-played': '"asPlayed" needs the "game" of the throw, and the "order" of the teams in it.',
  'molkky.bad-action.throw': 'A throw has either "points" or "pins", and not both.',
  'molkky.bad-pins': 'The fallen pins must be pins that are in play, each named once.',
  'molkky.bad-points': 'A throw scores a whole number from 0 to 12.',
  'molkky.bad-points.molkkout': 'Five pins cannot score that.',
  'molkky.bad-team': '{reason}',
  'molkky.cannot-count.molkkout-won': 'The Mölkkout was already won.',
  'molkky.cannot-count.no-game': 'Game {game} would not have been played.',
  'molkky.cannot-count.no-molkkout': 'The Mölkkout would not have been played.',
  'molkky.cannot-count.not-level': 'The team would not have thrown on after the last round.',
  'molkky.cannot-count.other-teams': 'Other teams would have been in the Mölkkout.',
  'molkky.cannot-count.out': 'The team was already out.',
  'molkky.cannot-count.turn-over': "The team's turn was already over.",
  'molkky.cannot-count.won': 'Game {game} was already won.',
  'molkky.cannot-join.full': 'A match has at most {most} teams.',
  'molkky.cannot-join.molkkout': 'No team can join during a Mölkkout.',
  'molkky.cannot-join.practice': 'No team can join a practice. Start a match instead.',
  'molkky.cannot-leave': 'The only team cannot leave its practice.',
  'molkky.game-over': 'The match is over.',
  'molkky.not-your-turn': "It is another team's throw.",
  'molkky.unknown-seat': 'That team is not in this match.',
  'molkky.unknown-seat.join': 'A team that joins takes the next seat, {seat}.',

  ...optionMessages,
  'molkky.bad-options.teams': '{option} must list 1 to {most} teams, like {example}.',
  'molkky.bad-options.team-field': "{option} is not one of a team's: {known}.",
  'molkky.bad-options.players': '{option} must list at most {most} names.',
  'molkky.bad-options.name': '{option} must be one line of 1 to {most} characters.',
};

export const refuse = refuserOf(messages);
export const badOption = optionErrorsOf(messages);
