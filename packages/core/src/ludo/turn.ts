/** How a turn unfolds, given an action that is known to be legal. */
import type { Applied, Seat } from '../game.ts';
import { indexIn } from '../values.ts';
import { GARAGE, isAllHome, isHome, isOnRing } from './board.ts';
import { destination, movableTokens, needsSix, SIX, victimAt } from './moves.ts';
import type { LudoRules } from './rules.ts';
import { tokensOf, withToken, type LudoState, type Run, type Tokens } from './state.ts';
import { isOver, placedSides } from './teams.ts';
import type { LudoEvent } from './types.ts';

export type Played = Applied<LudoState, LudoEvent>;

const TRIES = 3;

export function roll(state: LudoState, seat: Seat, die: number): Played {
  return judge(state, seat, die, { type: 'rolled', seat, die });
}

export function move(state: LudoState, seat: Seat, token: number, die: number): Played {
  const { board, rules } = state.terms;
  const from = tokensOf(state, seat)[token]!;
  const to = destination(state.terms, from, die);
  const events: LudoEvent[] = [{ type: 'moved', seat, token, die, from, to }];
  let tokens = withToken(state.tokens, seat, token, to);

  const victim = victimAt(state, seat, to);
  if (victim) {
    tokens = withToken(tokens, victim.seat, victim.token, GARAGE);
    events.push({ type: 'captured', seat, victim: victim.seat, token: victim.token, from: victim.place });
  }
  const arrives = isHome(board, to) && !isHome(board, from);
  if (arrives && isAllHome(board, tokens[seat]!)) return finish(state, seat, tokens, events);
  const earned = die === SIX || (rules.rollAfterCapture && victim) || (rules.rollAfterHome && arrives);
  return { ok: true, state: earned ? rollAgain(state, tokens, die, token) : passTurn(state, seat, tokens), events };
}

/** A roll that is waiting is judged again under the new rules. No third six undoes what came before them. */
export function changeRules(state: LudoState, seat: Seat, rules: LudoRules): Played {
  const names = Object.keys(rules) as (keyof LudoRules)[];
  const changed = names.filter((name) => rules[name] !== state.terms.rules[name]);
  const event: LudoEvent = { type: 'rulesChanged', rules, changed };
  const next = { ...state, terms: { ...state.terms, rules }, run: state.run && { ...state.run, start: state.tokens } };
  return state.roll ? judge(next, seat, state.roll.die, event) : { ok: true, state: next, events: [event] };
}

/** A roll with a move must be played. With none, the game goes on by itself. */
function judge(state: LudoState, seat: Seat, die: number, cause: LudoEvent): Played {
  const { terms, tokens, finished, run } = state;
  if (die === SIX && run && run.sixes >= 2 && terms.rules.thirdSix !== 'free') return forfeit(state, seat, run, cause);
  const movable = movableTokens(state, seat, die);
  if (movable.length > 0) {
    return { ok: true, state: { terms, tokens, finished, turn: seat, roll: { die, movable }, run }, events: [cause] };
  }
  const again = die === SIX || (terms.rules.threeTries && (run?.tries ?? 0) + 1 < TRIES && needsSix(state, seat));
  const next = again ? rollAgain(state, tokens, die, null) : passTurn(state, seat, tokens);
  return { ok: true, state: next, events: [cause, { type: 'noMove', seat, die }] };
}

function forfeit(state: LudoState, seat: Seat, { start, lastMoved }: Run, cause: LudoEvent): Played {
  const { board, rules, seats } = state.terms;
  let tokens = rules.thirdSix === 'undo' ? start : state.tokens;
  if (rules.thirdSix === 'sendBack' && lastMoved !== null && isOnRing(board, tokensOf(state, seat)[lastMoved]!)) {
    tokens = withToken(tokens, seat, lastMoved, GARAGE);
  }
  const returned = seats
    .flatMap((seat) => tokens[seat]!.map((to, token) => ({ seat, token, from: tokensOf(state, seat)[token]!, to })))
    .filter(({ from, to }) => from !== to);
  return { ok: true, state: passTurn(state, seat, tokens), events: [cause, { type: 'thirdSix', seat, returned }] };
}

/** Partners are placed together, once the last of them is home. */
function finish(state: LudoState, seat: Seat, tokens: Tokens, events: LudoEvent[]): Played {
  const { terms } = state;
  const finished = [...state.finished, seat];
  const placed = placedSides(terms, finished);
  const side = placed.find((seats) => seats.includes(seat));
  if (!side) events.push({ type: 'allHome', seat });
  for (const partner of side ?? []) events.push({ type: 'finished', seat: partner, place: placed.length });
  const turn = isOver(terms, finished) ? null : nextSeat(terms.seats, finished, seat);
  if (turn === null) events.push({ type: 'gameOver' });
  return { ok: true, state: { terms, tokens, finished, turn, roll: null, run: null }, events };
}

// States list every field, because spreading one is several times slower on Node 20.

function rollAgain(state: LudoState, tokens: Tokens, die: number, moved: number | null): LudoState {
  const { terms, finished, turn, run: before } = state;
  const run = {
    sixes: die === SIX ? (before?.sixes ?? 0) + 1 : 0,
    tries: moved === null ? (before?.tries ?? 0) + Number(die !== SIX) : 0,
    lastMoved: moved ?? before?.lastMoved ?? null,
    start: before?.start ?? state.tokens,
  };
  return { terms, tokens, finished, turn, roll: null, run };
}

function passTurn({ terms, finished }: LudoState, seat: Seat, tokens: Tokens): LudoState {
  return { terms, tokens, finished, turn: nextSeat(terms.seats, finished, seat), roll: null, run: null };
}

/** Turns go in rising seat order, past those who are home. */
function nextSeat(seats: readonly Seat[], finished: readonly Seat[], seat: Seat): Seat {
  const index = indexIn(seats, seat) + 1;
  const next = seats[index < seats.length ? index : 0]!;
  return indexIn(finished, next) < 0 ? next : nextSeat(seats, finished, next);
}
