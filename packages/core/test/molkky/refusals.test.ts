import { molkky } from '@tablelit/core/molkky';
import { after, refusalTests } from '../examples.ts';

const score = (points, seat = 0) => ({ type: 'throw', seat, points });
const fell = (pins) => ({ type: 'throw', seat: 0, pins });
const join = (seat, team = { name: 'Late' }) => ({ type: 'join', seat, team });
const leave = (seat) => ({ type: 'leave', seat });
const match = (count, rules) => molkky.setup({ ...molkky.forPlayers(count), first: 0, rules });

const start = match(3);
const tied = after(molkky, match(2, { target: 2, games: 2, molkkout: true }), score(2), score(2, 1));
const noted = (seat, game, order, points = 2) => ({ ...score(points, seat), asPlayed: { game, order } });
const BAD_NOTE = '"asPlayed" needs the "game" of the throw, and the "order" of the teams in it.';
const lastRound = after(molkky, tied, score(12, 1), score(2), score(2, 1), score(2), score(2, 1));
const level = after(molkky, match(3, { rounds: 1, games: 2 }), score(5), score(5, 1), score(4, 2));
const BAD_PINS = 'The fallen pins must be pins that are in play, each named once.';

// prettier-ignore
refusalTests(molkky, [
  ['bad-action', 'A Mölkky action has the type "throw", "foul", "join" or "leave".', start, null],
  ['bad-action', 'A Mölkky action has the type "throw", "foul", "join" or "leave".', start, { ...score(1), type: 'roll' }],
  ['bad-action', 'A throw has either "points" or "pins", and not both.', start, { ...score(2), pins: [3, 10] }],
  ['bad-action', 'A throw has either "points" or "pins", and not both.', start, score(undefined)],
  ...[50, -2.5, '7'].map((points) => ['bad-points', 'A throw scores a whole number from 0 to 12.', start, score(points)]),
  ['bad-points', 'Five pins cannot score that.', tied, score(1, 1)],
  ['bad-pins', BAD_PINS, start, fell([3, 3])],
  ['bad-pins', BAD_PINS, start, fell([13])],
  ['bad-pins', BAD_PINS, tied, { ...fell([6, 7]), seat: 1 }],
  ['game-over', 'The match is over.', after(molkky, match(2), leave(1)), score(1)],
  ['unknown-seat', 'That team is not in this match.', start, score(1, 3)],
  ['unknown-seat', 'A team that joins takes the next seat, 3.', start, join(4)],
  ['not-your-turn', "It is another team's throw.", start, score(1, 2), { turn: 0 }],
  ['cannot-join', 'No team can join during a Mölkkout.', tied, join(2)],
  ['cannot-join', 'A match has at most 24 teams.', match(24), join(24)],
  ...[noted(0, 0, [0]), noted(0, 1, [24]), noted(0, 1, [0, 0]), { ...score(1), asPlayed: 1 }].map((action) => ['bad-action', BAD_NOTE, start, action]),
  ['bad-points', 'A throw scores a whole number from 0 to 12.', start, noted(1, 1, [0, 1, 2], 13)],
  ['cannot-count', 'Game 1 was already won.', tied, noted(0, 1, [0, 1])],
  ['cannot-count', 'Game 2 would not have been played.', start, noted(0, 2, [0, 1, 2])],
  ['cannot-count', 'The Mölkkout would not have been played.', start, noted(0, null, [0, 1])],
  ['cannot-count', 'Other teams would have been in the Mölkkout.', tied, noted(0, null, [0])],
  ['cannot-count', 'The Mölkkout was already won.', lastRound, noted(1, null, [1, 0])],
  ['cannot-count', 'The team was already out.', after(molkky, match(3, { misses: 1 }), score(0)), noted(0, 1, [0, 1, 2])],
  ['cannot-count', 'The team would not have thrown on after the last round.', level, noted(2, 1, [0, 1, 2])],
  ['cannot-count', 'Game 1 was already won.', after(molkky, level, score(1)), noted(0, 1, [0, 1, 2])],
  ['cannot-join', 'No team can join a practice. Start a match instead.', match(1), join(1)],
  ['cannot-leave', 'The only team cannot leave its practice.', match(1), leave(0)],
  ['bad-team', 'The option "team.name" must be one line of 1 to 40 characters.', start, join(3, { name: '' }), { option: 'team.name', problem: 'must be one line of 1 to 40 characters' }],
  ['already-left', 'That team has left already.', after(molkky, start, leave(1)), leave(1)],
]);
