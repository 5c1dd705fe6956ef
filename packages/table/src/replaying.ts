/** Playing recorded actions again, a few at a time. */
import { replay, type Game, type GameAction, type GameEvent, type GameRecord } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { fail, illegal } from './failure.ts';

export interface Replayed {
  readonly state: unknown;
  /** The events of each action, not yet redacted. */
  readonly steps: readonly (readonly GameEvent[])[];
}

/** Plays the first `length` actions of a record. */
export function* rewind(
  game: Game,
  record: GameRecord,
  length: number = record.actions.length,
): Work<Answer<Replayed>> {
  const start = replay({ ...record, actions: [] }, { [game.id]: game });
  if (!start.ok) return illegal(start);
  let { state } = start;
  const steps: (readonly GameEvent[])[] = [];
  for (const action of record.actions.slice(0, length)) {
    const outcome = game.apply(state, action);
    if (!outcome.ok) {
      const message = `Action ${steps.length + 1} of the record is refused. ${outcome.message}`;
      return fail('illegal', outcome.code, message, { ...outcome.details, index: steps.length });
    }
    state = outcome.state;
    steps.push(outcome.events);
    yield;
  }
  return { ok: true, state, steps };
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
