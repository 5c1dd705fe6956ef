/** Deals the cards that a view does not show, in any way that fits what it does show. */
import type { Random } from '../game.ts';
import { range, sum } from '../values.ts';
import { countsOf, DEVELOPMENTS, draw, minus, NO_CARDS, only, pileOf, plus, RESOURCES, size } from './cards.ts';
import { KNIGHT, VICTORY_POINT, type Pile } from './cards.ts';
import type { CatanState } from './state.ts';
import { LOW_STOCK, type CatanPlayer, type CatanView } from './view.ts';

/** Where every card is. */
export type Deal = Pick<CatanState, 'hands' | 'bank' | 'developments' | 'deck' | 'bought'>;

/** The least that one of the bank's piles holds when the view does not show it. */
export const AMPLE: number = LOW_STOCK + 1;

const ROAD_BUILDING = DEVELOPMENTS.indexOf('roadBuilding');
/** The chance that a card of the seat on turn was bought in this turn, once it has had time to buy. */
const NEW_CARD = 0.25;

export function dealUnseen(view: CatanView, random: Random): Deal {
  const { hands, bank } = dealResources(view, random);
  if (view.mode === 'tabletop') {
    const developments = view.players.map(({ pointCards }) => only(VICTORY_POINT, pointCards));
    return { hands, bank, developments, deck: countsOf(DEVELOPMENTS, view.rules.deck), bought: NO_CARDS };
  }
  const { developments, deck } = dealDevelopments(view, random);
  return { hands, bank, developments, deck, bought: drawBought(view, developments, random) };
}

function dealResources(view: CatanView, random: Random): Pick<Deal, 'hands' | 'bank'> {
  const { players, lowStock, rules } = view;
  const shown = players.map((player) => (player.hand ? countsOf(RESOURCES, player.hand) : promisedBy(view, player)));
  const supply = pileOf(() => rules.bank);
  const leastInBank = pileOf((kind) => lowStock[RESOURCES[kind]!] ?? AMPLE);
  const unseen = shown.reduce(minus, minus(supply, leastInBank));
  const gaps = players.map(({ seat, handSize }) => handSize - size(shown[seat]!));

  // The bank has no more of a resource whose pile is shown, so the rest of that is surely in hands.
  const surelyHeld = pileOf((kind) => (RESOURCES[kind]! in lowStock ? unseen[kind]! : 0));
  const alsoHeld = take(minus(unseen, surelyHeld), sum(gaps) - size(surelyHeld), random);
  const hands = deal(plus(surelyHeld, alsoHeld), gaps, random).map((cards, seat) => plus(cards, shown[seat]!));
  return { hands, bank: hands.reduce(minus, supply) };
}

/** An offer or an acceptance shows that its maker holds those cards. */
function promisedBy({ offers }: CatanView, { seat }: CatanPlayer): Pile {
  const promises = offers.flatMap((offer) =>
    offer.seat === seat ? [offer.give] : offer.accepted.includes(seat) ? [offer.get] : [],
  );
  return pileOf((kind) => Math.max(0, ...promises.map((cards) => cards[RESOURCES[kind]!] ?? 0)));
}

function dealDevelopments(view: CatanView, random: Random): Pick<Deal, 'developments' | 'deck'> {
  const { players, rules, deckSize, phase } = view;
  const shown = players.map(({ developments, pointCards }) =>
    developments ? countsOf(DEVELOPMENTS, developments) : only(VICTORY_POINT, pointCards),
  );
  const knights = only(KNIGHT, sum(players.map((player) => player.knights)));
  const inPlay = only(ROAD_BUILDING, Number(phase === 'freeRoads'));
  const unseen = [...shown, knights, inPlay].reduce(minus, countsOf(DEVELOPMENTS, rules.deck));
  // The deck is dealt to as if it were one more seat.
  const gaps = [...players.map(({ seat, developmentCount }) => developmentCount - size(shown[seat]!)), deckSize];

  // Those that are in no hand and not in the deck were played. A view counts only the knights among them.
  const progress = pileOf((kind) => (kind === KNIGHT || kind === VICTORY_POINT ? 0 : unseen[kind]!));
  const played = take(progress, size(unseen) - sum(gaps), random);

  const points = dealPointCards(view, unseen[VICTORY_POINT], gaps, random);
  const others = minus(minus(unseen, played), only(VICTORY_POINT, unseen[VICTORY_POINT]));
  const left = gaps.map((gap, holder) => gap - points[holder]!);
  const piles = deal(others, left, random).map((cards, holder) => plus(cards, only(VICTORY_POINT, points[holder])));
  return { developments: shown.map((cards, seat) => plus(cards, piles[seat]!)), deck: piles.at(-1)! };
}

/** How many each seat gets, and then the deck. A seat with enough to win would have won, so none gets that many. */
function dealPointCards(view: CatanView, count: number, gaps: readonly number[], random: Random): readonly number[] {
  const { players, rules, phase, longestRoad } = view;
  const most = [...players.map(({ points }) => (phase === 'over' ? 0 : rules.pointsToWin - 1 - points)), Infinity];
  const dealt = gaps.map(() => 0);
  for (let card = 0; card < count; card++) {
    const places = gaps.flatMap((gap, holder) =>
      dealt[holder]! < most[holder]! ? range(gap - dealt[holder]!).fill(holder) : [],
    );
    // With no place left, Longest Road fell to a seat off turn, which has enough points and waits to win.
    dealt[places[Math.floor(random() * places.length)] ?? longestRoad!]! += 1;
  }
  return dealt;
}

function drawBought(view: CatanView, developments: readonly Pile[], random: Random): Pile {
  const { players, turn, phase, dice, paired, cardPlayed } = view;
  const own = players.find(({ seat, boughtThisTurn }) => boughtThisTurn && seat === (turn ?? seat));
  if (own) return countsOf(DEVELOPMENTS, own.boughtThisTurn!);
  const isPlayingCard = cardPlayed && (phase === 'robber' || phase === 'freeRoads');
  const hadTime = phase === 'build' || (isPlayingCard && (dice !== null || paired));
  if (!hadTime) return NO_CARDS;
  const held = developments[turn!]!;
  return pileOf((kind) => range(held[kind]!).filter(() => random() < NEW_CARD).length);
}

/** So many cards of a pile, drawn blind. */
function take(pile: Pile, count: number, random: Random): Pile {
  let taken = NO_CARDS;
  for (let card = 0; card < count; card++) taken = plus(taken, only(draw(minus(pile, taken), random())));
  return taken;
}

/** Shares a pile out, so many cards to each. */
function deal(pile: Pile, counts: readonly number[], random: Random): readonly Pile[] {
  let left = pile;
  return counts.map((count) => {
    const cards = take(left, count, random);
    left = minus(left, cards);
    return cards;
  });
}
