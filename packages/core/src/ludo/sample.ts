/** The state behind a view. */
import type { Random, Seat } from '../game.ts';
import { pick } from '../random.ts';
import { range } from '../values.ts';
import { GARAGE, isAllHome } from './board.ts';
import { movableTokens } from './moves.ts';
import { tokensOf, type LudoState, type Position, type Run } from './state.ts';
import { parseSides } from './teams.ts';
import type { LudoView } from './types.ts';

export function sample(view: LudoView, _seat: Seat | undefined, random: Random): LudoState {
  const { preset, board, rules, players, teams, turn, die } = view;
  const seats = players.map(({ seat }) => seat);
  const terms = { preset, board, rules, seats, ...parseSides(board, seats, teams) };
  const tokens = Array.from(range(board.seats), (seat) => players.find((one) => one.seat === seat)?.tokens ?? []);
  // A seat that waits for its partner has no place yet, and comes after all that have one.
  const finished = players
    .filter((player) => isAllHome(board, player.tokens))
    .sort((a, b) => (a.place ?? seats.length) - (b.place ?? seats.length))
    .map(({ seat }) => seat);
  if (turn === null) return { terms, tokens, finished, turn, roll: null, run: null };
  const position = { terms, tokens };
  const roll = die === null ? null : { die, movable: movableTokens(position, turn, die) };
  return { terms, tokens, finished, turn, roll, run: runOf(view, position, turn, random) };
}

/**
 * A view does not tell which moves this turn has had, and only a third six asks. So any token that is out may have
 * moved last, and there is no earlier move to undo.
 */
function runOf({ sixes, tries }: LudoView, position: Position, seat: Seat, random: Random): Run | null {
  if (sixes + tries === 0) return null;
  const out = tokensOf(position, seat).flatMap((place, token) => (place === GARAGE ? [] : token));
  const lastMoved = sixes > 0 && out.length > 0 ? pick(out, random) : null;
  return { sixes, tries, lastMoved, start: position.tokens };
}
