/** A plausible state behind the view of a game under way, in which a bot can try actions out. */
import type { Seat } from '../../game.ts';
import { sum } from '../../values.ts';
import { apply } from '../apply.ts';
import { DEVELOPMENTS, KNIGHT, NO_CARDS, only, pileOf, plus, RESOURCES, type Pile } from '../cards.ts';
import { geometryOf, NONE, type Geometry } from '../geometry.ts';
import type { Pieces } from '../pieces.ts';
import type { CatanState } from '../state.ts';
import type { CatanAction } from '../types.ts';
import type { CatanView } from '../view.ts';
import { incomeOf } from './land.ts';

/** The least that a pile holds when the view does not call it low. */
const AMPLE = 4;

/** Unseen development cards all pass for knights, so that a bot never counts on a lucky draw. */
export function imagine(view: CatanView, seat: Seat): CatanState {
  const { first, mode, board, rules, players } = view;
  const geometry = geometryOf(board);
  const pieces = piecesOf(view, geometry);
  const hands = players.map(({ seat: holder, hand, handSize }) =>
    hand ? count(RESOURCES, hand) : guessHand(incomeOf(geometry, pieces.estates[holder]!), handSize),
  );
  const held = hands.reduce(plus);
  return {
    terms: { seats: players.map((player) => player.seat), first, mode, board, rules },
    pieces,
    robber: geometry.tileIndex.get(view.robber) ?? NONE,
    hands,
    bank: pileOf((kind) => view.lowStock[RESOURCES[kind]!] ?? Math.max(AMPLE, rules.bank - held[kind]!)),
    developments: players.map(({ developments, developmentCount }) =>
      developments ? count(DEVELOPMENTS, developments) : only(KNIGHT, developmentCount),
    ),
    deck: only(KNIGHT, view.deckSize),
    knights: players.map((player) => player.knights),
    longestRoad: view.longestRoad,
    largestArmy: view.largestArmy,
    turn: view.turn as Seat,
    phase: view.phase,
    placed: sum(players.map((player) => player.roads.length)),
    paired: view.paired,
    dice: view.dice,
    bought: count(DEVELOPMENTS, players[seat]!.boughtThisTurn ?? {}),
    played: view.cardPlayed,
    freeRoads: view.freeRoads,
    owed: players.map((player) => player.owes),
    secrets: Object.fromEntries(players.map((player) => [player.seat, player.secrets])),
    offers: view.offers.map((offer) => ({
      ...offer,
      give: count(RESOURCES, offer.give),
      get: count(RESOURCES, offer.get),
    })),
    offersMade: Math.max(0, ...view.offers.map((offer) => offer.id)),
    idleTurns: 0,
  };
}

/** The state after an action, or the same one if the rules refuse it. */
export function after(state: CatanState, action: CatanAction): CatanState {
  const outcome = apply(state, action.type === 'buyCard' ? { ...action, card: 'knight' } : action);
  return outcome.ok ? outcome.state : state;
}

function count<Name extends string>(names: readonly Name[], counts: Readonly<Partial<Record<Name, number>>>): Pile {
  return pileOf((kind) => counts[names[kind]!] ?? 0);
}

function piecesOf({ players }: CatanView, { corners, edges, cornerIndex, edgeIndex }: Geometry): Pieces {
  const cornerOwners = corners.map(() => NONE);
  const edgeOwners = edges.map(() => NONE);
  const estates = players.map(({ seat, roads, settlements, cities, roadLength, rates }) => {
    const claim = (names: readonly string[], index: Geometry['edgeIndex'], owners: number[]) =>
      names.map((name) => {
        const place = index.get(name) as number;
        owners[place] = seat;
        return place;
      });
    return {
      roads: claim(roads, edgeIndex, edgeOwners),
      settlements: claim(settlements, cornerIndex, cornerOwners),
      cities: claim(cities, cornerIndex, cornerOwners),
      roadLength,
      rates: count(RESOURCES, rates),
    };
  });
  return { cornerOwners, edgeOwners, estates };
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
