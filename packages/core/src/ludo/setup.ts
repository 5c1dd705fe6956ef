import type { Seat } from '../game.ts';
import { checkKnown, parseFirst, parseName, parseSeed } from '../options.ts';
import { hasRepeats, isListIn, isObject } from '../values.ts';
import { BOARDS, type LudoBoard, type LudoBoardName } from './board.ts';
import { badOption } from './messages.ts';
import { parsePosition } from './position.ts';
import { parseRules, PRESETS, type LudoPreset } from './rules.ts';
import { tokensOf, type LudoState } from './state.ts';
import { isOver, parseSides, teamsOf } from './teams.ts';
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
  if ('key' in rules) throw badOption(rules.rule, rules.key, rules.values);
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
