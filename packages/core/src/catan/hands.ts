/** Moves resource cards. Every card that leaves one pile reaches another. */
import type { Seat } from '../game.ts';
import type { Phrase } from '../phrase.ts';
import { holds, makeCards, minus, pileOf, plus, shareKind, type Pile } from './cards.ts';
import { withItem } from './lists.ts';
import { refuse } from './messages.ts';
import type { CatanState, Draft, Verdict } from './state.ts';

/** Only ever asked about the acting seat, so the answer tells nobody of another's hand. */
export function checkHolds(state: CatanState, seat: Seat, cards: Pile): Verdict {
  const hand = state.hands[seat]!;
  if (holds(hand, cards)) return undefined;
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

export function handOver(state: Draft, from: Seat, to: Seat, cards: Pile): void {
  part(state, from, cards);
  gain(state, to, cards);
}

function gain(state: Draft, seat: Seat, cards: Pile): void {
  state.hands = withItem(state.hands, seat, plus(state.hands[seat]!, cards));
}

/** A promise of the same resource lapses even if enough is left, since keeping it would show what is left. */
function part(state: Draft, seat: Seat, cards: Pile): void {
  state.hands = withItem(state.hands, seat, minus(state.hands[seat]!, cards));
  if (state.offers.length === 0) return;
  state.offers = state.offers
    .filter((offer) => offer.seat !== seat || !shareKind(offer.give, cards))
    .map((offer) =>
      shareKind(offer.get, cards) ? { ...offer, accepted: offer.accepted.filter((other) => other !== seat) } : offer,
    );
}
