/** Where the robber hurts most. */
import type { Seat } from '../../game.ts';
import { sum } from '../../values.ts';
import { geometryOf, NONE } from '../geometry.ts';
import { buildingAt } from '../pieces.ts';
import type { CatanState } from '../state.ts';
import { best, ofType, type Habit } from './choice.ts';
import { pipsOf } from './land.ts';

/** In pips blocked for a player who leads. */
const OWN_PIP = -3;
const THEFT = 6;
const EACH_CARD_HELD = 0.1;
/** Breaks ties, so that the same player is not always picked on. */
const WHIM = 0.5;

/** The pips that a seat loses while the robber is on a tile. */
export function stakeIn({ terms, pieces }: CatanState, tile: number, seat: Seat): number {
  if (tile === NONE) return 0;
  const built = geometryOf(terms.board).tiles[tile]!.corners.filter((corner) => pieces.cornerOwners[corner] === seat);
  const cards = sum(built.map((corner) => (buildingAt(pieces, corner) === 'city' ? 2 : 1)));
  return cards * pipsOf(terms.board.tiles[tile]!.number);
}

export const robTheLeader: Habit = ({ view, state, seat, choices, random }) => {
  const { tileIndex } = geometryOf(view.board);
  const standings = view.players.map((player) =>
    player.seat === seat ? 0 : player.points + player.developmentCount / 2,
  );
  const threat = (other: Seat) => (other === seat ? OWN_PIP : (standings[other]! / Math.max(1, ...standings)) ** 2);
  return best(ofType(choices, 'moveRobber'), ({ to, victim }) => {
    const tile = tileIndex.get(to) as number;
    const blocked = sum(state.terms.seats.map((other) => threat(other) * stakeIn(state, tile, other)));
    const loot = victim === undefined ? 0 : THEFT + threat(victim) + EACH_CARD_HELD * view.players[victim]!.handSize;
    return blocked + loot + WHIM * random();
  });
};

/** Any tile but its own, and rather one with a full hand to steal from. */
export const robAnyone: Habit = ({ view, state, seat, choices, random }) => {
  const { tileIndex } = geometryOf(view.board);
  return best(ofType(choices, 'moveRobber'), ({ to, victim }) => {
    const own = stakeIn(state, tileIndex.get(to) as number, seat);
    return OWN_PIP * own + (victim === undefined ? 0 : 1 + EACH_CARD_HELD * view.players[victim]!.handSize) + random();
  });
};
