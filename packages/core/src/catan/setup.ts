import type { Random } from '../game.ts';
import { OptionError } from '../option-error.ts';
import { parseFirst, parseSeed } from '../options.ts';
import { isIntegerIn, isObject, isOneOf, unknownKey } from '../values.ts';
import { KITS } from './boards.ts';
import { DEVELOPMENTS, NO_CARDS, pileOf } from './cards.ts';
import { deal } from './deal.ts';
import { geometryOf, NONE } from './geometry.ts';
import type { CatanBoard, CatanOptions } from './options.ts';
import { BOARD_NAMES, parseOwnBoard } from './own-board.ts';
import { noPieces } from './pieces.ts';
import { parseRules } from './rules.ts';
import type { CatanState, Terms } from './state.ts';

const OPTIONS = ['players', 'first', 'seed', 'mode', 'board', 'tokens', 'portResources', 'rules'];

export function setup(options: unknown): CatanState {
  const terms = parseTerms(options);
  const { board, rules, seats } = terms;
  const geometry = geometryOf(board);
  return {
    terms,
    pieces: noPieces(geometry, seats),
    robber: geometry.tileIndex.get(board.robber) ?? NONE,
    hands: Array.from(seats, () => NO_CARDS),
    bank: pileOf(() => rules.bank),
    developments: Array.from(seats, () => NO_CARDS),
    deck: pileOf((kind) => rules.deck[DEVELOPMENTS[kind]!]),
    knights: Array.from(seats, () => 0),
    longestRoad: null,
    largestArmy: null,
    turn: terms.first,
    phase: rules.checks ? 'placeSettlement' : 'roll',
    placed: 0,
    paired: false,
    dice: null,
    bought: NO_CARDS,
    played: false,
    freeRoads: 0,
    owed: Array.from(seats, () => 0),
    secrets: {},
    offers: [],
    offersMade: 0,
    idleTurns: 0,
  };
}

export function complete(options: CatanOptions): CatanOptions {
  const { seats, first, mode, board, rules } = parseTerms(options);
  return { players: seats.length, first, mode, board, rules };
}

export function variant(options: CatanOptions): readonly string[] {
  const { mode, board } = parseTerms(options);
  const { name = 'own layout' } = board;
  return [...(name === 'standard' ? [] : [name]), ...(mode === 'tabletop' ? ['real cards'] : [])];
}

function parseTerms(options: unknown): Terms {
  if (!isObject(options)) throw new OptionError('players', 'is needed, like { "players": 4 }');
  const stray = unknownKey(options, OPTIONS);
  if (stray !== undefined) throw new OptionError(stray, `is not one of Catan's: ${OPTIONS.join(', ')}`);
  const { players, mode = 'full', rules = {} } = options;
  if (!isIntegerIn(players, 2, 6)) throw new OptionError('players', 'must be a number from 2 to 6');
  if (mode !== 'full' && mode !== 'tabletop') throw new OptionError('mode', 'must be "full" or "tabletop"');

  const seats = Array.from({ length: players }, (_, seat) => seat);
  const random = parseSeed(options.seed);
  const first = parseFirst(seats, options.first, random);
  const board = parseBoard(options, players, random);
  return { seats, first, mode, board, rules: parseRules(rules, board, players, mode) };
}

function parseBoard(options: Readonly<Record<string, unknown>>, players: number, random: Random): CatanBoard {
  const { board = players > 4 ? 'extended' : 'standard' } = options;
  if (isObject(board)) {
    const idle = ['tokens', 'portResources'].find((option) => options[option] !== undefined);
    if (idle) throw new OptionError(idle, 'is for a named board, not for your own');
    return parseOwnBoard(board, players);
  }
  if (!isOneOf(board, BOARD_NAMES)) {
    throw new OptionError('board', `must be { tiles, ports, robber }, or one of: ${BOARD_NAMES.join(', ')}`);
  }
  const [least, most] = KITS[board].seats;
  if (players < least || players > most) {
    throw new OptionError('players', `must be from ${least} to ${most} on the ${board} board`);
  }
  return deal(board, options.tokens, options.portResources, random);
}
