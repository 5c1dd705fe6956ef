/** Trading with the bank, and between players by offers. */
import { refuse, type Seat } from '../game.ts';
import { isOneOf } from '../values.ts';
import { kindOf, makeCards, only, parsePile, RESOURCES, shareKind, size } from './cards.ts';
import { checkHolds, handOver, payBank, takeFromBank } from './hands.ts';
import type { CatanState, Draft, Fields, Offer, Play, Verdict } from './state.ts';

/** For each seat. It keeps a state small, and a page readable. */
const MOST_OFFERS = 4;

const likeForLike = () => refuse('like-for-like', 'A trade cannot have the same resource on both sides.');
const closed = () => refuse('unknown-offer', 'That offer is not open.');

export function tradeWithBank({ state, seat, events }: Play, action: Fields): Verdict {
  const [give, get] = [kindOf(RESOURCES, action.give), kindOf(RESOURCES, action.get)];
  if (give < 0 || get < 0) return refuse('bad-cards', `"give" and "get" must each be one of: ${RESOURCES.join(', ')}.`);
  if (give === get) return likeForLike();
  const rate = state.pieces.estates[seat]!.rates[give]!;
  const short = checkHolds(state, seat, only(give, rate));
  if (short) return short;
  if (state.bank[get] === 0) return refuse('bank-empty', `The bank has no ${RESOURCES[get]!} left.`);

  payBank(state, seat, only(give, rate));
  takeFromBank(state, seat, only(get));
  events.push({ type: 'tradedWithBank', seat, give: RESOURCES[give]!, rate, get: RESOURCES[get]! });
  return undefined;
}

/** Those who may still take an offer up, or already have. */
export function audienceOf({ terms }: CatanState, { seat, to, declined }: Offer): readonly Seat[] {
  return (to === null ? terms.seats : [to]).filter((other) => other !== seat && !declined.includes(other));
}

export function offerTrade({ state, seat, events }: Play, action: Fields): Verdict {
  if (state.paired) return refuse('paired-turn', 'In a paired turn there is trading only with the bank.');
  const [give, get] = [parsePile(RESOURCES, action.give), parsePile(RESOURCES, action.get)];
  if (!give || !get)
    return refuse('bad-cards', 'An offer needs cards to "give" and to "get": counts up to 99, like { "wood": 1 }.');
  if (size(give) === 0 || size(get) === 0) return refuse('gift', 'No gifts: each side must give at least one card.');
  if (shareKind(give, get)) return likeForLike();

  const countered = find(state, action.counters);
  if (action.counters !== undefined && !countered) return closed();
  if (countered && (countered.seat === seat || (countered.to ?? seat) !== seat)) return notForYou();
  const { to = countered?.seat ?? (seat === state.turn ? null : state.turn) } = action;
  if (to !== null && (!isOneOf(to, state.terms.seats) || to === seat)) {
    return refuse('bad-partner', 'An offer goes to another player, or to everyone.');
  }
  if (seat !== state.turn && to !== state.turn) return refuse('bad-partner', 'Every deal needs the player on turn.');
  const short = checkHolds(state, seat, give);
  if (short) return short;
  if (state.offers.filter((offer) => offer.seat === seat).length === MOST_OFFERS) {
    return refuse('too-many-offers', `You have ${MOST_OFFERS} offers open. Withdraw one first.`);
  }

  if (countered && !countered.declined.includes(seat)) turnDown(state, countered, seat);
  const id = (state.offersMade += 1);
  state.offers = [...state.offers, { id, seat, to, give, get, accepted: [], declined: [] }];
  const counters = countered?.id ?? null;
  events.push({ type: 'offered', seat, offer: id, to, give: makeCards(give), get: makeCards(get), counters });
  return undefined;
}

export function acceptTrade(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const offer = find(state, action.offer);
  if (!offer) return closed();
  if (offer.accepted.includes(seat)) return answered();
  const refusal = checkAsked(state, offer, seat) ?? checkHolds(state, seat, offer.get);
  if (refusal) return refusal;
  if (offer.to === seat) exchange(play, offer, seat);
  else {
    replace(state, offer, { ...offer, accepted: [...offer.accepted, seat] });
    play.events.push({ type: 'accepted', seat, offer: offer.id });
  }
  return undefined;
}

/** Also takes back an acceptance that has not been confirmed. */
export function declineTrade({ state, seat, events }: Play, action: Fields): Verdict {
  const offer = find(state, action.offer);
  if (!offer) return closed();
  const refusal = checkAsked(state, offer, seat);
  if (refusal) return refusal;
  turnDown(state, offer, seat);
  events.push({ type: 'declined', seat, offer: offer.id });
  return undefined;
}

export function withdrawTrade({ state, seat, events }: Play, action: Fields): Verdict {
  const offer = find(state, action.offer);
  if (!offer) return closed();
  if (offer.seat !== seat) return refuse('not-your-offer', 'Only the player who made an offer can withdraw it.');
  replace(state, offer);
  events.push({ type: 'withdrew', seat, offer: offer.id });
  return undefined;
}

export function confirmTrade(play: Play, action: Fields): Verdict {
  const offer = find(play.state, action.offer);
  if (!offer) return closed();
  if (offer.seat !== play.seat) return refuse('not-your-offer', 'Only the player who made an offer can confirm it.');
  if (!isOneOf(action.with, offer.accepted)) return refuse('bad-partner', 'That player has not accepted the offer.');
  exchange(play, offer, action.with);
  return undefined;
}

/** Both sides still hold their cards, because a promise lapses when its cards move. */
function exchange({ state, events }: Play, offer: Offer, partner: Seat): void {
  const { seat, give, get } = offer;
  replace(state, offer);
  handOver(state, seat, partner, give);
  handOver(state, partner, seat, get);
  events.push({ type: 'traded', seat, with: partner, give: makeCards(give), get: makeCards(get) });
}

function turnDown(state: Draft, offer: Offer, seat: Seat): void {
  const accepted = offer.accepted.filter((other) => other !== seat);
  const rest = { ...offer, accepted, declined: [...offer.declined, seat] };
  replace(state, offer, audienceOf(state, rest).length > 0 ? rest : undefined);
}

function checkAsked(state: CatanState, offer: Offer, seat: Seat): Verdict {
  if (offer.declined.includes(seat)) return answered();
  return audienceOf(state, offer).includes(seat) ? undefined : notForYou();
}

function notForYou(): Verdict {
  return refuse('not-your-offer', 'That offer was not made to you.');
}

function answered(): Verdict {
  return refuse('already-answered', 'You have already answered that offer.');
}

function find({ offers }: CatanState, id: unknown): Offer | undefined {
  return offers.find((offer) => offer.id === id);
}

function replace(state: Draft, offer: Offer, by?: Offer): void {
  state.offers = state.offers.flatMap((other) => (other === offer ? (by ?? []) : other));
}
