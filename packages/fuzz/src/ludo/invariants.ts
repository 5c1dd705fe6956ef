/** These read the state itself: building a view at every step would halve the fuzzer's speed. */
import type { LudoState, LudoTypes } from '@tablelit/core/ludo';
import { whenChanged } from '../subject-tools.ts';
import type { Invariants } from '../subject.ts';
import { GARAGE } from './options.ts';

/** The square of the ring that a seat reaches at a place, counted from seat 0's entry. */
export function squareOf({ terms: { board } }: LudoState, seat: number, place: number): number | undefined {
  return place === GARAGE || place >= board.laneStart ? undefined : (place + seat * board.sector) % board.ring;
}

export function isSafe({ terms: { board, rules } }: LudoState, square: number): boolean {
  return rules.safeSquares && [0, board.sector - 5].includes(square % board.sector);
}

export function areAllies({ terms: { sides, rules } }: LudoState, seat: number, other: number): boolean {
  return seat === other || (sides[seat] === sides[other] && !rules.capturePartners);
}

function sharesRingFairly(state: LudoState): boolean {
  const holders: number[] = [];
  const squares: number[] = [];
  for (const seat of state.terms.seats) {
    for (const place of state.tokens[seat] ?? []) {
      const square = squareOf(state, seat, place);
      if (square === undefined) continue;
      for (let index = 0; index < squares.length; index++) {
        if (squares[index] !== square) continue;
        const isAlly = areAllies(state, seat, holders[index] as number);
        if (isAlly ? state.terms.rules.stacks === 'none' : !isSafe(state, square)) return false;
      }
      holders.push(seat);
      squares.push(square);
    }
  }
  return true;
}

const ofTokens = (holds: (state: LudoState) => boolean) => whenChanged(({ tokens }) => tokens, holds);

export const invariants: Invariants<LudoTypes> = {
  'Every seat keeps its tokens, each on a place of the board': ofTokens(({ terms: { seats, board, rules }, tokens }) =>
    seats.every(
      (seat) =>
        tokens[seat]?.length === rules.tokenCount &&
        tokens[seat].every((place) => Number.isInteger(place) && place >= GARAGE && place <= board.laneEnd),
    ),
  ),

  'Tokens share a square of the ring only as a stack, or where it is safe': ofTokens(sharesRingFairly),

  'A lane of cells never holds a stack': ofTokens(
    ({ terms: { board }, tokens }) =>
      board.home === board.laneEnd ||
      tokens.every((own) => own.every((place, token) => place < board.laneStart || own.indexOf(place) === token)),
  ),

  'A seat has finished exactly when its tokens are home': ({ terms: { seats, board }, tokens, finished }) =>
    seats.every((seat) => finished.includes(seat) === tokens[seat]?.every((place) => place >= board.home)),

  'The turn is with a seat that is playing, while two sides are'({ terms: { seats, sides }, finished, turn }) {
    const playing = seats.filter((seat) => !finished.includes(seat));
    const isContested = playing.some((seat) => sides[seat] !== sides[playing[0] as number]);
    return turn === null ? !isContested : isContested && playing.includes(turn);
  },

  'Only a six can move a token that is in the garage': ({ roll, tokens, turn }) =>
    roll === null || roll.die === 6 || roll.movable.every((token) => tokens[turn ?? 0]?.[token] !== GARAGE),
};
