/** Trading with the bank, and between players by offers. */
import type { Seat } from '../game.ts';
import { isOneOf } from '../values.ts';
import { kindOf, makeCards, only, parsePile, RESOURCE_NAMES, RESOURCES, shareKind, size } from './cards.ts';
import { checkHolds, handOver, swapWithBank } from './hands.ts';
import { refuse } from './messages.ts';
import { emit, type CatanState, type Draft, type Fields, type Offer, type Play, type Verdict } from './state.ts';

/** For each seat. It keeps a state small, and a page readable. */
const MOST_OFFERS = 4;

export function tradeWithBank(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const give = kindOf(RESOURCES, action.give);
  const get = kindOf(RESOURCES, action.get);
  if (give < 0 || get < 0) return refuse('catan.bad-cards.bank', { choices: RESOURCE_NAMES });
  if (give === get) return refuse('catan.like-for-like');
  const rate = state.pieces.estates[seat]!.rates[give]!;
  const short = checkHolds(state, seat, only(give, rate));
  if (short) return short;
  if (state.bank[get] === 0) return refuse('catan.bank-empty', { resource: RESOURCES[get]! });

  swapWithBank(state, seat, give, rate, get);
  emit(play, { type: 'tradedWithBank', seat, give: RESOURCES[give]!, rate, get: RESOURCES[get]! });
  return undefined;
}

/** Those who may still take an offer up, or already have. */
export function audienceOf({ terms }: CatanState, { seat, to, declined }: Offer): readonly Seat[] {
  return (to === null ? terms.seats : [to]).filter((other) => other !== seat && !declined.includes(other));
}

export function offerTrade(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  if (state.paired) return refuse('catan.paired-turn');
  const [give, get] = [parsePile(RESOURCES, action.give), parsePile(RESOURCES, action.get)];
  if (!give || !get) return refuse('catan.bad-cards.offer', { example: '{ "wood": 1 }' });
  if (size(give) === 0 || size(get) === 0) return refuse('catan.gift');
  if (shareKind(give, get)) return refuse('catan.like-for-like');

  const countered = find(state, action.counters);
  if (action.counters !== undefined && !countered) return refuse('catan.unknown-offer');
  if (countered && (countered.seat === seat || (countered.to ?? seat) !== seat)) return refuse('catan.not-your-offer');
  const { to = countered?.seat ?? (seat === state.turn ? null : state.turn) } = action;
  if (to !== null && (!isOneOf(to, state.terms.seats) || to === seat)) return refuse('catan.bad-partner');
  if (seat !== state.turn && to !== state.turn) return refuse('catan.bad-partner.off-turn');
  const short = checkHolds(state, seat, give);
  if (short) return short;
  if (state.offers.filter((offer) => offer.seat === seat).length === MOST_OFFERS) {
    return refuse('catan.too-many-offers', { count: MOST_OFFERS });
  }

  if (countered && !countered.declined.includes(seat)) turnDown(state, countered, seat);
  const id = (state.offersMade += 1);
  state.offers = [...state.offers, { id, seat, to, give, get, accepted: [], declined: [] }];
  const counters = countered?.id ?? null;
  emit(play, { type: 'offered', seat, offer: id, to, give: makeCards(give), get: makeCards(get), counters });
  return undefined;
}

export function acceptTrade(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const offer = find(state, action.offer);
  if (!offer) return refuse('catan.unknown-offer');
  if (offer.accepted.includes(seat)) return refuse('catan.already-answered');
  const refusal = checkAsked(state, offer, seat) ?? checkHolds(state, seat, offer.get);
  if (refusal) return refusal;
  if (offer.to === seat) exchange(play, offer, seat);
  else {
    replace(state, offer, { ...offer, accepted: [...offer.accepted, seat] });
    emit(play, { type: 'accepted', seat, offer: offer.id });
  }
  return undefined;
}

/** Also takes back an acceptance that has not been confirmed. */
export function declineTrade(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const offer = find(state, action.offer);
  if (!offer) return refuse('catan.unknown-offer');
  const refusal = checkAsked(state, offer, seat);
  if (refusal) return refusal;
  turnDown(state, offer, seat);
  emit(play, { type: 'declined', seat, offer: offer.id });
  return undefined;
}

export function withdrawTrade(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const offer = find(state, action.offer);
  if (!offer) return refuse('catan.unknown-offer');
  if (offer.seat !== seat) return refuse('catan.not-your-offer.withdraw');
  replace(state, offer);
  emit(play, { type: 'withdrew', seat, offer: offer.id });
  return undefined;
}

export function confirmTrade(play: Play, action: Fields): Verdict {
  const offer = find(play.state, action.offer);
  if (!offer) return refuse('catan.unknown-offer');
  if (offer.seat !== play.seat) return refuse('catan.not-your-offer.confirm');
  if (!isOneOf(action.with, offer.accepted)) return refuse('catan.bad-partner.not-accepted');
  exchange(play, offer, action.with);
  return undefined;
}

/** Both sides still hold their cards, because a promise lapses when its cards move. */
function exchange(play: Play, offer: Offer, partner: Seat): void {
  const { state } = play;
  const { seat, give, get } = offer;
  replace(state, offer);
  handOver(state, seat, partner, give);
  handOver(state, partner, seat, get);
  emit(play, { type: 'traded', seat, with: partner, give: makeCards(give), get: makeCards(get) });
}

function turnDown(state: Draft, offer: Offer, seat: Seat): void {
  const accepted = offer.accepted.filter((other) => other !== seat);
  const rest = { ...offer, accepted, declined: [...offer.declined, seat] };
  replace(state, offer, audienceOf(state, rest).length > 0 ? rest : undefined);
}

function checkAsked(state: CatanState, offer: Offer, seat: Seat): Verdict {
  if (offer.declined.includes(seat)) return refuse('catan.already-answered');
  return audienceOf(state, offer).includes(seat) ? undefined : refuse('catan.not-your-offer');
}

function find({ offers }: CatanState, id: unknown): Offer | undefined {
  return offers.find((offer) => offer.id === id);
}

function replace(state: Draft, offer: Offer, by?: Offer): void {
  state.offers = state.offers.flatMap((other) => (other === offer ? (by ?? []) : other));
}
