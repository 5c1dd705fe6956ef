/** Moves resource cards. Every card that leaves one pile reaches another. */
import type { Seat } from '../game.ts';
import type { Phrase } from '../phrase.ts';
import {
  copyOf,
  holds,
  kindOf,
  makeCards,
  minus,
  only,
  pileOf,
  plus,
  plusOf,
  RESOURCES,
  shareKind,
  type Pile,
} from './cards.ts';
import { withItem } from './lists.ts';
import { refuse } from './messages.ts';
import type { CatanState, Draft, Verdict } from './state.ts';
import type { CatanPayout } from './types.ts';

/** Only ever asked about the acting seat, so the answer tells nobody of another's hand. */
export function checkHolds(state: CatanState, seat: Seat, cards: Pile): Verdict {
  const hand = state.hands[seat]!;
  return holds(hand, cards) ? undefined : refuseShort(hand, cards);
}

function refuseShort(hand: Pile, cards: Pile): Verdict {
  const missing = makeCards(pileOf((kind) => cards[kind]! - hand[kind]!));
  const needs = Object.entries(missing).map(([resource, count]): Phrase => ({
    key: 'catan.not-enough-cards.more',
    values: { count, resource },
  }));
  return refuse('catan.not-enough-cards', { needs }, { missing });
}

export function payBank(state: Draft, seat: Seat, cards: Pile): void {
  part(state, seat, cards);
  state.bank = plus(state.bank, cards);
}

export function takeFromBank(state: Draft, seat: Seat, cards: Pile): void {
  state.bank = minus(state.bank, cards);
  gain(state, seat, cards);
}

/** All that a roll pays, with one copy of the hands and the bank. */
export function payOut(state: Draft, payouts: readonly CatanPayout[]): void {
  const hands = state.hands.slice();
  const bank = copyOf(state.bank);
  for (let index = 0; index < payouts.length; index++) {
    const { seat, resource, count } = payouts[index]!;
    const kind = kindOf(RESOURCES, resource);
    bank[kind] = bank[kind]! - count;
    hands[seat] = plusOf(hands[seat]!, kind, count);
  }
  state.hands = hands;
  state.bank = bank;
}

/** Paying and taking in one step, which makes fewer copies. */
export function swapWithBank(state: Draft, seat: Seat, give: number, rate: number, get: number): void {
  state.bank = traded(state.bank, get, 1, give, rate);
  state.hands = withItem(state.hands, seat, traded(state.hands[seat]!, give, rate, get, 1));
  if (state.offers.length > 0) lapse(state, seat, only(give));
}

function traded(pile: Pile, lost: number, losses: number, gained: number, gains: number): Pile {
  const after = copyOf(pile);
  after[lost] = pile[lost]! - losses;
  after[gained] = pile[gained]! + gains;
  return after;
}

export function handOver(state: Draft, from: Seat, to: Seat, cards: Pile): void {
  part(state, from, cards);
  gain(state, to, cards);
}

function gain(state: Draft, seat: Seat, cards: Pile): void {
  state.hands = withItem(state.hands, seat, plus(state.hands[seat]!, cards));
}

function part(state: Draft, seat: Seat, cards: Pile): void {
  state.hands = withItem(state.hands, seat, minus(state.hands[seat]!, cards));
  if (state.offers.length > 0) lapse(state, seat, cards);
}

/** A promise of the same resource lapses even if enough is left, since keeping it would show what is left. */
function lapse(state: Draft, seat: Seat, cards: Pile): void {
  state.offers = state.offers
    .filter((offer) => offer.seat !== seat || !shareKind(offer.give, cards))
    .map((offer) =>
      shareKind(offer.get, cards) ? { ...offer, accepted: offer.accepted.filter((other) => other !== seat) } : offer,
    );
}
