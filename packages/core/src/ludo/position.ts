/** Reads a starting position, and refuses one that no game could reach. */
import type { Seat } from '../game.ts';
import { hasRepeats, isListIn, isObject, range, unknownKey } from '../values.ts';
import { ENTRY, GARAGE, isAllHome, isOnRing, type Place } from './board.ts';
import { badOption } from './messages.ts';
import { mayShareLane } from './moves.ts';
import { isSafeSquare, standingAt } from './squares.ts';
import { tokensOf, type LudoState, type Position, type Terms } from './state.ts';
import { isAlly } from './teams.ts';

/** With no `given` position, the tokens start as the rules say. With one, the seats that it leaves out are in the garage. */
export function parsePosition(terms: Terms, given: unknown, placed: unknown): Pick<LudoState, 'tokens' | 'finished'> {
  const { board, seats, rules } = terms;
  if (!isListIn(placed, 0, board.seats - 1) || hasRepeats(placed) || placed.some((seat) => !seats.includes(seat))) {
    throw badOption('finished', 'ludo.bad-options.finished');
  }
  if (given !== undefined && !isObject(given)) {
    throw badOption('tokens', 'ludo.bad-options.tokens', { example: '{ "0": [-1, -1, 5, 61] }' });
  }
  const stray = unknownKey(given ?? {}, seats.map(String));
  if (stray !== undefined) throw badOption(`tokens.${stray}`, 'ludo.bad-options.tokens-seat');

  const usualPlace = (seat: Seat, token: number) => {
    if (placed.includes(seat)) return Math.max(board.home, board.laneEnd - token);
    return rules.startOut && token === 0 && !given ? ENTRY : GARAGE;
  };
  const tokens = Array.from(range(board.seats), (seat) => {
    if (!seats.includes(seat)) return [];
    if (given?.[seat] !== undefined) return parsePlaces(terms, seat, given[seat]);
    return Array.from(range(rules.tokenCount), (token) => usualPlace(seat, token));
  });
  if (given && isCrowded({ terms, tokens })) throw badOption('tokens', 'ludo.bad-options.crowded');

  const home = seats.filter((seat) => isAllHome(board, tokens[seat]!));
  if (home.length === seats.length) throw badOption('tokens', 'ludo.bad-options.all-home');
  return { tokens, finished: finishingOrder(home, placed) };
}

/** Whether any tokens share a square that the rules would not let them. */
export function isCrowded(position: Position): boolean {
  const { terms } = position;
  const clashes = (seat: Seat, place: Place) =>
    standingAt(position, seat, place).some(({ seat: other }) =>
      isAlly(terms, seat, other) ? other !== seat && terms.rules.stacks === 'none' : !isSafeSquare(terms, place),
    );
  return terms.seats.some((seat) => {
    const own = tokensOf(position, seat);
    return isPiled(terms, own) || own.some((place) => isOnRing(terms.board, place) && clashes(seat, place));
  });
}

function isPiled(terms: Terms, own: readonly Place[]): boolean {
  const mayShare = (place: Place) =>
    isOnRing(terms.board, place) ? terms.rules.stacks !== 'none' : place === GARAGE || mayShareLane(terms, place);
  return hasRepeats(own.filter((place) => !mayShare(place)));
}

function parsePlaces(terms: Terms, seat: Seat, places: unknown): readonly Place[] {
  const { board, rules } = terms;
  if (!isListIn(places, GARAGE, board.laneEnd) || places.length !== rules.tokenCount) {
    throw badOption(`tokens.${seat}`, 'ludo.bad-options.places', {
      count: rules.tokenCount,
      least: GARAGE,
      most: board.laneEnd,
    });
  }
  if (isPiled(terms, places)) throw badOption(`tokens.${seat}`, 'ludo.bad-options.piled');
  return [...places];
}

/** One seat that is home but not listed can only be next. Of two, the order would be a guess. */
function finishingOrder(home: readonly Seat[], placed: readonly Seat[]): readonly Seat[] {
  const early = placed.find((seat) => !home.includes(seat));
  if (early !== undefined) throw badOption('finished', 'ludo.bad-options.not-home', { seat: early });
  const unlisted = home.filter((seat) => !placed.includes(seat));
  if (unlisted.length > 1) throw badOption('finished', 'ludo.bad-options.order', { seats: unlisted.map(String) });
  return [...placed, ...unlisted];
}
