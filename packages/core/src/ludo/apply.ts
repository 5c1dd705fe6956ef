/** The referee: checks an action from outside, and plays it if it is legal. */
import { refuse, type Random, type Refusal, type Seat } from '../game.ts';
import { rollDie } from '../random.ts';
import { indexIn, isIntegerIn, isObject, isOneOf } from '../values.ts';
import { GARAGE, type Place } from './board.ts';
import { dutyAmong, freeTokens, obstacle } from './moves.ts';
import { isCrowded } from './position.ts';
import { parseRules } from './rules.ts';
import { tokensOf, type LudoState } from './state.ts';
import { changeRules, move, roll, type Played } from './turn.ts';
import type { Duty, LudoAction, LudoRefusalCode, Obstacle } from './types.ts';

type Outcome = Played | Refusal<LudoRefusalCode>;

const REASONS: Readonly<Record<Obstacle | Duty, string>> = {
  'needs-six': 'A token needs a six to leave the garage.',
  overshoots: 'That token would overshoot the end of its lane.',
  'own-token': "That token would land on one of your own, or a partner's.",
  'safe-home': 'That token would land on an opponent who is safe on their entry square.',
  stack: 'That token would land on a stack, which cannot be captured.',
  blocked: 'That token cannot pass the stack ahead of it.',
  'no-jumping': 'That token cannot jump over another in the lane.',
  'must-enter': 'A six must bring a token out.',
  'must-clear': 'Clear your entry square first: tokens are waiting.',
  'must-capture': 'Another token can capture, and must.',
};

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
    return refuse('bad-action', 'A Ludo action has the type "roll", "move" or "setRules".');
  }
  const { turn } = state;
  if (turn === null) return refuse('game-over', 'The game is over.');
  if (action.seat !== turn && !isOneOf(action.seat, state.terms.seats)) {
    return refuse('unknown-seat', 'That seat is not in this game.');
  }
  if (action.type === 'setRules') return trySetRules(state, turn, action.rules);
  if (action.seat !== turn) return refuse('not-your-turn', 'It is not your turn.', { turn });
  return action.type === 'roll' ? tryRoll(state, turn, action.die) : tryMove(state, turn, action.token);
}

function tryRoll(state: LudoState, seat: Seat, die: unknown): Outcome {
  if (state.roll) return refuse('must-move', `Move a token first: you rolled a ${state.roll.die}.`);
  if (!isIntegerIn(die, 1, 6)) return refuse('bad-die', 'A roll needs a die from 1 to 6.');
  return roll(state, seat, die);
}

function tryMove(state: LudoState, seat: Seat, token: unknown): Outcome {
  if (!state.roll) return refuse('must-roll', 'Roll the die first.');
  const { die, movable } = state.roll;
  const own = tokensOf(state, seat);
  if (!isIntegerIn(token, 0, own.length - 1)) {
    return refuse('bad-token', `A move needs a token from 0 to ${own.length - 1}.`);
  }
  const from = own[token]!;
  const listed = from === GARAGE ? indexIn(own, GARAGE) : token;
  if (indexIn(movable, listed) >= 0) return move(state, seat, token, die);
  const reason = whyNot(state, seat, from, die);
  return refuse(reason, REASONS[reason]);
}

/** A token that is not movable has something in its way, or else another has a duty. */
function whyNot(state: LudoState, seat: Seat, from: Place, die: number): Obstacle | Duty {
  const free = freeTokens(state, seat, die);
  return obstacle(state, seat, from, die) ?? (dutyAmong(state, seat, die, free) as { duty: Duty }).duty;
}

function trySetRules(state: LudoState, turn: Seat, changes: unknown): Outcome {
  const { terms, tokens } = state;
  const rules = parseRules(terms.rules, changes);
  if ('problem' in rules) return refuse('bad-rules', `"${rules.rule}" ${rules.problem}.`);
  if (rules.tokenCount !== terms.rules.tokenCount) {
    return refuse('rules-do-not-fit', 'The number of tokens cannot change once a game has begun.');
  }
  if (isCrowded({ terms: { ...terms, rules }, tokens })) {
    return refuse('rules-do-not-fit', 'Some tokens share a square, which those rules forbid. Wait until they part.');
  }
  return changeRules(state, turn, rules);
}
