/** Lists what may be done now. */
import { COSTS, holds, KINDS, makeCards, minus, only, plus, RESOURCES, size, VICTORY_POINT } from './cards.ts';
import { plentyOf } from './development.ts';
import { geometryOf, type Geometry } from './geometry.ts';
import { robberTiles, victimsAt } from './robber.ts';
import { sitesFor } from './sites.ts';
import { keepsCards, type CatanState } from './state.ts';
import { removable } from './tabletop.ts';
import { audienceOf } from './trade.ts';
import type { CatanAction, CatanPiece } from './types.ts';

type Lister = (list: CatanAction[], state: CatanState, geometry: Geometry) => void;

const BUILD = { road: 'buildRoad', settlement: 'buildSettlement', city: 'buildCity' } as const;
const PIECES = ['road', 'settlement', 'city'] as const;
const SINGLES = KINDS.map((kind) => only(kind));
const PAIRS = KINDS.flatMap((one) => KINDS.slice(one).map((other) => plus(only(one), only(other))));

export function actions(state: CatanState): readonly CatanAction[] {
  const { phase, turn: seat } = state;
  const list: CatanAction[] = phase === 'roll' ? [{ type: 'roll', seat }] : [];
  const geometry = geometryOf(state.terms.board);
  switch (phase) {
    case 'placeSettlement':
      sites(list, state, geometry, 'settlement');
      break;
    case 'placeRoad':
    case 'freeRoads':
      sites(list, state, geometry, 'road');
      if (!keepsCards(state)) removals(list, state, geometry);
      break;
    case 'discard':
      discards(list, state, geometry);
      break;
    case 'robber':
      robberMoves(list, state, geometry);
      break;
    case 'roll':
      if (keepsCards(state)) cardPlays(list, state, geometry);
      else tabletopTurn(list, state, geometry);
      break;
    case 'build':
      if (keepsCards(state)) fullTurn(list, state, geometry);
      else tabletopTurn(list, state, geometry);
      break;
    case 'over':
  }
  return list;
}

const fullTurn: Lister = (list, state, geometry) => {
  const { turn: seat } = state;
  const hand = state.hands[seat]!;
  if (holds(hand, COSTS.road)) sites(list, state, geometry, 'road');
  if (holds(hand, COSTS.settlement)) sites(list, state, geometry, 'settlement');
  if (holds(hand, COSTS.city)) sites(list, state, geometry, 'city');
  if (holds(hand, COSTS.card) && size(state.deck) > 0) list.push({ type: 'buyCard', seat });
  cardPlays(list, state, geometry);
  bankTrades(list, state, geometry);
  list.push({ type: 'endTurn', seat });
  if (state.offers.length > 0) answers(list, state, geometry);
};

const tabletopTurn: Lister = (list, state, geometry) => {
  for (const piece of PIECES) sites(list, state, geometry, piece);
  robberMoves(list, state, geometry);
  removals(list, state, geometry);
  list.push({ type: 'endTurn', seat: state.turn });
};

function sites(list: CatanAction[], state: CatanState, geometry: Geometry, piece: CatanPiece): void {
  const type = BUILD[piece];
  for (const place of sitesFor(state, geometry, piece)) {
    const name = piece === 'road' ? geometry.edges[place]!.name : geometry.corners[place]!.name;
    list.push({ type, seat: state.turn, at: name });
  }
}

const removals: Lister = (list, state, geometry) => {
  const { corners, edges } = removable(state);
  const places = [...corners.map((corner) => geometry.corners[corner]!), ...edges.map((edge) => geometry.edges[edge]!)];
  for (const { name } of places) list.push({ type: 'removePiece', seat: state.turn, at: name });
};

const discards: Lister = (list, { terms, owed, hands }) => {
  for (const seat of terms.seats) {
    if (owed[seat] === 0) continue;
    for (const kind of KINDS) {
      if (hands[seat]![kind] > 0) list.push({ type: 'discard', seat, cards: makeCards(SINGLES[kind]!) });
    }
  }
};

const robberMoves: Lister = (list, state, geometry) => {
  const { turn: seat } = state;
  for (const tile of robberTiles(state, geometry)) {
    const to = geometry.tiles[tile]!.name;
    const victims = victimsAt(state, geometry, tile);
    if (victims.length === 0) list.push({ type: 'moveRobber', seat, to });
    for (const victim of victims) list.push({ type: 'moveRobber', seat, to, victim });
  }
};

const cardPlays: Lister = (list, state, geometry) => {
  if (state.played) return;
  const { turn: seat } = state;
  const held = state.developments[seat]!;
  if (size(held) === held[VICTORY_POINT]) return;
  const [knights, , roadBuilding, yearOfPlenty, monopoly] = minus(held, state.bought);
  if (knights > 0) list.push({ type: 'playKnight', seat });
  if (roadBuilding > 0 && sitesFor(state, geometry, 'road').length > 0) list.push({ type: 'playRoadBuilding', seat });
  if (monopoly > 0) for (const resource of RESOURCES) list.push({ type: 'playMonopoly', seat, resource });
  if (yearOfPlenty === 0) return;
  for (const cards of plentyOf(state) === 2 ? PAIRS : SINGLES) {
    if (holds(state.bank, cards)) list.push({ type: 'playYearOfPlenty', seat, cards: makeCards(cards) });
  }
};

const bankTrades: Lister = (list, { turn: seat, hands, pieces, bank }) => {
  const hand = hands[seat]!;
  const { rates } = pieces.estates[seat]!;
  for (let give = 0; give < KINDS.length; give++) {
    if (hand[give]! < rates[give]!) continue;
    for (const get of KINDS) {
      if (get !== give && bank[get] > 0)
        list.push({ type: 'tradeWithBank', seat, give: RESOURCES[give]!, get: RESOURCES[get] });
    }
  }
};

const answers: Lister = (list, state) => {
  for (const open of state.offers) {
    const { id: offer, accepted } = open;
    for (const seat of audienceOf(state, open)) {
      if (!accepted.includes(seat) && holds(state.hands[seat]!, open.get))
        list.push({ type: 'acceptTrade', seat, offer });
      list.push({ type: 'declineTrade', seat, offer });
    }
    for (const partner of accepted) list.push({ type: 'confirmTrade', seat: open.seat, offer, with: partner });
    list.push({ type: 'withdrawTrade', seat: open.seat, offer });
  }
};
