/** Reads the options and the starting position, and refuses one that no game could reach. */
import type { Seat } from '../game.ts';
import { checkKnown, parseFirst, parseName, parseSeed } from '../options.ts';
import { hasRepeats, isListIn, isObject, range, unknownKey } from '../values.ts';
import { BOARDS, ENTRY, GARAGE, isAllHome, isOnRing, type LudoBoard, type LudoBoardName, type Place } from './board.ts';
import { badOption } from './messages.ts';
import { isSafeSquare, mayShareLane, standingAt } from './moves.ts';
import { parseRules, PRESETS, type LudoPreset } from './rules.ts';
import { tokensOf, type LudoState, type Position, type Terms } from './state.ts';
import { isAlly, isOver, parseSides, teamsOf } from './teams.ts';
import type { LudoOptions } from './types.ts';

const OPTIONS = ['seats', 'first', 'seed', 'preset', 'board', 'rules', 'teams', 'tokens', 'finished'];

export function setup(options: unknown): LudoState {
  if (!isObject(options)) throw badOption('seats', 'core.bad-options.needed', { example: '{ "seats": [0, 3] }' });
  checkKnown('Ludo', options, OPTIONS);
  const { preset: name = 'embedded', rules: changes = {}, teams = [], finished: placed = [] } = options;

  const preset = parseName('preset', PRESETS, name);
  const { board: boardName = usualBoard(preset, options.seats) } = options;
  const board = BOARDS[parseName('board', BOARDS, boardName)];
  const rules = parseRules(PRESETS[preset].rules, changes);
  const seats = parseSeats(board, options.seats);
  const terms = { preset, board, rules, seats, ...parseSides(board, seats, teams) };

  const { tokens, finished } = parsePosition(terms, options.tokens, placed);
  const playing = seats.filter((seat) => !finished.includes(seat));
  const first = parseFirst(playing, options.first, parseSeed(options.seed));
  return { terms, tokens, finished, turn: isOver(terms, finished) ? null : first, roll: null, run: null };
}

export function complete(options: LudoOptions): LudoOptions {
  const state = setup(options);
  const { terms, turn, finished } = state;
  const { seats, preset, board, rules } = terms;
  const teams = teamsOf(terms);
  return {
    seats,
    ...(turn !== null && { first: turn }),
    preset,
    board: board.name,
    rules,
    ...(teams.length > 0 && { teams }),
    ...(options.tokens && { tokens: Object.fromEntries(seats.map((seat) => [seat, tokensOf(state, seat)])) }),
    ...(finished.length > 0 && { finished }),
  };
}

export function variant(options: LudoOptions): readonly string[] {
  const { preset, hasTeams } = setup(options).terms;
  return [...(preset === 'embedded' ? [] : [preset]), ...(hasTeams ? ['in teams'] : [])];
}

/** Mensch has a board for four on one face, and one for six on the other. */
function usualBoard(preset: LudoPreset, seats: unknown): LudoBoardName {
  const { board } = PRESETS[preset];
  return board === 'mensch' && !isListIn(seats, 0, BOARDS.mensch.seats - 1) ? 'mensch-six' : board;
}

function parseSeats(board: LudoBoard, seats: unknown): readonly Seat[] {
  if (!isListIn(seats, 0, board.seats - 1) || seats.length < 2 || hasRepeats(seats)) {
    throw badOption('seats', 'ludo.bad-options.seats', { most: board.seats, last: board.seats - 1 });
  }
  return seats.toSorted((a, b) => a - b);
}

/** With no `given` position, the tokens start as the rules say. With one, the seats that it leaves out are in the garage. */
function parsePosition(terms: Terms, given: unknown, placed: unknown): Pick<LudoState, 'tokens' | 'finished'> {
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
