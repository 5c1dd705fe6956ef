/** One game: what a throw does to a team, and whose turn follows. */
import type { Seat } from '../game.ts';
import { endGame } from './match.ts';
import { isPractice, nextThrower, standingOf, threwIn, update, withStanding, type Played } from './state.ts';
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

/** Those of them that have a throw in this round. */
export function inRound(state: MolkkyState): readonly Seat[] {
  const { throwingOn } = state;
  return throwingOn ? stillIn(state).filter((seat) => throwingOn.includes(seat)) : stillIn(state);
}

/** Those of the teams still in that have the highest score, in throwing order. */
export function leadersOf(state: MolkkyState): readonly Seat[] {
  const playing = stillIn(state);
  const best = Math.max(...playing.map((seat) => standingOf(state, seat).score));
  return playing.filter((seat) => standingOf(state, seat).score === best);
}

/** Ends a game in which nobody reached the target, so that each team takes its real score toward the match. */
export function endOnScore(state: MolkkyState, winner: Seat, events: readonly MolkkyEvent[]): Played {
  return endGame(state, winner, events, standingOf(state, winner).score);
}

/** After a seat has thrown or left: the last team in wins, or else the turn moves on if it was that seat's. */
export function goOn(state: MolkkyState, seat: Seat, events: readonly MolkkyEvent[]): Played {
  const { order } = state;
  const playing = stillIn(state);
  if (isPractice(state)) return playing.length === 0 ? endOnScore(state, seat, events) : endRound(state, events);
  if (playing.length === 1) return endGame(state, playing[0]!, events);
  if (state.turn !== seat) return { ok: true, state, events };
  const later = inRound(state).find((other) => order.indexOf(other) > order.indexOf(seat));
  return later === undefined ? endRound(state, events) : { ok: true, state: update(state, { turn: later }), events };
}

/** From the round limit on, the highest score wins, and the teams that share it have one more round. */
function endRound(state: MolkkyState, events: readonly MolkkyEvent[]): Played {
  const round = state.round + 1;
  if (round <= (state.rules.rounds ?? Infinity)) {
    return { ok: true, state: update(state, { turn: stillIn(state)[0]!, round }), events };
  }
  const seats = leadersOf(state);
  const first = seats[0]!;
  if (seats.length === 1) return endOnScore(state, first, [...events, { type: 'roundsOver', game: state.game }]);
  const next = update(state, { turn: first, round, throwingOn: seats });
  return { ok: true, state: next, events: [...events, { type: 'throwOn', seats }] };
}
