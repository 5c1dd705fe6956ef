import { formationOf } from './pins.ts';
import { standingOf, throwerOf } from './state.ts';
import type { MolkkyState, MolkkyView } from './types.ts';

/** Mölkky has no secrets, so every seat sees the same. */
export function view(state: MolkkyState): MolkkyView {
  const { turn, game, round, order, molkkout, lastGame, preset, rules } = state;
  const teams = state.teams.map((team, seat) => {
    const { score, misses, out, left, wins, total } = standingOf(state, seat);
    const next = { player: throwerOf(state, seat), needs: rules.target - score };
    return { seat, ...team, score, misses, out, left, wins, total, ...next, molkkout: molkkout?.totals[seat] ?? null };
  });
  const phase = turn === null ? 'over' : molkkout ? 'molkkout' : 'game';
  return {
    turn,
    phase,
    game,
    round,
    order,
    teams,
    molkkoutThrows: turn !== null && molkkout ? molkkout.rounds : null,
    formation: formationOf(state),
    ...(turn !== null && lastGame && { lastGame }),
    preset,
    rules,
  };
}
