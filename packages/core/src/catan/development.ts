/** Buying and playing development cards. */
import {
  COSTS,
  DEVELOPMENTS,
  holds,
  kindOf,
  makeCards,
  minus,
  only,
  parsePile,
  plus,
  RESOURCE_NAMES,
  RESOURCES,
  size,
  type Development,
} from './cards.ts';
import { checkHolds, handOver, payBank, takeFromBank } from './hands.ts';
import { refuse } from './messages.ts';
import { reviewAward } from './points.ts';
import { sitesFor } from './sites.ts';
import { confide, emit, type CatanState, type Fields, type Play, type Verdict } from './state.ts';

const PLENTY = 2;

export function buyCard(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  if (size(state.deck) === 0) return refuse('catan.deck-empty');
  const short = checkHolds(state, seat, COSTS.card);
  if (short) return short;
  const kind = kindOf(DEVELOPMENTS, action.card);
  if (!state.deck[kind]) return refuse('catan.bad-draw.card');

  const card = only(kind);
  payBank(state, seat, COSTS.card);
  state.deck = minus(state.deck, card);
  state.developments = state.developments.with(seat, plus(state.developments[seat]!, card));
  state.bought = plus(state.bought, card);
  state.idleTurns = 0;
  confide(play, { type: 'boughtCard', seat, card: DEVELOPMENTS[kind]! }, [seat]);
  return undefined;
}

/** Two, or the one card that the bank has left. */
export function plentyOf({ bank }: CatanState): number {
  return Math.min(PLENTY, size(bank));
}

export function playKnight(play: Play): Verdict {
  const { state, seat } = play;
  const refusal = reveal(play, 'knight');
  if (refusal) return refusal;
  state.knights = state.knights.with(seat, state.knights[seat]! + 1);
  state.phase = 'robber';
  reviewAward(play, 'largestArmy');
  return undefined;
}

export function playRoadBuilding(play: Play): Verdict {
  const { state, geometry } = play;
  const refusal = reveal(play, 'roadBuilding');
  if (refusal) return refusal;
  if (sitesFor(state, geometry, 'road').length === 0) return refuse('catan.nowhere-to-build');
  state.freeRoads = 2;
  state.phase = 'freeRoads';
  return undefined;
}

export function playYearOfPlenty(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const refusal = reveal(play, 'yearOfPlenty');
  if (refusal) return refusal;
  const cards = parsePile(RESOURCES, action.cards);
  if (!cards || size(cards) === 0) return refuse('catan.bad-cards.plenty', { example: '{ "ore": 2 }' });
  // The view tells whether the bank has any two cards. Asking it for more would count its piles, and so the hands.
  if (size(cards) <= PLENTY && !holds(state.bank, cards)) return refuse('catan.bank-empty.cards');
  if (size(cards) !== plentyOf(state)) return refuse('catan.bad-cards.two');
  takeFromBank(state, seat, cards);
  emit(play, { type: 'tookFromBank', seat, cards: makeCards(cards) });
  return undefined;
}

export function playMonopoly(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const refusal = reveal(play, 'monopoly');
  if (refusal) return refusal;
  const kind = kindOf(RESOURCES, action.resource);
  if (kind < 0) return refuse('catan.bad-cards.monopoly', { choices: RESOURCE_NAMES });
  const taken = state.hands.map((hand, other) => (other === seat ? 0 : hand[kind]!));
  for (const [other, count] of taken.entries()) handOver(state, other, seat, only(kind, count));
  emit(play, { type: 'monopolised', seat, resource: RESOURCES[kind]!, taken });
  return undefined;
}

/** One card a turn, and not one bought in it. It never returns to the deck. Playing it ends all bargaining. */
function reveal(play: Play, card: Development): Verdict {
  const { state, seat } = play;
  const kind = kindOf(DEVELOPMENTS, card);
  const held = state.developments[seat]!;
  if (held[kind] === 0) return refuse('catan.no-such-card');
  if (state.played) return refuse('catan.one-card-a-turn');
  if (held[kind] === state.bought[kind]) return refuse('catan.card-too-new');
  state.developments = state.developments.with(seat, minus(held, only(kind)));
  state.played = true;
  state.offers = [];
  emit(play, { type: 'playedCard', seat, card });
  return undefined;
}
