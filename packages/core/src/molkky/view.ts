import { formationOf } from './pins.ts';
import { standingOf, throwerOf } from './state.ts';
import type { MolkkyState, MolkkyView } from './types.ts';

/** Mölkky has no secrets, so every seat sees the same. */
export function view(state: MolkkyState): MolkkyView {
  const { turn, game, round, order, throwingOn, molkkout, lastGame, preset, rules } = state;
  const teams = state.teams.map((team, seat) => {
    const standing = standingOf(state, seat);
    const next = { player: throwerOf(state, seat), needs: rules.target - standing.score };
    return { seat, ...team, ...standing, ...next, molkkout: molkkout?.totals[seat] ?? null };
  });
  const phase = turn === null ? 'over' : molkkout ? 'molkkout' : 'game';
  return {
    turn,
    phase,
    game,
    round,
    order,
    teams,
    ...(throwingOn && { throwingOn }),
    molkkoutThrows: turn !== null && molkkout ? molkkout.rounds : null,
    molkkoutSeats: molkkout?.seats ?? [],
    formation: formationOf(state),
    ...(turn !== null && lastGame && { lastGame }),
    preset,
    rules,
  };
}

/** Nothing is hidden, so a view holds all that the rest of the match depends on. */
export function sample(seen: MolkkyView): MolkkyState {
  const { preset, rules, order, turn, game, round, molkkoutSeats: seats, throwingOn = null, lastGame = null } = seen;
  const teams = seen.teams.map(({ name, players, headStart, neverOut }) => ({ name, players, headStart, neverOut }));
  const standings = seen.teams.map(({ score, misses, out, left, thrower, wins, total }) => {
    return { score, misses, out, left, thrower, wins, total };
  });
  const totals = seen.teams.map((team) => team.molkkout);
  const molkkout = seats.length > 0 ? { seats, totals, rounds: seen.molkkoutThrows ?? 1 } : null;
  return { preset, rules, teams, standings, order, turn, game, round, throwingOn, molkkout, lastGame };
}
