/** The law that nothing which a seat is given depends on what it cannot see, and the look-alike states that test it. */
import { isDeepStrictEqual as isSame } from 'node:util';
import { createRandom, type Game, type GameAction, type GameEvent, type Random, type Seat } from '@tablelit/core';
import { stringify } from 'fast-check';
import { withoutChance, type Attempt, type LookAlike, type GameSoFar } from './attempt.ts';
import { isObject, pick } from './values.ts';

/** What differs between the real state and a look-alike, if anything does. */
type Comparison = (attempt: Attempt, game: Game, alike: LookAlike) => string | undefined;

const ownActions = (game: Game, state: unknown, seat: Seat | undefined) =>
  game.actions(state).filter((action) => action.seat === seat);

function difference(what: () => string, real: unknown, other: unknown): string | undefined {
  return isSame(real, other) ? undefined : `${what()} ${stringify(real)} here, but ${stringify(other)} there.`;
}

const listedActions: Comparison = ({ before }, game, { seat, state }) =>
  difference(() => 'its actions are', ownActions(game, before, seat), ownActions(game, state, seat));

/** A seat cannot name its own chance, so that is drawn for each state. */
const refusals: Comparison = ({ before, unresolved, luck }, game, { seat, state }) => {
  if (seat === undefined || !isObject(unresolved) || unresolved.seat !== seat) return undefined;
  const bare = withoutChance(game, unresolved) as GameAction;
  const answer = (from: unknown) => {
    const outcome = game.apply(from, game.resolve(from, bare, createRandom(luck)));
    return outcome.ok ? { ok: true } : outcome;
  };
  return difference(() => `${stringify(bare)} gets`, answer(before), answer(state));
};

/** A move may show a secret, like a showdown. Then the view shows it too, or the game calls the move binding. */
const events: Comparison = ({ action, outcome }, game, { seat, state }) => {
  if (!outcome.ok) return undefined;
  const other = game.apply(state, action);
  if (!other.ok) return undefined;
  const found = difference(
    () => `${stringify(action)} shows it`,
    eventsSeen(game, outcome.events, seat),
    eventsSeen(game, other.events, seat),
  );
  if (!found || !isSame(game.view(outcome.state, seat), game.view(other.state, seat))) return undefined;
  if (game.binding?.(outcome.state, action) || game.binding?.(other.state, action)) return undefined;
  return `${found} If the move is meant to show that, say so in the game's binding.`;
};

/** A table's hint is the choice of the game's best bot. */
const hints: Comparison = ({ before, luck }, game, { seat, state }) => {
  const bot = game.bots.strong ?? game.bots.easy ?? game.bots.random;
  const hint = (from: unknown) => {
    const own = ownActions(game, from, seat);
    return own.length > 0 ? bot(game.view(from, seat), own, createRandom(luck)) : undefined;
  };
  return difference(() => 'its hint is', hint(before), hint(state));
};

function lawOf(...comparisons: readonly Comparison[]): (attempt: Attempt, game: Game) => string | undefined {
  return (attempt, game) => {
    for (const alike of attempt.lookAlikes) {
      for (const compare of comparisons) {
        const found = compare(attempt, game, alike);
        const viewer = alike.seat === undefined ? 'a spectator' : `seat ${alike.seat}`;
        if (found) return `Another state looks the same to ${viewer}, yet ${found}`;
      }
    }
    return undefined;
  };
}

export const SECRETS = 'States that look the same give the same';

/** The part that depends on what was tried. */
export const findLeakInAnswer: ReturnType<typeof lawOf> = lawOf(refusals, events);

export const findLeak: ReturnType<typeof lawOf> = lawOf(refusals, events, listedActions, hints);

/** How many earlier actions are tried, and how far back they may lie. */
const TRIES = 6;
const FARTHEST = 50;

/** The guesses of one step share their luck, and so their look-alikes, which cost far more than a guess. */
let last: { from: GameSoFar; luck: number; bySeat: Map<Seat | undefined, readonly LookAlike[]> } | undefined;

/** One for the seat that acts and one for an onlooker, where there are any. The same luck gives the same ones. */
export function lookAlikesOf(from: GameSoFar, unresolved: GameAction, luck: number): readonly LookAlike[] {
  if (last?.from !== from || last.luck !== luck) last = { from, luck, bySeat: new Map() };
  const { bySeat } = last;
  const viewers = [undefined, ...from.subject.game.seats(from.state)];
  const isActor = (seat: Seat | undefined) => seat !== undefined && isObject(unresolved) && seat === unresolved.seat;
  const onlookers = viewers.filter((seat) => !isActor(seat));
  return [...viewers.filter(isActor), onlookers[luck % onlookers.length]].flatMap((seat) => {
    const found = bySeat.get(seat) ?? make(from, seat, luck);
    bySeat.set(seat, found);
    return found;
  });
}

function make(from: GameSoFar, seat: Seat | undefined, luck: number): readonly LookAlike[] {
  const { subject, state: real } = from;
  const { game } = subject;
  // The action's chance is drawn from the luck itself, and this must not follow the same stream.
  const random = createRandom(luck + 1);
  const state = subject.lookAlike ? subject.lookAlike(real, seat, random) : otherPast(from, seat, random);
  if (state === undefined || isSame(state, real)) return [];
  return isSame(game.view(state, seat), game.view(real, seat)) ? [{ seat, state }] : [];
}

function eventsSeen(game: Game, events: readonly GameEvent[], seat: Seat | undefined): readonly GameEvent[] {
  return events.map((event) => game.redact(event, seat));
}

/** Where the game would be if one earlier action had gone another way, without the seat seeing a difference. */
function otherPast(from: GameSoFar, seat: Seat | undefined, random: Random): unknown {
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
function replayUnseen(from: GameSoFar, start: number, first: GameAction, seat: Seat | undefined): unknown {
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
