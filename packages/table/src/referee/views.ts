/** Snapshots, receipts, histories and previews. A state leaves only here, through the game's own `view` and `redact`. */
import type { Game, GameAction, GameEvent, GameRecord, Random, Seat, Worded } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { say } from '@tablelit/messages';
import { fail, type Answer, type Change, type Failure, type History, type Moment } from '@tablelit/protocol';
import type { Preview, Receipt, Settings, Snapshot } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { nextRoll } from './dice.ts';
import { runChecked } from './failures.ts';
import { undoBy } from './permissions.ts';
import { seated, withColors } from './players.ts';
import { advance, logOf, type Position, type SeatedGame } from './position.ts';
import { createRecall, eventsIn, inPublic, isSame, rewind } from './replay.ts';
import { placesOf, type Line } from './timeline.ts';

interface DroppedPlay {
  readonly events: readonly GameEvent[];
  readonly refusal: Worded;
  /** Whether its seat knew more than a spectator, so that the refusal could give that away. */
  readonly isSecret: boolean;
}

const NO_REASON = say('table.dropped');

export function isOffBoard(game: Game, state: unknown): boolean {
  return game.fitsHardware?.(state) === false;
}

/** What `checkShowable` has worked out, so that the snapshots of a move need not ask the game again. */
export interface Shown {
  readonly actions: readonly GameAction[];
  readonly views: ReadonlyMap<Seat | undefined, unknown>;
}

/** Throws a `GameError` if anyone's snapshot of this state would, so that such a state is never committed. */
export function checkShowable(game: Game, state: unknown, events: readonly GameEvent[]): Shown {
  const show = (seat?: Seat) => events.map((event) => game.redact(event, seat));
  const seats = game.seats(state);
  const views = new Map([...seats, undefined].map((seat) => [seat, game.view(state, seat)]));
  const actions = game.actions(state);
  seats.forEach((seat) => show(seat));
  const shown = [views.get(undefined), show(), actions, game.result(state), isOffBoard(game, state)];
  // Writing out every seat's view would slow a press, so a spectator's stands for them all.
  runChecked(game, 'view', () => shown);
  return { actions, views };
}

export function makeSnapshot(open: SeatedGame, seats: readonly Seat[], settings: Settings, shown?: Shown): Snapshot {
  const { game, record, state, revision, barrier, cause, events, log } = open.position;
  const actions = (shown?.actions ?? game.actions(state)).filter((action) => seats.includes(action.seat));
  const seat = actions[0]?.seat ?? seats[0];
  return {
    id: open.id,
    game: game.id,
    revision,
    length: record.actions.length,
    seat: seat ?? null,
    view: shown?.views.get(seat) ?? game.view(state, seat),
    actions,
    cause,
    events: events.map((event) => game.redact(event, seat)),
    log: log.map((event) => game.redact(event, seat)),
    undoBy: undoBy(open),
    result: game.result(state) ?? null,
    players: withColors(seated(game, state, open.players), settings),
    settings,
    ...(actions.length > 0 && barrier < revision && { parallelSince: barrier }),
    ...(open.match && { tournament: open.match.tournament }),
    ...(isOffBoard(game, state) && { offBoard: true }),
    ...(game.hidesNothing?.(record.options) === true && { hidesNothing: true }),
    ...(record.meta?.rolls && {
      rematch: { fresh: game.seats(state).filter((one) => !nextRoll(game, record, one)) },
    }),
  };
}

/** The sender sees the events as the seat that it acted for does. */
export function makeReceipt(game: Game, { revision, entry }: Line, events: readonly GameEvent[]): Receipt {
  const seat = 'action' in entry ? entry.action.seat : undefined;
  return {
    revision,
    events: events.map((event) => game.redact(event, seat)),
    ...(entry.type === 'amend' && { dropped: entry.dropped }),
  };
}

/**
 * By their place among the plays: the events that dropped plays once had, and why they do not count.
 * The journal keeps only a reason's English, so the rules are asked again for its key and values.
 */
