import type { Random } from '../game.ts';
import { rollDie } from '../random.ts';
import { isObject, isOneOf } from '../values.ts';
import { DEVELOPMENTS, draw, RESOURCES } from './cards.ts';
import type { CatanState } from './state.ts';
import type { CatanAction } from './types.ts';

/** An action with nothing to draw from comes back as it is, for `apply` to refuse. */
export function resolve(state: CatanState, action: CatanAction, random: Random): CatanAction {
  if (!isObject(action)) return action;
  const { seat } = action;
  if (action.type === 'roll' && action.dice === undefined) {
    return { type: 'roll', seat, dice: [rollDie(random), rollDie(random)] };
  }
  if (action.type === 'buyCard' && action.card === undefined) {
    const card = DEVELOPMENTS[draw(state.deck, random())];
    return card ? { type: 'buyCard', seat, card } : action;
  }
  if (action.type === 'moveRobber' && action.stolen === undefined && isOneOf(action.victim, state.terms.seats)) {
    const stolen = RESOURCES[draw(state.hands[action.victim]!, random())];
    return stolen ? { type: 'moveRobber', seat, to: action.to, victim: action.victim, stolen } : action;
  }
  return action;
}
