/** When each rule of docs/reference/molkky-rules.md comes into play. */
import { molkky, type MolkkyTypes } from '@tablelit/core/molkky';
import { signsOf } from '../subject-tools.ts';
import type { Sightings } from '../subject.ts';

const { refused, saw } = signsOf<MolkkyTypes>();

const reordered = (order: string) =>
  saw(
    'gameWon',
    (_, { before, after }) =>
      after.game > before.game && after.rules.order === order && after.order[0] !== before.order[0],
  );

export const rules: Sightings<MolkkyTypes> = {
  'Only the team on turn throws': refused('not-your-turn'),
  'One pin scores its number': saw('threw', ({ pins }) => pins?.length === 1),
  'Several pins score their count': saw('threw', ({ pins }) => pins && pins.length > 1),
  'Points add up, and a hit clears the misses': saw(
    'threw',
    ({ seat, points }, { before }) => points > 0 && before.standings[seat]?.misses,
  ),
  'Exactly 50 wins the game': saw('threw', ({ consequence }) => consequence === 'finished'),
  'More than 50 drops to 25': saw(
    'threw',
    ({ consequence }, { before }) => consequence === 'over' && before.rules.overshoot === 'drop',
  ),
  'Teams throw in order, once a round': ({ before, after }) => after.round > before.round,
  "A team's players take turns": saw('threw', ({ seat }, { after }) => after.standings[seat]?.thrower),
  'A miss scores nothing, and is counted': saw('threw', ({ points, foul }) => points === 0 && !foul),
  'Three misses in a row put a team out, with 0': saw(
    'threw',
    ({ consequence }, { before }) => consequence === 'out' && !before.rules.outKeepsScore,
  ),
  'The last team left wins the game': saw(
    'gameWon',
    ({ seat }, { action, events }) => seat !== action.seat && !events.some(({ type }) => type === 'roundsOver'),
  ),
  'A foul is a miss': saw('threw', ({ foul }) => foul),
  'A foul from 37 up also drops to 25': saw('threw', ({ consequence }) => consequence === 'dropped'),
  'Losers rank by score': saw(
    'matchOver',
    (_, { after }) => after.rules.games === 1 && molkky.result(after)?.ranking[2],
  ),

  'Each game starts afresh, from any head start': ({ before, after }) =>
    after.game > before.game && after.teams.some(({ headStart }) => headStart > 0),
  "A game's winner and scores stay on show until the next throw": saw(
    'gameWon',
    (_, { after }) => after.turn !== null && after.lastGame,
  ),
  'A best-of match ends once the leader cannot be caught': saw(
    'matchOver',
    (_, { after }) => after.game < after.rules.games && after.standings.every(({ left }) => !left),
  ),
  'A match on points adds up all its games': saw(
    'matchOver',
    (_, { after }) => after.rules.match === 'points' && after.game > 1,
  ),
  'A match on games and then points plays all its games': saw(
    'matchOver',
    (_, { after }) => after.rules.match === 'gamesThenPoints' && after.game > 1,
  ),
  'Later games start with the lowest score': reordered('lowest'),
  'By rotation, the team that started throws last': reordered('rotate'),
  'A tie for first is a draw, or goes to a Mölkkout': saw('matchOver', ({ winners }) => winners.length > 1),
  'A Mölkkout is thrown at five pins': saw('threw', ({ game }) => game === null),
  'The highest total wins a Mölkkout, and ties throw on': saw(
    'threw',
    (_, { before, after }) => before.molkkout?.rounds === 1 && after.round > before.round,
  ),
  'A late team throws last in the order': saw('joined'),
  'A team that leaves throws no more, and ranks last': saw('left'),

  'After the last round, the highest score wins the game': saw('roundsOver'),
  'Teams that share the highest score throw on, a round at a time': saw('throwOn'),

  'A game alone ends at 50, at the round limit, or on going out': saw('practised'),
  'A practice has all its games, and no winner': saw('matchOver', ({ winners }) => winners.length === 0),
  'No team joins or leaves a practice': refused('cannot-leave'),

  'A game that has begun keeps its order': ({ before, after, action }) =>
    'asPlayed' in action && after.game === before.game && after.order[0] !== before.order[0],
  'A team that was passed over loses that turn': saw('passedOver'),
  'A game that the next has cut short goes to the highest score': saw('cutShort'),
  'A throw cannot count once its team is out or its game is won': refused('cannot-count'),

  'An overshoot may be ignored': saw(
    'threw',
    ({ consequence }, { before }) => consequence === 'over' && before.rules.overshoot === 'ignore',
  ),
  'Three misses may reset the score to 0': saw('threw', ({ consequence }) => consequence === 'zeroed'),
  'Three misses may cost nothing': saw(
    'threw',
    ({ seat }, { after: { rules, standings } }) =>
      rules.afterMisses === 'nothing' && standings[seat]?.misses === rules.misses,
  ),
  'Children are never out': saw(
    'threw',
    ({ seat }, { after: { rules, standings, teams } }) =>
      rules.afterMisses === 'out' && teams[seat]?.neverOut && standings[seat]?.misses === rules.misses,
  ),
  'A miss may keep the turn, until the third': saw(
    'threw',
    ({ seat, points }, { after, events }) => points === 0 && after.turn === seat && events.length === 1,
  ),
  'A team that is out may keep its score': saw('threw', ({ consequence, score }) => consequence === 'out' && score > 0),
};
