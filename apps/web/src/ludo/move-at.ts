import type { LudoMove, LudoView } from '@tablelit/core';
import { tokenPoint, type Point } from './geometry.ts';

/** A token is smaller than a fingertip, so a tap this near picks the nearest. */
const REACH = 70;

/** The move that a tap on the board means: that of the player's nearest token, or the one move that lands nearer still. */
export function moveAt({ board, moves, players, turn }: LudoView, tap: Point): LudoMove | undefined {
  const { seat = 0, tokens = [] } = players.find((player) => player.seat === turn) ?? {};
  const target = (token: number, place: number, move: LudoMove | undefined) => {
    const { x, y } = tokenPoint(board, seat, token, place);
    return { move, gap: Math.hypot(x - tap.x, y - tap.y) };
  };
  // The view tells a move once for all the tokens that share its place. A token that cannot move means none.
  const starts = tokens.map((place, token) =>
    target(
      token,
      place,
      moves.find(({ from }) => from === place),
    ),
  );
  const landings = moves.map((move) =>
    target(move.token, move.to, moves.some((other) => other !== move && other.to === move.to) ? undefined : move),
  );
  // The sort is stable, so a token comes before a landing on its square.
  const [nearest] = [...starts, ...landings].sort((a, b) => a.gap - b.gap);
  return nearest && nearest.gap < REACH ? nearest.move : undefined;
}
