/** What each seat may know. */
import { resultOf, type Result, type Seat } from '../game.ts';
import { DEVELOPMENTS, makeCards, makeCounts, NO_CARDS, RESOURCES, size, VICTORY_POINT } from './cards.ts';
import type { Cards, Development, Resource } from './cards.ts';
import { geometryOf, type Geometry } from './geometry.ts';
import type { CatanBoard, CatanMode, CatanRules } from './options.ts';
import { pointsOf, visiblePointsOf } from './points.ts';
import { robberTiles } from './robber.ts';
import { sitesFor } from './sites.ts';
import { keepsCards, secretsOf, type CatanState, type Offer } from './state.ts';
import type { CatanAction, CatanEvent, CatanPhase, CatanPiece, CatanSecret, CatanDice } from './types.ts';

export interface CatanPlayer {
  readonly seat: Seat;
  /** Hidden point cards count only for the viewing seat, until the game is over. */
  readonly points: number;
  readonly roadLength: number;
  readonly knights: number;
  readonly roads: readonly string[];
  readonly settlements: readonly string[];
  readonly cities: readonly string[];
  /** How many of each resource the bank takes from this seat for one card. */
  readonly rates: Readonly<Record<Resource, number>>;
  readonly handSize: number;
  readonly developmentCount: number;
  /** The point cards that all can see: those entered on a tabletop, and any once the game is over. */
  readonly pointCards: number;
  /** The cards still to be discarded. */
  readonly owes: number;
  /** These four are there only for the viewing seat, and only in `full` mode. */
  readonly hand?: Readonly<Record<Resource, number>>;
  readonly developments?: Readonly<Record<Development, number>>;
  readonly boughtThisTurn?: Readonly<Record<Development, number>>;
  /** What the seat has drawn, stolen or lost since it last ended a turn, oldest first. */
  readonly secrets?: readonly CatanSecret[];
}

export interface CatanOffer extends Omit<Offer, 'give' | 'get'> {
  readonly give: Cards;
  readonly get: Cards;
}

export interface CatanView {
  readonly turn: Seat | null;
  readonly phase: CatanPhase;
  readonly paired: boolean;
  /** This turn's roll. */
  readonly dice: CatanDice | null;
  readonly freeRoads: number;
  readonly cardPlayed: boolean;
  readonly longestRoad: Seat | null;
  readonly largestArmy: Seat | null;
  readonly players: readonly CatanPlayer[];
  readonly offers: readonly CatanOffer[];
  readonly robber: string | null;
  /** Where the seat on turn may put each piece now, if it can pay. */
  readonly sites: Readonly<Record<CatanPiece | 'robber', readonly string[]>>;
  readonly deckSize: number;
  /** Only the bank's piles that are nearly gone, since with all five counts two players would know each other's hands. */
  readonly lowStock: Cards;
  /** The seat that started. */
  readonly first: Seat;
  readonly mode: CatanMode;
  readonly board: CatanBoard;
  readonly rules: CatanRules;
}

export const LOW_STOCK = 3;

export function view(state: CatanState, viewer?: Seat): CatanView {
  const { first, mode, board, rules, seats } = state.terms;
  const { phase, paired, dice, freeRoads, longestRoad, largestArmy } = state;
  const geometry = geometryOf(board);
  const stock = Object.entries(makeCounts(RESOURCES, state.bank));
  return {
    turn: phase === 'over' ? null : state.turn,
    phase,
    paired,
    dice,
    freeRoads,
    cardPlayed: state.played,
    longestRoad,
    largestArmy,
    players: seats.map((seat) => describePlayer(state, geometry, seat, seat === viewer)),
    offers: state.offers.map((offer) => ({ ...offer, give: makeCards(offer.give), get: makeCards(offer.get) })),
    robber: geometry.tiles[state.robber]?.name ?? null,
    sites: describeSites(state, geometry),
    deckSize: size(state.deck),
    lowStock: Object.fromEntries(stock.filter(([, count]) => count <= LOW_STOCK)),
    first,
    mode,
    board,
    rules,
  };
}

function named(places: readonly { name: string }[], indexes: readonly number[]): readonly string[] {
  return indexes.map((index) => places[index]!.name);
}

function describePlayer(state: CatanState, { edges, corners }: Geometry, seat: Seat, isViewer: boolean): CatanPlayer {
  const { roads, settlements, cities, roadLength, rates } = state.pieces.estates[seat]!;
  const hand = state.hands[seat]!;
  const developments = state.developments[seat]!;
  return {
    seat,
    points: isViewer ? pointsOf(state, seat) : visiblePointsOf(state, seat),
    roadLength,
    knights: state.knights[seat]!,
    roads: named(edges, roads),
    settlements: named(corners, settlements),
    cities: named(corners, cities),
    rates: makeCounts(RESOURCES, rates),
    handSize: size(hand),
    developmentCount: size(developments),
    pointCards: keepsCards(state) && state.phase !== 'over' ? 0 : developments[VICTORY_POINT],
    owes: state.owed[seat]!,
    ...(isViewer &&
      keepsCards(state) && {
        hand: makeCounts(RESOURCES, hand),
        developments: makeCounts(DEVELOPMENTS, developments),
        boughtThisTurn: makeCounts(DEVELOPMENTS, seat === state.turn ? state.bought : NO_CARDS),
        secrets: secretsOf(state, seat),
      }),
  };
}

function describeSites(state: CatanState, geometry: Geometry): CatanView['sites'] {
  const { phase } = state;
  const builds = phase === 'build' || (phase === 'roll' && !keepsCards(state));
  const open = (piece: CatanPiece, isDue: boolean) =>
    builds || isDue
      ? named(piece === 'road' ? geometry.edges : geometry.corners, sitesFor(state, geometry, piece))
      : [];
  return {
    road: open('road', phase === 'placeRoad' || phase === 'freeRoads'),
    settlement: open('settlement', phase === 'placeSettlement'),
    city: open('city', false),
    robber: phase === 'robber' ? named(geometry.tiles, robberTiles(state, geometry)) : [],
  };
}

export function redact(event: CatanEvent, viewer?: Seat): CatanEvent {
  if (event.type === 'gameOver' || event.seat === viewer) return event;
  if (event.type === 'discarded') return { type: event.type, seat: event.seat, count: event.count };
  if (event.type === 'boughtCard') return { type: event.type, seat: event.seat };
  if (event.type !== 'stole' || event.victim === viewer) return event;
  return { type: event.type, seat: event.seat, victim: event.victim };
}

/** The winner comes first even if another has as many points, who was not on turn. The rest rank by points. */
export function result(state: CatanState): Result | undefined {
  if (state.phase !== 'over') return undefined;
  const { seats, rules } = state.terms;
  const scores = seats.map((seat) => {
    const points = pointsOf(state, seat);
    return seat === state.turn && points >= rules.pointsToWin ? Infinity : points;
  });
  const places = [...new Set(scores)].sort((a, b) => b - a);
  return resultOf(places.map((score) => seats.filter((seat) => scores[seat] === score)));
}

/**
 * Playing a card shows it, a deal is another's too, and the end of a game shows the point cards.
 * A trade that brings one of the bank's piles into view shows how many it held.
 */
export function binding(after: CatanState, action: CatanAction): boolean {
  if (action.type.startsWith('play') || action.type === 'confirmTrade') return true;
  if (action.type === 'acceptTrade') return !after.offers.some(({ id }) => id === action.offer);
  if (action.type === 'tradeWithBank') return after.bank[RESOURCES.indexOf(action.get)] === LOW_STOCK;
  return after.phase === 'over' && keepsCards(after);
}
