/** States that a seat cannot tell from the real one. */
import { isDeepStrictEqual as isSame } from 'node:util';
import { createRandom, type Game, type GameAction, type GameEvent, type Random, type Seat } from '@tablelit/core';
import { isObject, withoutChance, type LookAlike, type Position } from './attempt.ts';
import { pick } from './chance.ts';

/** How many earlier actions are tried, and how far back they may lie. */
const TRIES = 6;
const FARTHEST = 50;

/** The guesses of one step share their luck, and so their look-alikes, which cost far more than a guess. */
let last: { from: Position; luck: number; bySeat: Map<Seat | undefined, readonly LookAlike[]> } | undefined;

/** One for the seat that acts and one for an onlooker, where there are any. The same luck gives the same ones. */
export function lookAlikesOf(from: Position, wish: GameAction, luck: number): readonly LookAlike[] {
  if (last?.from !== from || last.luck !== luck) last = { from, luck, bySeat: new Map() };
  const { bySeat } = last;
  const viewers = [undefined, ...from.subject.game.seats(from.state)];
  const isActor = (seat: Seat | undefined) => seat !== undefined && isObject(wish) && seat === wish.seat;
  const onlookers = viewers.filter((seat) => !isActor(seat));
  return [...viewers.filter(isActor), onlookers[luck % onlookers.length]].flatMap((seat) => {
    const found = bySeat.get(seat) ?? make(from, seat, luck);
    bySeat.set(seat, found);
    return found;
  });
}

function make(from: Position, seat: Seat | undefined, luck: number): readonly LookAlike[] {
  const { subject, state: real } = from;
  const { game } = subject;
  // The action's chance is drawn from the luck itself, and this must not follow the same stream.
  const random = createRandom(luck + 1);
  const state = subject.lookAlike ? subject.lookAlike(real, seat, random) : otherPast(from, seat, random);
  if (state === undefined || isSame(state, real)) return [];
  return isSame(game.view(state, seat), game.view(real, seat)) ? [{ seat, state }] : [];
}

export function eventsSeen(game: Game, events: readonly GameEvent[], seat: Seat | undefined): readonly GameEvent[] {
  return events.map((event) => game.redact(event, seat));
}

/** Where the game would be if one earlier action had gone another way, without the seat seeing a difference. */
function otherPast(from: Position, seat: Seat | undefined, random: Random): unknown {
  const { subject, history, past } = from;
  for (let count = 0; count < Math.min(TRIES, history.length); count++) {
    // Recent actions are favoured, since an old secret has often come out.
    const index = history.length - 1 - Math.floor(random() ** 2 * Math.min(FARTHEST, history.length));
    const other = otherAction(subject.game, past[index], history[index] as GameAction, seat, random);
    const state = other && replayUnseen(from, index, other, seat);
    if (state !== undefined) return state;
  }
  return undefined;
}

/** The same action with its chance drawn again, or another choice by the same player. A seat knows its own choices. */
function otherAction(
  game: Game,
  state: unknown,
  action: GameAction,
  seat: Seat | undefined,
  random: Random,
): GameAction | undefined {
  const bare = withoutChance(game, action) as GameAction;
  const redrawn = game.resolve(state, bare, random);
  if (!isSame(redrawn, action)) return redrawn;
  if (action.seat === seat) return undefined;
  const choices = game.actions(state).filter((other) => other.seat === action.seat && !isSame(other, bare));
  return choices.length > 0 ? game.resolve(state, pick(choices, random), random) : undefined;
}

/** Gives up at the first step that is refused, that the seat would see differently, or that leaves no difference. */
function replayUnseen(from: Position, start: number, first: GameAction, seat: Seat | undefined): unknown {
  const { subject, history, past } = from;
  const { game } = subject;
  let state = past[start];
  for (let index = start; index < history.length; index++) {
    const action = history[index] as GameAction;
    const [real, other] = [game.apply(past[index], action), game.apply(state, index === start ? first : action)];
    if (!real.ok || !other.ok) return undefined;
    if (!isSame(eventsSeen(game, real.events, seat), eventsSeen(game, other.events, seat))) return undefined;
    if (!isSame(game.view(real.state, seat), game.view(other.state, seat))) return undefined;
    if (isSame(real.state, other.state)) return undefined;
    state = other.state;
  }
  return state;
}
