/** Playing recorded actions again, a few at a time: as they were, or with one of them corrected. */
import { OptionError, withMessage } from '@tablelit/core';
import type { Game, GameAction, GameEvent, GameRecord, Games } from '@tablelit/core';
import { gameOfRecord, recordMessages, replaySteps, wordsOf } from '@tablelit/core/internal';
import { fail, type Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { GameError, illegal } from './failures.ts';
import { placesOf, type Entry, type Play, type Timeline, type Verdict } from './timeline.ts';

export interface Replayed {
  readonly state: unknown;
  /** The events of each action, not yet redacted. */
  readonly steps: readonly (readonly GameEvent[])[];
}

/** Compares two values of JSON, whatever the order of their fields. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other || typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const [fields, others] = [Object.entries(one), new Map(Object.entries(other))];
  return fields.length === others.size && fields.every(([name, value]) => isSame(value, others.get(name)));
}

export function checkFormat(record: unknown, games: Games): Answer<{ game: Game }> {
  const found = gameOfRecord(record, games);
  return found.ok ? found : { ...illegal(found), ...(found.code === 'bad-record' && { kind: 'malformed' }) };
}

/** `setup` and `complete` throw to refuse options. Only a game that refuses its own example too is broken. */
export function tryOptions<Value extends object>(game: Game, use: () => Value): Answer<Value> {
  try {
    return { ok: true, ...use() };
  } catch (error) {
    if (!(error instanceof GameError && error.cause instanceof Error)) throw error;
    const { cause } = error;
    const details = cause instanceof OptionError ? { option: cause.option, problem: cause.problem } : undefined;
    if (!details) game.setup(game.complete(game.example));
    const words = details ? cause : withMessage(recordMessages, 'record.bad-options', { reason: cause.message });
    return illegal({ ok: false, code: 'bad-options', ...wordsOf(words), details });
  }
}

/** Plays the first `length` actions of a record, or all of them. */
export function* rewind(game: Game, record: GameRecord, length?: number): Work<Answer<Replayed>> {
  const format = checkFormat(record, { [game.id]: game });
  const start = format.ok ? tryOptions(game, () => ({ state: game.setup(record.options) })) : format;
  if (!start.ok) return start;
  const end = yield* replaySteps(game, start.state, record.actions.slice(0, length));
  return end.ok ? end : illegal(end);
}

/** The steps as a spectator may see them. */
export function* inPublic(game: Game, steps: Replayed['steps']): Work<Replayed['steps']> {
  const seen = [];
  for (const events of steps) {
    seen.push(events.map((event) => game.redact(event)));
    yield;
  }
  return seen;
}

/** `flat` cannot be paused, and takes tens of milliseconds for the longest games. */
export function* eventsIn(steps: Replayed['steps']): Work<readonly GameEvent[]> {
  const events: GameEvent[] = [];
  for (const step of steps) {
    events.push(...step);
    yield;
  }
  return events;
}

/** Finds the state before an action in a list that once stood. Each list is played once, so ask in rising order. */
export function createRecall(
  game: Game,
  options: unknown,
): (among: readonly GameAction[], index: number) => Work<unknown> {
  const cursors = new Map<readonly GameAction[], { state: unknown; index: number }>();
  return function* (among, index) {
    const cursor = cursors.get(among) ?? { state: game.setup(options), index: 0 };
    cursors.set(among, cursor);
    for (; cursor.index < index; cursor.index++) {
      const outcome = game.apply(cursor.state, among[cursor.index] as GameAction);
      if (outcome.ok) cursor.state = outcome.state;
      yield;
    }
    return cursor.state;
  };
}

/** Replaces one action by what `choose` gives for the state before it, and tries all later plays again, dropped or not. */
export function* correct(
  { game, record, timeline }: { readonly game: Game; readonly record: GameRecord; readonly timeline: Timeline },
  index: number,
  choose: (state: unknown) => GameAction,
): Work<Answer<Replayed & { entry: Entry }>> {
  const old = record.actions[index];
  if (!old) return fail('illegal', 'table.no-such-action', { count: record.actions.length });
  const before = yield* rewind(game, record, index);
  if (!before.ok) return before;
  const chosen = choose(before.state);
  const action = game.refit?.(before.state, chosen, { state: before.state, action: old }) ?? chosen;
  const amended = game.apply(before.state, action);
  if (!amended.ok) return illegal(amended);

  let { state } = amended;
  const steps = [...before.steps, amended.events];
  const recall = createRecall(game, record.options);
  const later: Verdict[] = [];
  const reasons = new Map<string, number[]>();
  const dropped: number[] = [];
  let place = index;
  for (let at = (placesOf(timeline)[index] as number) + 1; at < timeline.plays.length; at++) {
    const play = timeline.plays[at] as Play;
    if (play.dropped?.isReplaced) continue;
    const stood = play.dropped ?? { among: record.actions, index: ++place };
    const then = game.refit && { state: yield* recall(stood.among, stood.index), action: play.action };
    const tried = (then && game.refit?.(state, play.action, then)) ?? play.action;
    const outcome = game.apply(state, tried);
    if (outcome.ok) {
      state = outcome.state;
      steps.push(outcome.events);
      if (play.dropped || JSON.stringify(tried) !== JSON.stringify(play.action)) later.push({ at, action: tried });
    } else {
      if (!play.dropped) dropped.push(place);
      const all = reasons.get(outcome.message) ?? [];
      if (play.dropped?.reason !== outcome.message) {
        all.push(at);
        reasons.set(outcome.message, all);
      }
    }
    yield;
  }
  for (const [reason, all] of reasons) later.push({ all, reason });
  return { ok: true, state, steps, entry: { type: 'amend', index, action, dropped, later } };
}
