/** The rules that can be changed, and their defaults for each size of board. */
import { checkKnown, parseFlag, parseInteger } from '../options.ts';
import { isIntegerIn, isObject } from '../values.ts';
import { DEVELOPMENTS, makeCounts, parsePile } from './cards.ts';
import { geometryOf } from './geometry.ts';
import { badOption } from './messages.ts';
import type { CatanBoard, CatanMode, CatanRules } from './options.ts';

export const PIECES = { road: 15, settlement: 5, city: 4 } as const;
export const AWARD_POINTS = 2;

const SMALL_BOARD = 7;
const LARGE_BOARD = 30;

function defaultsFor({ tiles }: CatanBoard, players: number): CatanRules {
  const large = tiles.length >= LARGE_BOARD || players > 4;
  return {
    // A small board fills up before anyone has ten.
    pointsToWin: tiles.length <= SMALL_BOARD ? Math.max(6, 14 - 2 * players) : 10,
    handLimit: 7,
    friendlyRobber: false,
    bank: large ? 24 : 19,
    deck: makeCounts(DEVELOPMENTS, large ? [20, 5, 3, 3, 3] : [14, 5, 2, 2, 2]),
    pairedTurns: players > 4,
    checks: true,
  };
}

export function parseRules(changes: unknown, board: CatanBoard, players: number, mode: CatanMode): CatanRules {
  const defaults = defaultsFor(board, players);
  if (!isObject(changes)) throw badOption('rules', 'core.bad-options.object', { example: '{ "pointsToWin": 12 }' });
  checkKnown('Catan', changes, Object.keys(defaults), 'rules.');

  const given = (rule: keyof CatanRules) => (changes[rule] === undefined ? defaults[rule] : changes[rule]);
  const count = (rule: keyof CatanRules, least: number, most: number) =>
    parseInteger(`rules.${rule}`, given(rule), least, most);
  const flag = (rule: keyof CatanRules) => parseFlag(`rules.${rule}`, given(rule));

  const deck = parseDeck(given('deck'));
  const [pointsToWin, most] = [given('pointsToWin'), mostPoints(board, players, deck)];
  if (!isIntegerIn(pointsToWin, 3, most)) throw badOption('rules.pointsToWin', 'catan.bad-options.points', { most });
  const rules = {
    pointsToWin,
    handLimit: count('handLimit', 1, 999),
    friendlyRobber: flag('friendlyRobber'),
    bank: count('bank', 5, 99),
    deck,
    pairedTurns: flag('pairedTurns'),
    checks: flag('checks'),
  };
  if (rules.pairedTurns && players < 5) throw badOption('rules.pairedTurns', 'catan.bad-options.paired-turns');
  if (!rules.checks && mode === 'full') throw badOption('rules.checks', 'catan.bad-options.checks');
  return rules;
}

function parseDeck(deck: unknown): CatanRules['deck'] {
  const pile = parsePile(DEVELOPMENTS, deck);
  if (pile) return makeCounts(DEVELOPMENTS, pile);
  throw badOption('rules.deck', 'catan.bad-options.deck', { choices: DEVELOPMENTS.join(', ') });
}

/** For a player who gets everything, while each of the others keeps one settlement. */
function mostPoints(board: CatanBoard, players: number, deck: CatanRules['deck']): number {
  const sites = Math.floor(geometryOf(board).corners.length / 2) - (players - 1);
  const buildings = Math.min(sites, PIECES.settlement + PIECES.city);
  const awards = deck.knight >= 3 ? 2 : 1;
  return buildings + Math.min(buildings, PIECES.city) + awards * AWARD_POINTS + deck.victoryPoint;
}
