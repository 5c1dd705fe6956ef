/** The referee: checks an action from outside, and plays it if it is legal. */
import type { Refusal, Seat } from '../game.ts';
import type { OptionError } from '../options.ts';
import { hasRepeats, isIntegerIn, isListIn, isObject } from '../values.ts';
import { catchUp } from './as-played.ts';
import { goOn, playThrow } from './game.ts';
import { goOnInMolkkout, throwOff } from './match.ts';
import { refuse } from './messages.ts';
import { formationOf, pointsFor, possiblePoints } from './pins.ts';
import { MOST_TEAMS, parseTeam } from './setup.ts';
import { isPractice, newcomer, standingOf, update, withStanding, type Played } from './state.ts';
import type { MolkkyAction, MolkkyRefusalCode, MolkkyState, Throw } from './types.ts';

type Refused = Refusal<MolkkyRefusalCode>;

const TYPES: readonly unknown[] = ['throw', 'foul', 'join', 'leave'];
const FOUL: Throw = { points: 0, pins: null, foul: true };

export function actions(state: MolkkyState): readonly MolkkyAction[] {
  const seat = state.turn;
  if (seat === null) return [];
  const list: MolkkyAction[] = possiblePoints(state.molkkout !== null).map((points) => ({
    type: 'throw',
    seat,
    points,
  }));
  list.push({ type: 'foul', seat });
  return list;
}

export function apply(state: MolkkyState, action: unknown): Played | Refused {
  if (!isObject(action) || !TYPES.includes(action.type)) return refuse('molkky.bad-action');
  const { turn } = state;
  const { type, seat } = action;
  if (turn === null) return refuse('molkky.game-over');
  if (type === 'join') return join(state, seat, action.team);
  if (!isIntegerIn(seat, 0, state.teams.length - 1)) return refuse('molkky.unknown-seat');
  if (type === 'leave') return leave(state, seat);
  if (action.asPlayed === undefined) {
    return seat === turn ? takeThrow(state, seat, action) : refuse('molkky.not-your-turn', undefined, { turn });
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
  if ((points === undefined) === (pins === undefined)) return refuse('molkky.bad-action.throw');
  if (pins === undefined) {
    const scored = possiblePoints(state.molkkout !== null).find((possible) => possible === points);
    if (scored !== undefined) return { points: scored, pins: null, foul: false };
    return refuse(state.molkkout ? 'molkky.bad-points.molkkout' : 'molkky.bad-points');
  }
  const inPlay = formationOf(state).flat();
  if (!isListIn(pins, 1, 12) || hasRepeats(pins) || !pins.every((pin) => inPlay.includes(pin))) {
    return refuse('molkky.bad-pins');
  }
  return { points: pointsFor(pins), pins: pins.toSorted((a, b) => a - b), foul: false };
}

/** A late team throws last in the order. */
function join(state: MolkkyState, wanted: unknown, given: unknown): Played | Refused {
  const seat = state.teams.length;
  if (isPractice(state)) return refuse('molkky.cannot-join.practice');
  if (state.molkkout) return refuse('molkky.cannot-join.molkkout');
  if (seat === MOST_TEAMS) return refuse('molkky.cannot-join.full', { most: MOST_TEAMS });
  if (wanted !== seat) return refuse('molkky.unknown-seat.join', { seat });
  try {
    const team = parseTeam(given, state.rules, 'team');
    const changes = {
      teams: [...state.teams, team],
      standings: [...state.standings, newcomer(team)],
      order: [...state.order, seat],
      // Its head start is compared when this round ends, so it must have thrown by then.
      throwingOn: state.throwingOn && [...state.throwingOn, seat],
    };
    return { ok: true, state: update(state, changes), events: [{ type: 'joined', seat, name: team.name }] };
  } catch (error) {
    const { key, values, option, problem } = error as OptionError;
    return refuse('molkky.bad-team', { reason: { key, values } }, { option, problem });
  }
}

function leave(before: MolkkyState, seat: Seat): Played | Refused {
  if (isPractice(before)) return refuse('molkky.cannot-leave');
  if (standingOf(before, seat).left) return refuse('molkky.already-left');
  const state = withStanding(before, seat, { left: true });
  const events = [{ type: 'left', seat }] as const;
  return state.molkkout ? goOnInMolkkout(state, state.molkkout, seat, events) : goOn(state, seat, events);
}
