/** Who stands on a square of the ring, and what shelters them. Lanes are private. */
import type { Seat } from '../game.ts';
import { indexIn } from '../values.ts';
import { ENTRY, isMarked, isOnRing, seenBy, type Place } from './board.ts';
import { type Position, type Terms } from './state.ts';
import { isAlly } from './teams.ts';

export interface Standing {
  readonly seat: Seat;
  readonly token: number;
  readonly place: Place;
}

const NOBODY: readonly Standing[] = [];

/** Every token on the square that a seat reaches at some place on the ring. */
export function standingAt({ terms, tokens }: Position, seat: Seat, place: Place): readonly Standing[] {
  const { board, seats } = terms;
  let found = NOBODY;
  for (let index = 0; index < seats.length; index++) {
    const other = seats[index]!;
    const theirs = seenBy(board, other, seat, place);
    if (!isOnRing(board, theirs)) continue;
    const places = tokens[other]!;
    for (let token = 0; token < places.length; token++) {
      if (places[token] === theirs) found = [...found, { seat: other, token, place: theirs }];
    }
  }
  return found;
}

export function isSafeSquare({ board, rules }: Terms, place: Place): boolean {
  return rules.safeSquares && isMarked(board, place);
}

/** Why the tokens on a square that is not safe cannot be landed on by an opponent. */
export function shelterOf({ rules }: Terms, standing: readonly Standing[]): 'stack' | 'safe-home' | undefined {
  if (standing.length > 1) return 'stack';
  return rules.safeHome && standing[0]?.place === ENTRY ? 'safe-home' : undefined;
}

/** Whom a legal landing captures. Only a token that stands alone ever is. */
export function victimAt({ terms, tokens }: Position, seat: Seat, place: Place): Standing | undefined {
  const { board, seats } = terms;
  if (!isOnRing(board, place) || isSafeSquare(terms, place)) return undefined;
  for (let index = 0; index < seats.length; index++) {
    const other = seats[index]!;
    if (other === seat) continue;
    const theirs = seenBy(board, other, seat, place);
    const token = indexIn(tokens[other]!, theirs);
    if (token < 0 || !isOnRing(board, theirs)) continue;
    return isAlly(terms, seat, other) ? undefined : { seat: other, token, place: theirs };
  }
  return undefined;
}
