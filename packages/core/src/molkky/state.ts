import type { Applied, Seat } from '../game.ts';
import type { Consequence, MolkkyEvent, MolkkyState, MolkkyTeam, Standing, Threw, Throw } from './types.ts';

export type Played = Applied<MolkkyState, MolkkyEvent>;

/** Lists every field, because spreading a state is several times slower on Node 20. */
export function update(state: MolkkyState, changes: Partial<Omit<MolkkyState, 'preset' | 'rules'>>): MolkkyState {
  return {
    preset: state.preset,
    rules: state.rules,
    teams: changes.teams ?? state.teams,
    standings: changes.standings ?? state.standings,
    order: changes.order ?? state.order,
    turn: changes.turn === undefined ? state.turn : changes.turn,
    game: changes.game ?? state.game,
    round: changes.round ?? state.round,
    throwingOn: changes.throwingOn === undefined ? state.throwingOn : changes.throwingOn,
    molkkout: changes.molkkout ?? state.molkkout,
    lastGame: changes.lastGame === undefined ? state.lastGame : changes.lastGame,
  };
}

/** No team joins or leaves a practice, so a match is one from start to end, or never. */
export function isPractice(state: MolkkyState): boolean {
  return state.teams.length === 1;
}

export function standingOf(state: MolkkyState, seat: Seat): Standing {
  return state.standings[seat]!;
}

export function withStanding(
  state: MolkkyState,
  seat: Seat,
  changes: Partial<Omit<Standing, 'wins' | 'total'>>,
): MolkkyState {
  const before = standingOf(state, seat);
  const {
    score = before.score,
    misses = before.misses,
    out = before.out,
    left = before.left,
    thrower = before.thrower,
  } = changes;
  const standings = state.standings.slice();
  standings[seat] = { score, misses, out, left, thrower, wins: before.wins, total: before.total };
  return update(state, { standings });
}

export function newcomer({ headStart }: Required<MolkkyTeam>): Standing {
  return { score: headStart, misses: 0, out: false, left: false, thrower: 0, wins: 0, total: 0 };
}

export function throwerOf(state: MolkkyState, seat: Seat): string | null {
  return state.teams[seat]!.players[standingOf(state, seat).thrower] ?? null;
}

/** The event of a throw that is made in this state. */
export function threwIn(state: MolkkyState, seat: Seat, thrown: Throw, score: number, consequence: Consequence): Threw {
  const { points, pins, foul } = thrown;
  const player = throwerOf(state, seat);
  const game = state.molkkout ? null : state.game;
  return { type: 'threw', seat, player, points, pins, foul, score, consequence, game, round: state.round };
}

export function nextThrower(state: MolkkyState, seat: Seat): number {
  return (standingOf(state, seat).thrower + 1) % Math.max(1, state.teams[seat]!.players.length);
}

/** The teams that have not left the match. */
export function present(state: MolkkyState): readonly Seat[] {
  return state.order.filter((seat) => !standingOf(state, seat).left);
}