function* droppedPlays({ game, record, timeline }: Position): Work<Map<number, DroppedPlay>> {
  const [recallThen, recallNow] = [createRecall(game, record.options), createRecall(game, record.options)];
  const plays = new Map<number, DroppedPlay>();
  for (const [at, { action, dropped }] of timeline.plays.entries()) {
    if (!dropped) continue;
    const then = yield* recallThen(dropped.among, dropped.index);
    const now = yield* recallNow(record.actions, at - plays.size);
    const once = game.apply(then, action);
    const again = game.apply(now, game.refit?.(now, action, { state: then, action }) ?? action);
    const stored = dropped.reason === undefined ? NO_REASON : { message: dropped.reason };
    const refusal = !again.ok && again.message === stored.message ? wordsOf(again) : stored;
    const { state, events } = once.ok ? once : { state: then, events: [] };
    const isSecret =
      [now, state].some((one) => !isSame(game.view(one, action.seat), game.view(one))) ||
      events.some((event) => !isSame(event, game.redact(event)));
    plays.set(at, { events, refusal, isSecret });
    yield;
  }
  return plays;
}

const withReasons = (refusals: readonly Worded[]) => ({ reasons: refusals.map(({ message }) => message), refusals });

export function* makeHistory({ position, players }: SeatedGame): Work<Answer<{ history: History }>> {
  const { game, record, revision, timeline } = position;
  const end = yield* rewind(game, record);
  if (!end.ok) return end;
  const steps = yield* inPublic(game, end.steps);
  const lost = [...(yield* droppedPlays(position)).values()];
  const lostEvents = lost.map(({ events }) => events);
  const dropped = yield* inPublic(game, lostEvents);
  const events = yield* eventsIn(steps);
  // The rules know a team's people by the names that they began with.
  const tallies = (game.tally?.(record.options, events) ?? []).map((tally) => {
    const place =
      tally.member === undefined ? -1 : (game.membersOf?.(end.state, tally.seat).indexOf(tally.member) ?? -1);
    const member = players.find(({ seat }) => seat === tally.seat)?.members?.[place];
    return member ? { ...tally, member: member.name } : tally;
  });
  yield;
  const statistics = game.statistics(record.options, events);
  yield;
  const reasons = withReasons(lost.map(({ refusal, isSecret }) => (isSecret ? NO_REASON : refusal)));
  const correctedAfter = placesOf(timeline).filter((at) => at < (timeline.corrections.at(-1)?.length ?? 0)).length;
  return { ok: true, history: { revision, steps, dropped, ...reasons, correctedAfter, statistics, tallies } };
}

export function checkStep({ actions: { length } }: GameRecord, step: number): Failure | undefined {
  if (Number.isInteger(step) && step >= 0 && step <= length) return undefined;
  return fail('missing', 'table.no-such-step', { last: length });
}

export function* makeMoment(
  { id, position, players }: SeatedGame,
  step: number,
  settings: Settings,
): Work<Answer<{ moment: Moment }>> {
  const { game, record } = position;
  const end = checkStep(record, step) ?? (yield* rewind(game, record, step));
  if (!end.ok) return end;
  const then: Position = {
    ...position,
    record: { ...record, actions: record.actions.slice(0, step) },
    state: end.state,
    cause: step > 0 ? 'action' : 'start',
    events: end.steps.at(-1) ?? [],
    log: logOf(end.steps),
  };
  const snapshot = { ...makeSnapshot({ id, position: then, players }, [], settings), undoBy: null };
  return { ok: true, moment: { step, steps: record.actions.length, snapshot } };
}

/** It also gives the state that the change would lead to. */
export function* makePreview(
  open: SeatedGame,
  change: Change,
  random: Random,
): Work<Answer<{ preview: Preview; state: unknown }>> {
  const before = open.position.timeline;
  const step = yield* advance(open, change, random);
  if (!step.ok) return step;
  const { game, state, timeline } = step.position;
  const dropped = yield* droppedPlays(step.position);
  const places = placesOf(before);
  return {
    ok: true,
    state,
    preview: {
      view: game.view(state),
      result: game.result(state) ?? null,
      dropped: places.flatMap((at, index) => (dropped.has(at) ? index : [])),
      ...withReasons(places.flatMap((at) => dropped.get(at)?.refusal ?? [])),
      restored: placesOf(timeline).filter((at) => before.plays[at]?.dropped).length,
      events: yield* eventsIn(yield* inPublic(game, step.steps)),
    },
  };
}
