/** Discarding on a 7, moving the robber, and stealing. */
import type { Seat } from '../game.ts';
import { isOneOf, range, subsets, sum } from '../values.ts';
import { kindOf, makeCards, only, parsePile, RESOURCES, size } from './cards.ts';
import { NONE, type Geometry, type Tile } from './geometry.ts';
import { checkHolds, handOver, payBank } from './hands.ts';
import { withCount } from './lists.ts';
import { refuse } from './messages.ts';
import { visiblePointsOf } from './points.ts';
import { confide, emit, ordinaryPhase, type CatanState, type Fields, type Play, type Verdict } from './state.ts';

const FAIR_GAME = 3;
const SEAT_SETS = subsets(6);

export function discard(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const owed = state.owed[seat]!;
  if (owed === 0) return refuse('catan.nothing-owed');
  const cards = parsePile(RESOURCES, action.cards);
  if (!cards || size(cards) === 0 || size(cards) > owed) {
    return refuse('catan.bad-cards.discard', { owed, example: '{ "wood": 1 }' }, { owed });
  }
  const short = checkHolds(state, seat, cards);
  if (short) return short;

  payBank(state, seat, cards);
  state.owed = withCount(state.owed, seat, owed - size(cards));
  if (sum(state.owed) === 0) state.phase = 'robber';
  emit(play, { type: 'discarded', seat, count: size(cards), cards: makeCards(cards) });
  return undefined;
}

/** Whom the robber may harm. These sets of seats are bits, because every tile is compared with them. */
export interface Quarry {
  /** The opponents who have a card, and are not spared. */
  readonly victims: number;
  /** Those whose tiles the robber keeps away from. */
  readonly shunned: number;
}

/** A friendly robber keeps away from those it spares, unless that leaves it nowhere to go. */
export function quarryOf(state: CatanState, geometry: Geometry): Quarry {
  let victims = 0;
  let spared = 0;
  for (let seat = 0; seat < state.hands.length; seat++) {
    if (seat === state.turn) continue;
    if (state.terms.rules.friendlyRobber && visiblePointsOf(state, seat) < FAIR_GAME) spared |= 1 << seat;
    else if (size(state.hands[seat]!) > 0) victims |= 1 << seat;
  }
  return { victims, shunned: spared !== 0 && tilesAvoiding(state, geometry, spared).length > 0 ? spared : 0 };
}

function tilesAvoiding(state: CatanState, { tiles }: Geometry, seats: number): readonly number[] {
  return range(tiles.length).filter((tile) => tile !== state.robber && (ownersAt(state, tiles[tile]!) & seats) === 0);
}

export function robberTiles(state: CatanState, geometry: Geometry): readonly number[] {
  return tilesAvoiding(state, geometry, quarryOf(state, geometry).shunned);
}

/** The seats that have built on a tile, as bits. */
export function ownersAt({ pieces }: CatanState, { corners }: Tile): number {
  const { cornerOwners } = pieces;
  // An empty corner sets the lowest bit, which is dropped. That is much quicker than asking whether it is empty.
  const bit = (index: number) => 1 << (cornerOwners[corners[index]!]! - NONE);
  return (bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5)) >> 1;
}

export function seatsIn(bits: number): readonly Seat[] {
  return SEAT_SETS[bits]!;
}

export function moveRobber(play: Play, action: Fields): Verdict {
  const { state, geometry, seat } = play;
  const tile = geometry.tileIndex.get(action.to);
  if (tile === undefined) return refuse('catan.unknown-place.tile');
  if (tile === state.robber) return refuse('catan.robber-must-move');
  const { victims, shunned } = quarryOf(state, geometry);
  const owners = ownersAt(state, geometry.tiles[tile]!);
  if (owners & shunned)
    return refuse('catan.friendly-robber', { points: FAIR_GAME }, { owner: seatsIn(owners & shunned)[0] });

  state.robber = tile;
  state.phase = ordinaryPhase(state);
  emit(play, { type: 'robberMoved', seat, to: geometry.tiles[tile]!.name });
  return steal(play, seatsIn(owners & victims), action);
}

function steal(play: Play, victims: readonly Seat[], { victim, stolen }: Fields): Verdict {
  const { state, seat } = play;
  if (victims.length === 0) {
    if (victim === undefined && stolen === undefined) return undefined;
    return refuse('catan.bad-victim.nobody', undefined, { victims });
  }
  if (!isOneOf(victim, victims)) return refuse('catan.bad-victim', undefined, { victims });
  const kind = kindOf(RESOURCES, stolen);
  if (!state.hands[victim]![kind]) return refuse('catan.bad-draw.theft');
  handOver(state, victim, seat, only(kind));
  confide(play, { type: 'stole', seat, victim, resource: RESOURCES[kind]! }, [seat, victim]);
  return undefined;
}
