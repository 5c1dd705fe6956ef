/** Lists what may be done now. */
import { COSTS, holds, KINDS, makeCards, minus, only, plus, RESOURCES, size, VICTORY_POINT } from './cards.ts';
import { plentyOf } from './development.ts';
import { geometryOf, type Geometry } from './geometry.ts';
import { ownersAt, quarryOf, seatsIn } from './robber.ts';
import { sitesFor } from './sites.ts';
import { keepsCards, type CatanState } from './state.ts';
import { removable } from './tabletop.ts';
import { audienceOf } from './trade.ts';
import type { CatanAction, CatanPiece } from './types.ts';

type Lister = (list: CatanAction[], state: CatanState, geometry: Geometry) => void;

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
      if (!keepsCards(state)) tabletopTurn(list, state, geometry);
      else if (mayPlayCard(state)) cardPlays(list, state, geometry);
      break;
    case 'build':
      if (keepsCards(state)) return fullTurn(list, state, geometry);
      tabletopTurn(list, state, geometry);
      break;
    case 'over':
  }
  return list;
}

function fullTurn(list: CatanAction[], state: CatanState, geometry: Geometry): readonly CatanAction[] {
  const { turn: seat } = state;
  const hand = state.hands[seat]!;
  if (holds(hand, COSTS.road)) sites(list, state, geometry, 'road');
  if (holds(hand, COSTS.settlement)) sites(list, state, geometry, 'settlement');
  if (holds(hand, COSTS.city)) sites(list, state, geometry, 'city');
  if (holds(hand, COSTS.card) && size(state.deck) > 0) list.push({ type: 'buyCard', seat });
  if (mayPlayCard(state)) cardPlays(list, state, geometry);
  bankTrades(list, state, geometry);
  // Often nothing else can be done, and a literal is much quicker than the first `push`.
  if (list.length === 0 && state.offers.length === 0) return [{ type: 'endTurn', seat }];
  list.push({ type: 'endTurn', seat });
  if (state.offers.length > 0) answers(list, state, geometry);
  return list;
}

const tabletopTurn: Lister = (list, state, geometry) => {
  for (const piece of PIECES) sites(list, state, geometry, piece);
  robberMoves(list, state, geometry);
  removals(list, state, geometry);
  list.push({ type: 'endTurn', seat: state.turn });
};

function sites(list: CatanAction[], state: CatanState, geometry: Geometry, piece: CatanPiece): void {
  const type = piece === 'road' ? 'buildRoad' : piece === 'city' ? 'buildCity' : 'buildSettlement';
  const places = sitesFor(state, geometry, piece);
  for (let index = 0; index < places.length; index++) {
    const place = places[index]!;
    const name = piece === 'road' ? geometry.edges[place]!.name : geometry.corners[place]!.name;
    list.push({ type, seat: state.turn, at: name });
  }
}

const removals: Lister = (list, state, geometry) => {
  const { corners, edges } = removable(state);
  const places = [...corners.map((corner) => geometry.corners[corner]!), ...edges.map((edge) => geometry.edges[edge]!)];
  for (const { name } of places) list.push({ type: 'removePiece', seat: state.turn, at: name });
};

const discards: Lister = (list, { owed, hands }) => {
  for (let seat = 0; seat < owed.length; seat++) {
    if (owed[seat] === 0) continue;
    for (let kind = 0; kind < KINDS.length; kind++) {
      if (hands[seat]![kind]! > 0) list.push({ type: 'discard', seat, cards: makeCards(SINGLES[kind]!) });
    }
  }
};

const robberMoves: Lister = (list, state, geometry) => {
  const { turn: seat } = state;
  const quarry = quarryOf(state, geometry);
  for (let index = 0; index < geometry.tiles.length; index++) {
    const tile = geometry.tiles[index]!;
    const owners = ownersAt(state, tile);
    if (index === state.robber || owners & quarry.shunned) continue;
    const victims = seatsIn(owners & quarry.victims);
    if (victims.length === 0) list.push({ type: 'moveRobber', seat, to: tile.name });
    for (let at = 0; at < victims.length; at++)
      list.push({ type: 'moveRobber', seat, to: tile.name, victim: victims[at]! });
  }
};

function mayPlayCard({ played, developments, turn }: CatanState): boolean {
  const held = developments[turn]!;
  return !played && size(held) > held[VICTORY_POINT];
}

const cardPlays: Lister = (list, state, geometry) => {
  const { turn: seat } = state;
  const { 0: knights, 2: roadBuilding, 3: yearOfPlenty, 4: monopoly } = minus(state.developments[seat]!, state.bought);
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
    for (let get = 0; get < KINDS.length; get++) {
      if (get !== give && bank[get]! > 0)
        list.push({ type: 'tradeWithBank', seat, give: RESOURCES[give]!, get: RESOURCES[get]! });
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
