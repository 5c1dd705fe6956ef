/** One game: what a throw does to a team, and whose turn follows. */
import type { Seat } from '../game.ts';
import { endGame } from './match.ts';
import { nextThrower, standingOf, threwIn, update, withStanding, type Played } from './state.ts';
import type { Consequence, MolkkyEvent, MolkkyRules, MolkkyState, Standing, Throw } from './types.ts';

interface Effect {
  readonly score: number;
  readonly misses: number;
  readonly consequence: Consequence;
}

export function playThrow(before: MolkkyState, seat: Seat, thrown: Throw): Played {
  const { rules } = before;
  const { points, foul } = thrown;
  const team = standingOf(before, seat);
  const { score, misses, consequence } =
    points > 0 ? hit(rules, team, points) : miss(rules, team, foul, before.teams[seat]!.neverOut);
  // With another try to come, it is the same player's.
  const again = rules.missKeepsTurn && points === 0 && misses % rules.misses !== 0;
  const thrower = again ? team.thrower : nextThrower(before, seat);
  const state = withStanding(before, seat, { score, misses, thrower, out: consequence === 'out' });
  const threw = threwIn(before, seat, thrown, score, consequence);

  if (consequence === 'finished') return endGame(state, seat, [threw]);
  return again ? { ok: true, state, events: [threw] } : goOn(state, seat, [threw]);
}

/** Exactly the target wins. More drops to the fallback. */
function hit({ target, fallback, overshoot }: MolkkyRules, { score }: Standing, points: number): Effect {
  const sum = score + points;
  if (sum <= target) return { score: sum, misses: 0, consequence: sum === target ? 'finished' : 'none' };
  return { score: overshoot === 'drop' ? fallback : score, misses: 0, consequence: 'over' };
}

/** A foul is a miss, which near the target also drops the score. Three misses in a row put a team out. */
function miss(rules: MolkkyRules, team: Standing, foul: boolean, neverOut: boolean): Effect {
  const dropped = foul && rules.foulFrom !== null && team.score >= rules.foulFrom;
  const score = dropped ? rules.fallback : team.score;
  const misses = team.misses + 1;
  if (misses === rules.misses && rules.afterMisses === 'zero') return { score: 0, misses: 0, consequence: 'zeroed' };
  if (misses === rules.misses && rules.afterMisses === 'out' && !neverOut) {
    return { score: rules.outKeepsScore ? score : 0, misses, consequence: 'out' };
  }
  return { score, misses, consequence: dropped ? 'dropped' : 'none' };
}

/** The teams that are neither out of this game nor gone, in throwing order. */
export function stillIn(state: MolkkyState): readonly Seat[] {
  return state.order.filter((seat) => !standingOf(state, seat).out && !standingOf(state, seat).left);
}

/** After a seat has thrown or left: the last team in wins, or else the turn moves on if it was that seat's. */
export function goOn(state: MolkkyState, seat: Seat, events: readonly MolkkyEvent[]): Played {
  const { order } = state;
  const playing = stillIn(state);
  if (playing.length === 1) return endGame(state, playing[0]!, events);
  if (state.turn !== seat) return { ok: true, state, events };
  const later = playing.find((other) => order.indexOf(other) > order.indexOf(seat));
  const round = later === undefined ? state.round + 1 : state.round;
  return { ok: true, state: update(state, { turn: later ?? playing[0]!, round }), events };
}
