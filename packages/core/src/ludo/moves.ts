/** Where a token may go, who stands in its way, and what shelters them. Lanes are private. */
import type { Seat } from '../game.ts';
import { indexIn, subsets } from '../values.ts';
import { ENTRY, GARAGE, hasSharedHome, isMarked, isOnRing, seenBy, stepOf, type Place } from './board.ts';
import { tokensOf, type Position, type Terms } from './state.ts';
import { isAlly } from './teams.ts';

/** Why a token cannot move. */
export type Obstacle = 'needs-six' | 'overshoots' | 'own-token' | 'safe-home' | 'stack' | 'blocked' | 'no-jumping';

/** Why another token must move instead. */
export type Duty = 'must-enter' | 'must-clear' | 'must-capture';

export const SIX = 6;

const TOKEN_SETS = subsets(4);

/** A token enters onto its entry square; any other advances by the die, and back from the end if it may bounce. */
export function destination({ board, rules }: Terms, from: Place, die: number): Place {
  if (from === GARAGE) return ENTRY;
  const to = from + die;
  return rules.bounce && to > board.laneEnd && from < board.laneEnd ? 2 * board.laneEnd - to : to;
}

export function obstacle(position: Position, seat: Seat, from: Place, die: number): Obstacle | undefined {
  if (from === GARAGE && die !== SIX) return 'needs-six';
  const { board, rules } = position.terms;
  const to = destination(position.terms, from, die);
  if (from + die > board.laneEnd && (to > board.laneEnd || to < board.laneStart)) return 'overshoots';
  const landing = isOnRing(board, to) ? onRing(position, seat, to) : inLane(position, seat, from, to);
  const mayPassAll = rules.jumpInLane && rules.stacks !== 'block' && rules.stacks !== 'wall';
  return landing ?? (mayPassAll ? undefined : onTheWay(position, seat, from, to, die));
}

function onRing(position: Position, seat: Seat, to: Place): Obstacle | undefined {
  const { terms } = position;
  const standing = standingAt(position, seat, to);
  if (standing.length === 0) return undefined;
  if (standing.some((token) => isAlly(terms, seat, token.seat))) {
    return terms.rules.stacks === 'none' ? 'own-token' : undefined;
  }
  return isSafeSquare(terms, to) ? undefined : shelterOf(terms, standing);
}

function inLane(position: Position, seat: Seat, from: Place, to: Place): Obstacle | undefined {
  return to !== from && !mayShareLane(position.terms, to) && tokensOf(position, seat).includes(to)
    ? 'own-token'
    : undefined;
}

/** A shared home takes every token. Its lane takes stacks if the ring does, and a lane of cells never. */
export function mayShareLane({ board, rules }: Terms, place: Place): boolean {
  return hasSharedHome(board) && (place === board.home || rules.stacks !== 'none');
}

function onTheWay(position: Position, seat: Seat, from: Place, to: Place, die: number): Obstacle | undefined {
  if (from === GARAGE) return undefined;
  const { board, rules } = position.terms;
  for (let step = 1; step < die; step++) {
    const place = stepOf(from, to, die, step);
    if (isOnRing(board, place)) {
      if (isBlocked(position, seat, place)) return 'blocked';
    } else if (!rules.jumpInLane && place !== from && !(hasSharedHome(board) && place === board.home)) {
      if (tokensOf(position, seat).includes(place)) return 'no-jumping';
    }
  }
  return undefined;
}

function isBlocked(position: Position, seat: Seat, place: Place): boolean {
  const { terms } = position;
  const standing = isSafeSquare(terms, place) ? [] : standingAt(position, seat, place);
  if (standing.length < 2) return false;
  return terms.rules.stacks === 'wall' || (terms.rules.stacks === 'block' && !isAlly(terms, seat, standing[0]!.seat));
}

/** Tokens in the garage are all alike, so only the first is listed. */
export function freeTokens(position: Position, seat: Seat, die: number): readonly number[] {
  const own = tokensOf(position, seat);
  const { board, rules } = position.terms;
  const isPlain = hasPlainMoves(position.terms);
  let free = 0;
  for (let token = 0; token < own.length; token++) {
    const from = own[token]!;
    if (from === GARAGE && (die !== SIX || indexIn(own, GARAGE) !== token)) continue;
    const to = from === GARAGE ? ENTRY : from + die;
    if (to > board.laneEnd && !rules.bounce) continue;
    const isFree = isPlain && to < board.laneStart ? indexIn(own, to) < 0 : !obstacle(position, seat, from, die);
    if (isFree) free |= 1 << token;
  }
  return TOKEN_SETS[free]!;
}

/** With no partners, stacks or safe homes, only a seat's own tokens can be in its way on the ring. */
function hasPlainMoves({ rules, hasTeams }: Terms): boolean {
  return !hasTeams && rules.stacks === 'none' && !rules.safeHome;
}

/** The first duty that some of the free tokens can do, with those tokens. */
export function dutyAmong(
  position: Position,
  seat: Seat,
  die: number,
  free: readonly number[],
): { readonly duty: Duty; readonly tokens: readonly number[] } | undefined {
  const { terms } = position;
  const { mustEnter, mustClear, mustCapture } = terms.rules;
  const own = tokensOf(position, seat);
  const able = (duty: Duty, does: (from: Place) => unknown) => ({
    duty,
    tokens: free.filter((token) => does(own[token]!)),
  });
  return [
    able('must-enter', (from) => mustEnter && from === GARAGE),
    able('must-clear', (from) => mustClear && from === ENTRY && own.includes(GARAGE)),
    able('must-capture', (from) => mustCapture && victimAt(position, seat, destination(terms, from, die))),
  ].find(({ tokens }) => tokens.length > 0);
}

export function movableTokens(position: Position, seat: Seat, die: number): readonly number[] {
  const free = freeTokens(position, seat, die);
  const { mustEnter, mustClear, mustCapture } = position.terms.rules;
  if (free.length < 2 || !(mustEnter || mustClear || mustCapture)) return free;
  return dutyAmong(position, seat, die, free)?.tokens ?? free;
}

/** Nothing is on the ring, and nothing in the lane could move up. */
export function needsSix(position: Position, seat: Seat): boolean {
  const isOut = tokensOf(position, seat).some((place) => isOnRing(position.terms.board, place));
  return !isOut && [1, 2, 3, 4, 5].every((die) => freeTokens(position, seat, die).length === 0);
}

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
