/** Catan for the fuzzer: its actions, how they are aimed at a state, and how hidden cards are dealt again. */
import type { Random, Seat } from '@tablelit/core';
import {
  catan,
  catanPlaces,
  catanResources,
  type CatanAction,
  type CatanCards,
  type CatanState,
  type CatanTypes,
} from '@tablelit/core/catan';
import fc from 'fast-check';
import { between, codesOf, PLAIN } from '../subject-tools.ts';
import type { FullSubject } from '../subject.ts';
import { pick } from '../values.ts';
import { invariants, pointsOf, sum } from './invariants.ts';
import { islandOf } from './island.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';

/** By the kind of card. A point card is never played. */
const PLAYS = [
  { type: 'playKnight' },
  undefined,
  { type: 'playRoadBuilding' },
  { type: 'playYearOfPlenty', cards: { ore: 2 } },
  { type: 'playMonopoly', resource: 'ore' },
] as const;

const YEAR_OF_PLENTY = 3;

/** Moves an action to a place of this board, an offer that is open, or a card that its seat holds. */
function aim(state: CatanState, action: CatanAction, random: Random): CatanAction {
  const card =
    state.played && random() < 0.3 && PLAYS.find((play, kind) => play && state.developments[state.turn]?.[kind]);
  if (card) return { ...card, seat: state.turn };
  if (!state.played && state.developments[state.turn]?.[YEAR_OF_PLENTY] && random() < 0.2)
    return askForPile(state, random);
  const offer = state.offers.length > 0 ? pick(state.offers, random).id : 0;
  if ('at' in action) return { ...action, at: aimPiece(state, action.type, action.at.includes('|'), random) };
  if (action.type === 'moveRobber') return { ...action, to: pick(islandOf(state).tiles, random) };
  if ('count' in action) return { ...action, seat: pick(state.terms.seats, random) };
  if (state.terms.mode === 'tabletop' && 'give' in action) {
    // Equal armies are what makes the award interesting.
    return { type: 'setKnights', seat: pick(state.terms.seats, random), count: pick([0, 3, 3, 3], random) };
  }
  if ('offer' in action) return { ...action, seat: pick(state.terms.seats, random), offer };
  if (action.type !== 'offerTrade') return action;

  const seat = action.counters === undefined ? action.seat : pick(state.terms.seats, random);
  const held = catanResources.filter((_, kind) => state.hands[seat]?.[kind]);
  const give = held.length > 0 ? { [pick(held, random)]: 1 } : action.give;
  return { ...action, seat, give, ...(action.counters !== undefined && { counters: offer }) };
}

/** A whole pile of the bank, or one card more, is where a refusal would betray its size. */
function askForPile({ bank, turn }: CatanState, random: Random): CatanAction {
  const resource = pick(catanResources, random);
  const count = (bank[catanResources.indexOf(resource)] ?? 0) + pick([0, 1], random);
  return { type: 'playYearOfPlenty', seat: turn, cards: { [resource]: count } };
}

/** Mostly beside the pieces of the seat on turn, where the finer rules of building apply. */
function aimPiece(state: CatanState, type: string, isEdge: boolean, random: Random): string {
  const { corners, edges, ends } = islandOf(state);
  const { roads = [], settlements = [] } = state.pieces.estates[state.turn] ?? {};
  const own = type === 'buildCity' ? settlements : roads.flatMap((road) => ends[road] ?? []);
  if (own.length === 0 || random() < 0.2) return pick(isEdge ? edges : corners, random);
  const corner = pick(own, random);
  if (!isEdge) return corners[corner] as string;
  const touching = edges.filter((_, edge) => ends[edge]?.includes(corner));
  return pick(touching, random);
}

type Pile = CatanState['bank'];

/** The least that one of the bank's piles holds when the view does not show it. */
const AMPLE = 4;
const NO_CARDS: Pile = [0, 0, 0, 0, 0];

const each = (pile: Pile, countOf: (count: number, kind: number) => number) => pile.map(countOf) as unknown as Pile;
const plus = (one: Pile, other: Pile) => each(one, (count, kind) => count + (other[kind] ?? 0));
const minus = (one: Pile, other: Pile) => each(one, (count, kind) => count - (other[kind] ?? 0));

function lookAlike(state: CatanState, viewer: Seat | undefined, random: Random): CatanState | undefined {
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

const places = catanPlaces(catan.view(catan.setup({ players: 6 })).board.tiles);
const resource = fc.constantFrom(...catanResources);
const cards = fc.dictionary(resource, between(0, 2), { ...PLAIN, maxKeys: 2 });
const card = resource.map((kind) => ({ [kind]: 1 }));
const seat = between(-1, 4);
const of = (types: readonly CatanAction['type'][], fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record({ type: fc.constantFrom(...types), seat, ...fields }, PLAIN) as fc.Arbitrary<CatanAction>;

const actions = fc.oneof(
  {
    weight: 3,
    arbitrary: of(['buildSettlement', 'buildCity', 'removePiece'], { at: fc.constantFrom(...places.corners) }),
  },
  { weight: 3, arbitrary: of(['buildRoad', 'buildRoad', 'removePiece'], { at: fc.constantFrom(...places.edges) }) },
  of(['roll'], { dice: fc.tuple(between(0, 7), between(1, 6)) }),
  of(['discard'], { cards }),
  of(['playYearOfPlenty'], { cards: fc.dictionary(resource, between(1, 2), { ...PLAIN, maxKeys: 2 }) }),
  of(['moveRobber'], { to: fc.constantFrom(...places.tiles) }),
  of(['moveRobber'], { to: fc.constantFrom(...places.tiles), victim: seat, stolen: resource }),
  of(['buyCard'], { card: fc.constantFrom('knight', 'victoryPoint', 'monopoly') }),
  of(['playKnight', 'playRoadBuilding', 'endTurn']),
  of(['playMonopoly'], { resource }),
  of(['tradeWithBank'], { give: resource, get: resource }),
  of(['offerTrade'], { give: cards, get: cards }),
  { weight: 3, arbitrary: of(['offerTrade'], { give: card, get: card }) },
  of(['offerTrade'], { give: card, get: card, to: seat }),
  of(['offerTrade'], { give: card, get: card, counters: between(0, 2) }),
  of(['acceptTrade', 'declineTrade', 'withdrawTrade'], { offer: between(0, 2) }),
  of(['confirmTrade'], { offer: between(0, 2), with: seat }),
  { weight: 3, arbitrary: of(['setKnights', 'setKnights', 'setPointCards'], { count: between(-1, 6) }) },
);

function mayGoUnlisted(state: CatanState, action: CatanAction): boolean {
  const { phase, mode, players } = catan.view(state, action.seat);
  const player = players[action.seat];
  if (!player || phase === 'over') return false;
  const holds = (some: CatanCards) => catanResources.every((kind) => (some[kind] ?? 0) <= (player.hand?.[kind] ?? 0));
  if (action.type === 'discard') return player.owes > 0 && holds(action.cards);
  if (action.type === 'offerTrade') return phase === 'build' && holds(action.give);
  return mode === 'tabletop' && (action.type === 'setKnights' || action.type === 'setPointCards');
}

export const catanSubject: FullSubject<CatanTypes> = {
  game: catan,
  options,
  actions,
  invariants,
  rules,
  refusals: codesOf(catan),
  weights: { buildSettlement: 8, buildCity: 8, buildRoad: 2, buyCard: 2, removePiece: 0.1, setPointCards: 0.2 },
  aim,
  mayGoUnlisted,
  lookAlike,
};
