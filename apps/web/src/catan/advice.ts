/** A bot's choice, as advice to a person. */
import { catanWords, type NameOf } from '@tablelit/controls';
import { catanResources, type CatanAction, type CatanCards, type CatanResource } from '@tablelit/core';
import type { CatanView, Phrase } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { termsOf } from './words.ts';

const { describeCards, describeCount, describePlace, resourceName } = catanWords;

export function advise(action: CatanAction, view: CatanView, name: NameOf, rest: readonly CatanAction[]): Phrase {
  switch (action.type) {
    case 'buildRoad':
    case 'buildSettlement':
    case 'buildCity':
      return phrase('catan.advice.build', { type: action.type, place: describePlace(view.board, action.at) });
    case 'moveRobber': {
      const place = describePlace(view.board, action.to);
      if (action.victim === undefined) return phrase('catan.advice.robber', { place });
      return phrase('catan.advice.rob', { place, victim: name(action.victim) });
    }
    case 'roll':
      return phrase('catan.advice.roll');
    case 'discard':
      return phrase('catan.advice.discard', { cards: describeCards(discardedBy([action, ...rest])) });
    case 'buyCard':
      return phrase('catan.advice.buy');
    case 'playKnight':
      return phrase('catan.advice.knight');
    case 'playRoadBuilding':
      return phrase('catan.advice.roads');
    case 'playYearOfPlenty':
      return phrase('catan.advice.plenty', { cards: describeCards(action.cards) });
    case 'playMonopoly':
      return phrase('catan.advice.monopoly', { resource: resourceName(action.resource) });
    case 'tradeWithBank':
      return phrase('catan.advice.bank', { give: resourceName(action.give), get: describeCount(action.get, 1) });
    case 'offerTrade':
      if (action.to === undefined) return phrase('catan.advice.offer-all', termsOf(action));
      return phrase('catan.advice.offer', { name: name(action.to), ...termsOf(action) });
    case 'acceptTrade':
    case 'declineTrade':
    case 'withdrawTrade': {
      const offer = view.offers.find(({ id }) => id === action.offer) ?? { give: {}, get: {} };
      return phrase('catan.advice.answer', { type: action.type, ...termsOf(offer) });
    }
    case 'confirmTrade':
      return phrase('catan.advice.trade', { name: name(action.with) });
    case 'endTurn':
      return phrase('catan.advice.end');
    default:
      return phrase('catan.advice.match');
  }
}

function discardedBy(actions: readonly CatanAction[]): CatanCards {
  const count = (resource: CatanResource) =>
    actions.reduce((total, action) => total + (action.type === 'discard' ? (action.cards[resource] ?? 0) : 0), 0);
  return Object.fromEntries(catanResources.filter(count).map((resource) => [resource, count(resource)]));
}
