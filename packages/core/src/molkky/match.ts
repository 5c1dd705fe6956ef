/** From one game to the next, and to the end of the match. */
import type { Seat } from '../game.ts';
import { beginMolkkout } from './molkkout.ts';
import { endMatch, ranking } from './ranking.ts';
import { present, standingOf, update, type Played } from './state.ts';
import type { MolkkyEvent, MolkkyState } from './types.ts';

/** The winner's score is the target unless another is given, so the last team left counts as having reached it. */
export function endGame(
  before: MolkkyState,
  winner: Seat,
  sofar: readonly MolkkyEvent[],
  winningScore: number = before.rules.target,
): Played {
  const { rules } = before;
  const events = [...sofar, { type: 'gameWon', seat: winner, game: before.game } as const];
  const scores = before.standings.map(({ score }, seat) => (seat === winner ? winningScore : score));
  const standings = before.standings.map((team, seat) =>
    team.left ? team : { ...team, wins: team.wins + Number(seat === winner), total: team.total + scores[seat]! },
  );
  const shown = before.standings.map(({ score, left }) => (left ? null : score));
  const state = update(before, { standings, lastGame: { game: before.game, winner, scores: shown } });
  if (!isDecided(state)) return { ok: true, state: nextGame(state, scores), events };
  const leaders = ranking(state)[0]!;
  return leaders.length > 1 && rules.molkkout ? beginMolkkout(state, leaders, events) : endMatch(state, events);
}

/** A best-of match stops once nobody can catch the leader. */
function isDecided(state: MolkkyState): boolean {
  const gamesLeft = state.rules.games - state.game;
  const [most = 0, next] = present(state)
    .map((seat) => standingOf(state, seat).wins)
    .sort((a, b) => b - a);
  return gamesLeft === 0 || next === undefined || (state.rules.match === 'bestOf' && most > next + gamesLeft);
}

/** Later games start with the lowest score of the last, or by rotation. */
function nextGame(state: MolkkyState, scores: readonly number[]): MolkkyState {
  const rotated = [...state.order.slice(1), state.order[0]!];
  const wanted = state.rules.order === 'rotate' ? rotated : state.order.toSorted((a, b) => scores[a]! - scores[b]!);
  const order = wanted.filter((seat) => !standingOf(state, seat).left);
  const standings = state.standings.map((team, seat) =>
    team.left ? team : { ...team, score: state.teams[seat]!.headStart, misses: 0, out: false },
  );
  return update(state, { standings, order, turn: order[0]!, game: state.game + 1, round: 1 });
}
