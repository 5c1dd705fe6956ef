import type { Random } from '../game.ts';
import { checkKnown, parseFirst, parseSeed } from '../options.ts';
import { isIntegerIn, isObject, isOneOf, range } from '../values.ts';
import { deal, KITS } from './boards.ts';
import { DEVELOPMENTS, NO_CARDS, pileOf } from './cards.ts';
import { geometryOf, NONE } from './geometry.ts';
import { badOption } from './messages.ts';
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
    knights: range(seats.length).fill(0),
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
    owed: range(seats.length).fill(0),
    secrets: Array.from(seats, () => []),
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
  if (!isObject(options)) throw badOption('players', 'core.bad-options.needed', { example: '{ "players": 4 }' });
  checkKnown('Catan', options, OPTIONS);
  const { players, mode = 'full', rules = {} } = options;
  if (!isIntegerIn(players, 2, 6)) throw badOption('players', 'catan.bad-options.players');
  if (mode !== 'full' && mode !== 'tabletop') throw badOption('mode', 'catan.bad-options.mode');

  const seats = range(players);
  const random = parseSeed(options.seed);
  const first = parseFirst(seats, options.first, random);
  const board = parseBoard(options, players, random);
  return { seats, first, mode, board, rules: parseRules(rules, board, players, mode) };
}

function parseBoard(options: Readonly<Record<string, unknown>>, players: number, random: Random): CatanBoard {
  const { board = players > 4 ? 'extended' : 'standard' } = options;
  if (isObject(board)) {
    const idle = ['tokens', 'portResources'].find((option) => options[option] !== undefined);
    if (idle) throw badOption(idle, 'catan.bad-options.named-only');
    return parseOwnBoard(board, players);
  }
  if (!isOneOf(board, BOARD_NAMES)) {
    const choices = BOARD_NAMES.join(', ');
    throw badOption('board', 'catan.bad-options.board', { layout: '{ tiles, ports, robber }', choices });
  }
  const [least, most] = KITS[board].seats;
  if (players < least || players > most) throw badOption('players', 'catan.bad-options.seats', { least, most, board });
  return deal(board, options.tokens, options.portResources, random);
}
