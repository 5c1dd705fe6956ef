/** Discarding on a 7, moving the robber, and stealing. */
import type { Seat } from '../game.ts';
import { isOneOf, subsets } from '../values.ts';
import { kindOf, makeCards, only, parsePile, RESOURCES, size } from './cards.ts';
import { NONE, type Geometry } from './geometry.ts';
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
  if (state.owed.every((count) => count === 0)) state.phase = 'robber';
  emit(play, { type: 'discarded', seat, count: size(cards), cards: makeCards(cards) });
  return undefined;
}

/** A friendly robber keeps away from those it spares, unless that leaves it nowhere to go. */
export function robberTiles(state: CatanState, geometry: Geometry): readonly number[] {
  const others: number[] = [];
  for (let tile = 0; tile < geometry.tiles.length; tile++) if (tile !== state.robber) others.push(tile);
  if (!state.terms.rules.friendlyRobber) return others;
  const kind = others.filter((tile) => sparedAt(state, geometry, tile) === undefined);
  return kind.length > 0 ? kind : others;
}

export function victimsAt(state: CatanState, geometry: Geometry, tile: number): readonly Seat[] {
  let victims = 0;
  for (const seat of opponentsAt(state, geometry, tile)) {
    if (size(state.hands[seat]!) > 0 && !isSpared(state, seat)) victims |= 1 << seat;
  }
  return SEAT_SETS[victims]!;
}

export function moveRobber(play: Play, action: Fields): Verdict {
  const { state, geometry, seat } = play;
  const tile = geometry.tileIndex.get(action.to);
  if (tile === undefined) return refuse('catan.unknown-place.tile');
  if (tile === state.robber) return refuse('catan.robber-must-move');
  const owner = sparedAt(state, geometry, tile);
  if (owner !== undefined && !robberTiles(state, geometry).includes(tile)) {
    return refuse('catan.friendly-robber', { points: FAIR_GAME }, { owner });
  }

  state.robber = tile;
  state.phase = ordinaryPhase(state);
  emit(play, { type: 'robberMoved', seat, to: geometry.tiles[tile]!.name });
  return steal(play, victimsAt(state, geometry, tile), action);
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

function opponentsAt({ pieces, turn }: CatanState, geometry: Geometry, tile: number): readonly Seat[] {
  const { corners } = geometry.tiles[tile]!;
  let seats = 0;
  for (let index = 0; index < corners.length; index++) {
    const owner = pieces.cornerOwners[corners[index]!]!;
    if (owner !== NONE && owner !== turn) seats |= 1 << owner;
  }
  return SEAT_SETS[seats]!;
}

function isSpared(state: CatanState, seat: Seat): boolean {
  return state.terms.rules.friendlyRobber && visiblePointsOf(state, seat) < FAIR_GAME;
}

function sparedAt(state: CatanState, geometry: Geometry, tile: number): Seat | undefined {
  return opponentsAt(state, geometry, tile).find((seat) => isSpared(state, seat));
}
