/** The state behind a view. */
import type { Random, Seat } from '../game.ts';
import { sum } from '../values.ts';
import { countsOf, RESOURCES } from './cards.ts';
import { geometryOf, NONE, type Geometry } from './geometry.ts';
import type { Pieces } from './pieces.ts';
import type { CatanState } from './state.ts';
import { dealUnseen, type Deal } from './unseen.ts';
import type { CatanView } from './view.ts';

/** The view itself tells whose it is, since it has that seat's cards. */
export function sample(view: CatanView, _seat: Seat | undefined, random: Random): CatanState {
  return stateOf(view, dealUnseen(view, random));
}

/** All that a view shows, with the cards where a deal puts them. */
export function stateOf(view: CatanView, { hands, bank, developments, deck, bought }: Deal): CatanState {
  const { first, mode, board, rules, players } = view;
  const geometry = geometryOf(board);
  return {
    terms: { seats: players.map((player) => player.seat), first, mode, board, rules },
    pieces: piecesOf(view, geometry),
    robber: geometry.tileIndex.get(view.robber) ?? NONE,
    hands,
    bank,
    developments,
    deck,
    knights: players.map((player) => player.knights),
    longestRoad: view.longestRoad,
    largestArmy: view.largestArmy,
    turn: view.turn ?? lastTurnOf(view),
    phase: view.phase,
    placed: Math.min(sum(players.map((player) => player.roads.length)), 2 * players.length),
    paired: view.paired,
    dice: view.dice,
    bought,
    played: view.cardPlayed,
    freeRoads: view.freeRoads,
    owed: players.map((player) => player.owes),
    secrets: Array.from(players, ({ secrets = [] }) => secrets),
    offers: view.offers.map((offer) => ({
      ...offer,
      give: countsOf(RESOURCES, offer.give),
      get: countsOf(RESOURCES, offer.get),
    })),
    offersMade: Math.max(0, ...view.offers.map((offer) => offer.id)),
    idleTurns: 0,
  };
}

/**
 * The last turn was the winner's. Another seat can have enough points too, if Longest Road fell to it off turn.
 * After a stalemate any seat will do, unless the viewer's new cards show that the turn was its own.
 */
function lastTurnOf({ players, rules, longestRoad, first }: CatanView): Seat {
  const buyer = players.find(({ boughtThisTurn = {} }) => sum(Object.values(boughtThisTurn)) > 0);
  const enough = players.filter(({ points }) => points >= rules.pointsToWin);
  return (buyer ?? enough.find(({ seat }) => seat !== longestRoad) ?? enough[0])?.seat ?? first;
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
      rates: countsOf(RESOURCES, rates),
    };
  });
  return { cornerOwners, edgeOwners, estates };
}
