/** Where a game stands, and where a change would take it. Nothing here is stored or told. */
import type { Game, GameAction, GameEvent, GameRecord, Random, RecordedPlayer } from '@tablelit/core';
import type { Answer, Change, Snapshot } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { correct } from './correction.ts';
import { withOldDice } from './dice.ts';
import { fail, illegal } from './failure.ts';
import type { Entry, Journal } from './journal.ts';
import { checkLimit } from './limits.ts';
import { botOf } from './players.ts';
import { rewind, type Replayed } from './replaying.ts';
import { endsInCorrection, extend, readTimeline, standing, type Play, type Timeline } from './timeline.ts';

export interface Progress {
  readonly game: Game;
  /** The options, and the actions that stand. */
  readonly record: GameRecord;
  readonly timeline: Timeline;
  readonly state: unknown;
  readonly revision: number;
  /** The last revision that did not come from a concurrent action. */
  readonly barrier: number;
  /** The last revision that did not come from a bot. */
  readonly byPerson: number;
  readonly cause: Snapshot['cause'];
  /** Those of the action that led here, not yet redacted. */
  readonly events: readonly GameEvent[];
  /** The latest events of the record, not yet redacted. */
  readonly log: readonly GameEvent[];
}

export interface Step {
  readonly progress: Progress;
  /** Each takes a revision. Only an undo has several. */
  readonly entries: readonly Entry[];
  /** Those of the action that was played or corrected. */
  readonly events: readonly GameEvent[];
  /** Those of the whole record, where it had to be played again. */
  readonly steps: Replayed['steps'];
}

const LOG_LENGTH = 60;

export function logOf(steps: Replayed['steps']): readonly GameEvent[] {
  const log: GameEvent[] = [];
  for (let index = steps.length - 1; index >= 0 && log.length < LOG_LENGTH; index--)
    log.unshift(...(steps[index] ?? []));
  return log.slice(-LOG_LENGTH);
}

export function* resume(game: Game, journal: Journal): Work<Answer<{ progress: Progress }>> {
  const { timeline, record } = yield* readTimeline(journal);
  const end = yield* rewind(game, record);
  if (!end.ok) return end;
  const barrier = journal.lines.findLast(({ entry }) => !isConcurrent(game, entry))?.revision ?? 0;
  const revision = journal.lines.at(-1)?.revision ?? 0;
  const position = { state: end.state, log: logOf(end.steps), cause: 'start', events: [] } as const;
  return { ok: true, progress: { game, record, timeline, revision, barrier, byPerson: revision, ...position } };
}

/** Actions made in parallel do not make each other stale, and a bot cannot outrun what is not a move of the game. */
export function isStale({ game, revision, barrier, byPerson }: Progress, change: Change, seen: number): boolean {
  if (seen > revision) return true;
  if (!('action' in change) || game.hostActions.includes(change.action.type)) return seen < byPerson;
  return seen < (game.concurrent(change.action) ? barrier : revision);
}

export function* advance(
  { progress, players }: { readonly progress: Progress; readonly players: readonly RecordedPlayer[] },
  change: Change,
  random: Random,
  byBot = false,
): Work<Answer<Step>> {
  if ('action' in change) return yield* act(progress, change.action, random, byBot);
  const { game, record } = progress;
  if ('amend' in change) {
    const { index, action } = change.amend;
    const before = { ...record, actions: record.actions.slice(0, index) };
    const end = yield* correct(progress, index, (state) => resolve(game, before, state, action, random));
    return end.ok ? yield* replayedTo(progress, [end.entry], end, end.steps[index] ?? []) : end;
  }
  if (record.actions.length === 0) return fail('illegal', 'nothing-to-undo', 'There is nothing to undo.');
  const entries = undoing(progress, players);
  const end = yield* rewind(game, { ...record, actions: standing(yield* extend(progress.timeline, entries)) });
  return end.ok ? yield* replayedTo(progress, entries, end, []) : end;
}

/** An undo goes back through the bots' moves to what a person did, or the bots would only make them again. */
function undoing({ game, timeline }: Progress, players: readonly RecordedPlayer[]): readonly Entry[] {
  const entries: Entry[] = [];
  for (let length = timeline.plays.length; length > 0; length--) {
    if (endsInCorrection(timeline, length)) return [...entries, { type: 'revert' }];
    const { action, source, dropped } = timeline.plays[length - 1] as Play;
    if (dropped) continue;
    entries.push({ type: 'undo' });
    if (source === 'person' || !botOf(players, action.seat) || game.hostActions.includes(action.type)) return entries;
  }
  return [{ type: 'undo' }];
}

/** An uploaded rematch may hold a roll that no die shows, and that must not stop the game. */
function resolve(game: Game, before: GameRecord, state: unknown, wish: GameAction, random: Random): GameAction {
  const old = withOldDice(game, before, wish);
  return game.resolve(state, old && game.apply(state, old).ok ? old : wish, random);
}

function* act(progress: Progress, wish: GameAction, random: Random, byBot: boolean): Work<Answer<Step>> {
  const { game, record, timeline } = progress;
  const tooLong = checkLimit('actions', timeline.plays.length + 1);
  if (tooLong) return tooLong;
  const action = resolve(game, record, progress.state, wish, random);
  const outcome = game.apply(progress.state, action);
  if (!outcome.ok) return illegal(outcome);
  const { state, events } = outcome;
  const entries = [{ type: 'action', action, ...(byBot && { byBot }) }] as const;
  const next = {
    ...(yield* after(progress, entries)),
    ...(byBot && { byPerson: progress.byPerson }),
    record: { ...record, actions: [...record.actions, action] },
    state,
    cause: 'action',
    events,
    log: logOf([progress.log, events]),
  } as const;
  return { ok: true, progress: next, entries, events, steps: [] };
}

function* replayedTo(
  progress: Progress,
  entries: readonly Entry[],
  { state, steps }: Replayed,
  events: readonly GameEvent[],
): Work<Answer<Step>> {
  const moved = yield* after(progress, entries);
  const record = { ...progress.record, actions: standing(moved.timeline) };
  const cause = entries[0]?.type === 'amend' ? 'amend' : 'undo';
  return {
    ok: true,
    progress: { ...moved, record, state, cause, events: [], log: logOf(steps) },
    entries,
    events,
    steps,
  };
}

function* after(progress: Progress, entries: readonly Entry[]): Work<Progress> {
  const revision = progress.revision + entries.length;
  const barrier = entries.every((entry) => isConcurrent(progress.game, entry)) ? progress.barrier : revision;
  return { ...progress, timeline: yield* extend(progress.timeline, entries), revision, barrier, byPerson: revision };
}

function isConcurrent(game: Game, entry: Entry): boolean {
  return entry.type === 'action' && game.concurrent(entry.action);
}
