/** The referee: checks an action from outside, and plays it if it is legal. */
import { refuse, type Refusal, type Seat } from '../game.ts';
import type { OptionError } from '../option-error.ts';
import { hasRepeats, isIntegerIn, isListIn, isObject } from '../values.ts';
import { catchUp } from './as-played.ts';
import { goOn, playThrow } from './game.ts';
import { goOnInMolkkout, throwOff } from './molkkout.ts';
import { formationOf, pointsFor, possiblePoints } from './pins.ts';
import { newcomer, standingOf, update, withStanding, type Played } from './state.ts';
import { MOST_TEAMS, parseTeam } from './team.ts';
import type { MolkkyAction, MolkkyRefusalCode, MolkkyState, Throw } from './types.ts';

type Refused = Refusal<MolkkyRefusalCode>;

const TYPES: readonly unknown[] = ['throw', 'foul', 'join', 'leave'];
const FOUL: Throw = { points: 0, pins: null, foul: true };

export function actions(state: MolkkyState): readonly MolkkyAction[] {
  const seat = state.turn;
  if (seat === null) return [];
  return [
    ...possiblePoints(state.molkkout !== null).map((points) => ({ type: 'throw', seat, points }) as const),
    { type: 'foul', seat },
  ];
}

export function apply(state: MolkkyState, action: unknown): Played | Refused {
  if (!isObject(action) || !TYPES.includes(action.type)) {
    return refuse('bad-action', 'A Mölkky action has the type "throw", "foul", "join" or "leave".');
  }
  const { turn } = state;
  const { type, seat } = action;
  if (turn === null) return refuse('game-over', 'The match is over.');
  if (type === 'join') return join(state, seat, action.team);
  if (!isIntegerIn(seat, 0, state.teams.length - 1)) return refuse('unknown-seat', 'That team is not in this match.');
  if (type === 'leave') return leave(state, seat);
  if (action.asPlayed === undefined) {
    return seat === turn
      ? takeThrow(state, seat, action)
      : refuse('not-your-turn', "It is another team's throw.", { turn });
  }

  const ready = catchUp(state, seat, action.asPlayed);
  if (!ready.ok) return ready;
  const outcome = takeThrow(ready.counts ? ready.state : state, seat, action);
  if (!outcome.ok) return outcome;
  if (!ready.counts) return { ok: true, state: ready.state, events: ready.events };
  return { ...outcome, events: [...ready.events, ...outcome.events] };
}

function takeThrow(before: MolkkyState, seat: Seat, action: Readonly<Record<string, unknown>>): Played | Refused {
  const thrown = action.type === 'foul' ? FOUL : parseThrow(before, action.points, action.pins);
  if ('ok' in thrown) return thrown;
  const state = before.lastGame ? update(before, { lastGame: null }) : before;
  return state.molkkout ? throwOff(state, state.molkkout, seat, thrown) : playThrow(state, seat, thrown);
}

function parseThrow(state: MolkkyState, points: unknown, pins: unknown): Throw | Refused {
  if ((points === undefined) === (pins === undefined)) {
    return refuse('bad-action', 'A throw has either "points" or "pins", and not both.');
  }
  if (pins === undefined) {
    const scored = possiblePoints(state.molkkout !== null).find((possible) => possible === points);
    if (scored !== undefined) return { points: scored, pins: null, foul: false };
    return refuse(
      'bad-points',
      state.molkkout ? 'Five pins cannot score that.' : 'A throw scores a whole number from 0 to 12.',
    );
  }
  const inPlay = formationOf(state).flat();
  if (!isListIn(pins, 1, 12) || hasRepeats(pins) || !pins.every((pin) => inPlay.includes(pin))) {
    return refuse('bad-pins', 'The fallen pins must be pins that are in play, each named once.');
  }
  return { points: pointsFor(pins), pins: pins.toSorted((a, b) => a - b), foul: false };
}

/** A late team throws last in the order. */
function join(state: MolkkyState, wanted: unknown, given: unknown): Played | Refused {
  const seat = state.teams.length;
  if (state.molkkout) return refuse('cannot-join', 'No team can join during a Mölkkout.');
  if (seat === MOST_TEAMS) return refuse('cannot-join', `A match has at most ${MOST_TEAMS} teams.`);
  if (wanted !== seat) return refuse('unknown-seat', `A team that joins takes the next seat, ${seat}.`);
  try {
    const team = parseTeam(given, state.rules, 'team');
    const changes = {
      teams: [...state.teams, team],
      standings: [...state.standings, newcomer(team)],
      order: [...state.order, seat],
    };
    return { ok: true, state: update(state, changes), events: [{ type: 'joined', seat, name: team.name }] };
  } catch (error) {
    const { message, option, problem } = error as OptionError;
    return refuse('bad-team', message, { option, problem });
  }
}

function leave(before: MolkkyState, seat: Seat): Played | Refused {
  if (standingOf(before, seat).left) return refuse('already-left', 'That team has left already.');
  const state = withStanding(before, seat, { left: true });
  const events = [{ type: 'left', seat }] as const;
  return state.molkkout ? goOnInMolkkout(state, state.molkkout, seat, events) : goOn(state, seat, events);
}
