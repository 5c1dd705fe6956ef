/** Deals again all the cards that a seat cannot see. */
import type { Random, Seat } from '@tablelit/core';
import type { CatanState } from '@tablelit/core/catan';
import { pointsOf, sum } from './invariants.ts';

type Pile = CatanState['bank'];

/** The least that one of the bank's piles holds when the view does not show it. */
const AMPLE = 4;
const NO_CARDS: Pile = [0, 0, 0, 0, 0];

const each = (pile: Pile, countOf: (count: number, kind: number) => number) => pile.map(countOf) as unknown as Pile;
const plus = (one: Pile, other: Pile) => each(one, (count, kind) => count + (other[kind] ?? 0));
const minus = (one: Pile, other: Pile) => each(one, (count, kind) => count - (other[kind] ?? 0));

export function lookAlike(state: CatanState, viewer: Seat | undefined, random: Random): CatanState | undefined {
  if (state.terms.mode === 'tabletop' || state.phase === 'over') return undefined;
  const other = { ...state, ...dealResources(state, viewer, random) };
  const dealt = { ...other, ...dealDevelopments(state, viewer, random) };
  // Everyone knows that the player on turn has not won.
  return pointsOf(dealt, dealt.turn) < state.terms.rules.pointsToWin ? dealt : other;
}

function dealResources(state: CatanState, viewer: Seat | undefined, random: Random): Partial<CatanState> {
  const { hands, bank } = state;
  const shown = hands.map((hand, seat) => (seat === viewer ? hand : promisedBy(state, seat)));
  const hidden = hands.map((hand, seat) => minus(hand, shown[seat] ?? NO_CARDS));
  const spare = each(bank, (count) => Math.max(0, count - AMPLE));
  const pool = hidden.reduce(plus, spare);

  // Cards of a pile that the view shows stay out of the bank, which therefore draws first.
  const allowed = each(pool, (count, kind) => ((bank[kind] ?? 0) < AMPLE ? 0 : count));
  const banked = dealerOf(allowed, random)(sum(spare));
  const deal = dealerOf(minus(pool, banked), random);
  return {
    bank: plus(minus(bank, spare), banked),
    hands: hidden.map((cards, seat) => plus(shown[seat] ?? NO_CARDS, deal(sum(cards)))),
  };
}

/** An offer or an acceptance shows that its maker holds those cards. */
function promisedBy({ offers }: CatanState, holder: Seat): Pile {
  return offers
    .flatMap(({ seat, give, get, accepted }) => (seat === holder ? [give] : accepted.includes(holder) ? [get] : []))
    .reduce((most, cards) => each(most, (count, kind) => Math.max(count, cards[kind] ?? 0)), NO_CARDS);
}

function dealDevelopments(state: CatanState, viewer: Seat | undefined, random: Random): Partial<CatanState> {
  const { developments, deck, turn } = state;
  const deal = dealerOf(developments.filter((_, seat) => seat !== viewer).reduce(plus, deck), random);
  const bought = turn === viewer ? state.bought : deal(sum(state.bought));
  return {
    bought,
    developments: developments.map((held, seat) => {
      const fresh = seat === turn ? bought : NO_CARDS;
      return seat === viewer ? held : plus(fresh, deal(sum(held) - sum(fresh)));
    }),
    deck: deal(sum(deck)),
  };
}

/** Gives a function that draws so many cards from what is left of a pile. */
function dealerOf(pile: Pile, random: Random): (count: number) => Pile {
  const left = pile.flatMap((count, kind) => Array<number>(count).fill(kind));
  return (count) => {
    const drawn = Array.from({ length: count }, () => left.splice(Math.floor(random() * left.length), 1)[0]);
    return each(NO_CARDS, (_, kind) => drawn.filter((card) => card === kind).length);
  };
}
