/** The throw-off between teams that tie for first place. */
import type { Seat } from '../game.ts';
import { endMatch } from './ranking.ts';
import { nextThrower, standingOf, throwerOf, update, withStanding, type Played } from './state.ts';
import type { Molkkout, MolkkyEvent, MolkkyState, Throw, Threw } from './types.ts';

/** Three throws for a lone player, two each for a pair, and one each for more. */
function throwsFor(players: number): number {
  return players <= 1 ? 3 : players === 2 ? 4 : players;
}

/** For a team that is in the Mölkkout. */
function totalOf({ totals }: Molkkout, seat: Seat): number {
  return totals[seat]!;
}

/** Teams of different sizes all get as many throws as the one that has most. */
export function beginMolkkout(state: MolkkyState, tied: readonly Seat[], events: readonly MolkkyEvent[]): Played {
  const seats = state.order.filter((seat) => tied.includes(seat));
  const rounds = Math.max(...seats.map((seat) => throwsFor(state.teams[seat]!.players.length)));
  const molkkout = { seats, rounds, totals: state.teams.map((_, seat) => (tied.includes(seat) ? 0 : null)) };
  const began = { type: 'molkkoutBegan', seats } as const;
  return { ok: true, state: update(state, { molkkout, turn: seats[0]!, round: 1 }), events: [...events, began] };
}

export function throwOff(before: MolkkyState, molkkout: Molkkout, seat: Seat, { points, pins, foul }: Throw): Played {
  const score = totalOf(molkkout, seat) + points;
  const [player, round] = [throwerOf(before, seat), before.round];
  const threw: Threw = {
    type: 'threw',
    seat,
    player,
    points,
    pins,
    foul,
    score,
    consequence: 'none',
    game: null,
    round,
  };
  const state = withStanding(before, seat, { thrower: nextThrower(before, seat) });
  return goOnInMolkkout(state, { ...molkkout, totals: molkkout.totals.with(seat, score) }, seat, [threw]);
}

/** After the set throws the highest total wins. Those who tie for it throw on, once each. */
export function goOnInMolkkout(
  state: MolkkyState,
  molkkout: Molkkout,
  seat: Seat,
  events: readonly MolkkyEvent[],
): Played {
  const staying = molkkout.seats.filter((other) => !standingOf(state, other).left);
  const later = staying.find((other) => state.order.indexOf(other) > state.order.indexOf(seat));
  const endsRound = state.turn === seat && later === undefined;
  const best = Math.max(...staying.map((other) => totalOf(molkkout, other)));
  const compares = endsRound && molkkout.rounds === 1;
  const seats = compares ? staying.filter((other) => totalOf(molkkout, other) === best) : staying;
  const next = update(state, {
    molkkout: {
      seats,
      totals: molkkout.totals,
      rounds: endsRound ? Math.max(1, molkkout.rounds - 1) : molkkout.rounds,
    },
    turn: state.turn === seat ? (later ?? seats[0]!) : state.turn,
    round: endsRound && seats.length > 1 ? state.round + 1 : state.round,
  });
  return seats.length === 1 ? endMatch(next, events) : { ok: true, state: next, events };
}
