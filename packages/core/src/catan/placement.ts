/** The two placement rounds: once around the table, and back again. */
import { makeCards, NO_CARDS, only, pileOf, plus } from './cards.ts';
import { takeFromBank } from './hands.ts';
import { sitesFor } from './sites.ts';
import { keepsCards, type Play } from './state.ts';
import { beginTurn } from './turn.ts';

export function afterPlacedSettlement({ state, geometry, seat, events }: Play, corner: number): void {
  state.phase = 'placeRoad';
  if (state.placed < state.terms.seats.length) return;
  let due = NO_CARDS;
  for (const sources of geometry.sources) {
    for (const { kind, corners } of sources) if (corners.includes(corner)) due = plus(due, only(kind));
  }
  const cards = pileOf((kind) => Math.min(due[kind]!, state.bank[kind]!));
  if (keepsCards(state)) takeFromBank(state, seat, cards);
  events.push({ type: 'startingCards', seat, cards: makeCards(cards) });
}

/** A small board can fill up, which ends the rounds early. */
export function afterPlacedRoad(play: Play): void {
  const { state, geometry } = play;
  const { first, seats } = state.terms;
  const turns = 2 * seats.length;
  state.placed += 1;
  if (state.placed < turns) {
    state.turn = (first + Math.min(state.placed, turns - 1 - state.placed)) % seats.length;
    state.phase = 'placeSettlement';
    if (sitesFor(state, geometry, 'settlement').length > 0) return;
  }
  beginTurn(play, first, false);
}
