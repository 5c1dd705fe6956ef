import { ludo, type LudoAction, type LudoTypes } from '@tablelit/core/ludo';
import fc from 'fast-check';
import { between, codesOf } from '../subject-tools.ts';
import type { FullSubject } from '../subject.ts';
import { invariants } from './invariants.ts';
import { everyRule, freshGames, GARAGE, ludoPositions } from './options.ts';
import { rules } from './rules.ts';

const seat = between(-1, 6);
const actions = fc.oneof(
  fc.tuple(seat, between(0, 7)).map(([seat, die]): LudoAction => ({ type: 'roll', seat, die })),
  fc.tuple(seat, between(-1, 4)).map(([seat, token]): LudoAction => ({ type: 'move', seat, token })),
  fc.tuple(seat, everyRule).map(([seat, rules]): LudoAction => ({ type: 'setRules', seat, rules })),
);

export const ludoSubject: FullSubject<LudoTypes> = {
  game: ludo,
  options: fc.oneof(freshGames, ludoPositions),
  actions,
  invariants,
  rules,
  refusals: codesOf(ludo),
  weights: { setRules: 0.1 },
  aim({ terms: { rules }, roll }, action, random) {
    if (roll && random() < 0.7)
      return { type: 'move', seat: action.seat, token: Math.floor(random() * rules.tokenCount) };
    return action.type === 'setRules'
      ? { ...action, rules: { ...action.rules, tokenCount: rules.tokenCount } }
      : action;
  },
  mayGoUnlisted(state, action) {
    const { turn, moves, players } = ludo.view(state);
    const player = players.find((candidate) => candidate.seat === action.seat);
    if (action.type === 'setRules') return turn !== null && player !== undefined;
    const entering = action.type === 'move' && action.seat === turn && player?.tokens[action.token] === GARAGE;
    return entering && moves.some((move) => move.from === GARAGE);
  },
};
