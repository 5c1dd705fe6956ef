/** The state in which a bot tries actions out. It is built as a sample is, but with the likeliest cards in place of a draw. */
import type { Seat } from '../../game.ts';
import { apply } from '../apply.ts';
import { countsOf, DEVELOPMENTS, KNIGHT, NO_CARDS, only, pileOf, plus, RESOURCES, type Pile } from '../cards.ts';
import { geometryOf } from '../geometry.ts';
import { stateOf } from '../sample.ts';
import type { CatanState } from '../state.ts';
import type { CatanAction } from '../types.ts';
import { AMPLE } from '../unseen.ts';
import type { CatanView } from '../view.ts';
import { incomeOf } from './land.ts';

/** Unseen development cards all pass for knights, so that a bot never counts on a lucky draw. */
export function imagine(view: CatanView, seat: Seat): CatanState {
  const { board, rules, players } = view;
  const geometry = geometryOf(board);
  const cornersOf = (names: readonly string[]) => names.map((name) => geometry.cornerIndex.get(name) as number);
  const hands = players.map(({ hand, handSize, settlements, cities }) => {
    if (hand) return countsOf(RESOURCES, hand);
    return guessHand(incomeOf(geometry, { settlements: cornersOf(settlements), cities: cornersOf(cities) }), handSize);
  });
  const held = hands.reduce(plus);
  return stateOf(view, {
    hands,
    bank: pileOf((kind) => view.lowStock[RESOURCES[kind]!] ?? Math.max(AMPLE, rules.bank - held[kind]!)),
    developments: players.map(({ developments, developmentCount }) =>
      developments ? countsOf(DEVELOPMENTS, developments) : only(KNIGHT, developmentCount),
    ),
    deck: only(KNIGHT, view.deckSize),
    bought: countsOf(DEVELOPMENTS, players[seat]!.boughtThisTurn ?? {}),
  });
}

/** The state after an action, or the same one if the rules refuse it. */
export function after(state: CatanState, action: CatanAction): CatanState {
  const outcome = apply(state, action.type === 'buyCard' ? { ...action, card: 'knight' } : action);
  return outcome.ok ? outcome.state : state;
}

/** A hand that mirrors its holder's income. */
function guessHand(income: Pile, cards: number): Pile {
  let hand = NO_CARDS;
  for (let dealt = 0; dealt < cards; dealt++) {
    const due = pileOf((kind) => (income[kind]! + 1) / (2 * hand[kind]! + 1));
    hand = plus(hand, only(due.indexOf(Math.max(...due))));
  }
  return hand;
}
