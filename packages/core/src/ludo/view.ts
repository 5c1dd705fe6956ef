import type { Result, Seat } from '../game.ts';
import { range } from '../values.ts';
import { isMarked, pathOf } from './board.ts';
import { destination, victimAt } from './moves.ts';
import { tokensOf, type LudoState } from './state.ts';
import { everySide, placedSides, teamsOf } from './teams.ts';
import type { LudoMove, LudoView } from './types.ts';

/** Ludo has no secrets, so every seat sees the same. */
export function view(state: LudoState): LudoView {
  const { terms, turn, roll, run } = state;
  const { preset, board, rules } = terms;
  const order = placed(state);
  return {
    turn,
    phase: turn === null ? 'over' : roll ? 'move' : 'roll',
    die: roll?.die ?? null,
    moves: turn !== null && roll ? describeMoves(state, turn, roll.die, roll.movable) : [],
    sixes: run?.sixes ?? 0,
    tries: run?.tries ?? 0,
    players: terms.seats.map((seat) => ({
      seat,
      tokens: tokensOf(state, seat),
      place: order.findIndex((side) => side.includes(seat)) + 1 || null,
    })),
    teams: teamsOf(terms),
    safeSquares: rules.safeSquares ? range(board.ring).filter((square) => isMarked(board, square)) : [],
    preset,
    board,
    rules,
  };
}

export function result(state: LudoState): Result | undefined {
  return state.turn === null ? { ranking: placed(state) } : undefined;
}

/** The side that is left when the game ends comes last. */
function placed({ terms, turn, finished }: LudoState): readonly (readonly Seat[])[] {
  const home = placedSides(terms, finished);
  if (turn !== null) return home;
  return [...home, ...everySide(terms).filter((side) => side.some((seat) => !finished.includes(seat)))];
}

/** The tokens of a stack make the same move, so it is listed once. */
function describeMoves(state: LudoState, seat: Seat, die: number, movable: readonly number[]): readonly LudoMove[] {
  const own = tokensOf(state, seat);
  return movable
    .filter((token) => own.indexOf(own[token]!) === token)
    .map((token) => {
      const from = own[token]!;
      const to = destination(state.terms, from, die);
      const victim = victimAt(state, seat, to);
      return { token, from, to, path: pathOf({ from, to, die }), captures: victim ? [victim.seat] : [] };
    });
}
