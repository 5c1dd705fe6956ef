/** Passing the turn on, and the two ways in which a game ends. */
import type { Seat } from '../game.ts';
import { sum } from '../values.ts';
import { NO_CARDS, size } from './cards.ts';
import { pointsOf } from './points.ts';
import { sitesFor } from './sites.ts';
import { draft, emit, keepsCards, secretsOf, setSecrets, type Play, type Verdict } from './state.ts';
import type { CatanPiece } from './types.ts';

const TO_PARTNER = 3;
/**
 * Cards can be locked in hands in more ways than a test could list, and a trade between players might always free them.
 * So a standstill is known by its length. Random play under the usual rules seldom idles for a tenth of this.
 */
const MOST_IDLE_TURNS = 1000;

export function beginTurn(play: Play, seat: Seat, paired: boolean): void {
  const { state } = play;
  state.turn = seat;
  state.phase = paired ? 'build' : 'roll';
  state.paired = paired;
  state.dice = null;
  state.bought = NO_CARDS;
  state.played = false;
  if (state.offers.length > 0) state.offers = [];
  emit(play, { type: 'turnBegan', seat, paired });
}

export function endTurn(play: Play): Verdict {
  const { state, seat } = play;
  const { seats, rules } = state.terms;
  const paired = rules.pairedTurns && !state.paired;
  const step = paired ? TO_PARTNER : state.paired ? seats.length + 1 - TO_PARTNER : 1;
  if (secretsOf(state, seat).length > 0) setSecrets(state, seat, []);
  if (keepsCards(state)) state.idleTurns += 1;
  if (state.idleTurns === MOST_IDLE_TURNS || isStalemate(play)) endGame(play, null);
  else beginTurn(play, (seat + step) % seats.length, paired);
  return undefined;
}

/** Only the seat on turn can win, and it does so at once. */
export function checkWinner(play: Play): void {
  const { state } = play;
  if (pointsOf(state, state.turn) >= state.terms.rules.pointsToWin) endGame(play, state.turn);
}

function endGame(play: Play, winner: Seat | null): void {
  const { state } = play;
  state.phase = 'over';
  state.freeRoads = 0;
  state.offers = [];
  emit(play, { type: 'gameOver', winner });
}

/** Nobody has won, and nothing is left that could change anyone's points. */
function isStalemate(play: Play): boolean {
  const { state } = play;
  const cardsAreSpent = size(state.deck) === 0 && sum(state.knights) >= state.terms.rules.deck.knight;
  return keepsCards(state) && cardsAreSpent && areAllStuck(play);
}

function areAllStuck({ state, geometry }: Play): boolean {
  const { seats, rules } = state.terms;
  const theirs = draft(state);
  return seats.every((seat) => {
    theirs.turn = seat;
    const hasSite = (piece: CatanPiece) => sitesFor(theirs, geometry, piece).length > 0;
    const canBuild = hasSite('city') || hasSite('settlement') || hasSite('road');
    return !canBuild && pointsOf(state, seat) < rules.pointsToWin;
  });
}
