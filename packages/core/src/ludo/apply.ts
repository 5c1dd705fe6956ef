/** The referee: checks an action from outside, and plays it if it is legal. */
import type { Random, Refusal, Seat } from '../game.ts';
import type { OptionError } from '../options.ts';
import { rollDie } from '../random.ts';
import { indexIn, isIntegerIn, isObject, isOneOf } from '../values.ts';
import { GARAGE, type Place } from './board.ts';
import { refuse } from './messages.ts';
import { dutyAmong, freeTokens, obstacle, type Duty, type Obstacle } from './moves.ts';
import { parseRules, type LudoRules } from './rules.ts';
import { isCrowded } from './setup.ts';
import { tokensOf, type LudoState } from './state.ts';
import { changeRules, move, roll, type Played } from './turn.ts';
import type { LudoAction, LudoRefusalCode } from './types.ts';

type Outcome = Played | Refusal<LudoRefusalCode>;

export function actions({ turn: seat, roll }: LudoState): readonly LudoAction[] {
  if (seat === null) return [];
  if (roll === null) return [{ type: 'roll', seat }];
  return roll.movable.map((token) => ({ type: 'move', seat, token }));
}

export function resolve(_state: LudoState, action: LudoAction, random: Random): LudoAction {
  if (!isObject(action) || action.type !== 'roll' || action.die !== undefined) return action;
  return { type: 'roll', seat: action.seat, die: rollDie(random) };
}

export function apply(state: LudoState, action: unknown): Outcome {
  if (!isObject(action) || (action.type !== 'roll' && action.type !== 'move' && action.type !== 'setRules')) {
    return refuse('ludo.bad-action');
  }
  const { turn } = state;
  if (turn === null) return refuse('ludo.game-over');
  if (action.seat !== turn && !isOneOf(action.seat, state.terms.seats)) return refuse('ludo.unknown-seat');
  if (action.type === 'setRules') return trySetRules(state, turn, action.rules);
  if (action.seat !== turn) return refuse('ludo.not-your-turn', undefined, { turn });
  return action.type === 'roll' ? tryRoll(state, turn, action.die) : tryMove(state, turn, action.token);
}

function tryRoll(state: LudoState, seat: Seat, die: unknown): Outcome {
  if (state.roll) return refuse('ludo.must-move', { die: state.roll.die });
  if (!isIntegerIn(die, 1, 6)) return refuse('ludo.bad-die');
  return roll(state, seat, die);
}

function tryMove(state: LudoState, seat: Seat, token: unknown): Outcome {
  if (!state.roll) return refuse('ludo.must-roll');
  const { die, movable } = state.roll;
  const own = tokensOf(state, seat);
  if (!isIntegerIn(token, 0, own.length - 1)) return refuse('ludo.bad-token', { most: own.length - 1 });
  const from = own[token]!;
  const listed = from === GARAGE ? indexIn(own, GARAGE) : token;
  if (indexIn(movable, listed) >= 0) return move(state, seat, token, die);
  return refuse(`ludo.${whyNot(state, seat, from, die)}`);
}

/** A token that is not movable has something in its way, or else another has a duty. */
function whyNot(state: LudoState, seat: Seat, from: Place, die: number): Obstacle | Duty {
  const free = freeTokens(state, seat, die);
  return obstacle(state, seat, from, die) ?? (dutyAmong(state, seat, die, free) as { duty: Duty }).duty;
}

function trySetRules(state: LudoState, turn: Seat, changes: unknown): Outcome {
  const { terms, tokens } = state;
  let rules: LudoRules;
  try {
    rules = parseRules(terms.rules, changes);
  } catch (error) {
    const { key, values, option } = error as OptionError;
    return refuse('ludo.bad-rules', { reason: { key, values: { ...values, option: `"${option}"` } } });
  }
  if (rules.tokenCount !== terms.rules.tokenCount) return refuse('ludo.rules-do-not-fit.tokens');
  if (isCrowded({ terms: { ...terms, rules }, tokens })) return refuse('ludo.rules-do-not-fit.crowded');
  return changeRules(state, turn, rules);
}
