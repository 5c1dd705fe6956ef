/** Where a game stands, and where an action, an undo or a correction would take it. */
import type { Game, GameAction, GameEvent, GameRecord, Random, RecordedPlayer } from '@tablelit/core';
import { fail, type Answer, type Change, type Snapshot, type MatchLink } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { withOldDice } from './dice.ts';
import { checkLimit, illegal } from './failures.ts';
import { botOf } from './players.ts';
import { correct, rewind, type Replayed } from './replay.ts';
import { endsInCorrection, extend, readTimeline, standing } from './timeline.ts';
import type { Entry, Journal, Play, Timeline } from './timeline.ts';

export interface Position {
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

export interface SeatedGame {
  readonly id: string;
  readonly position: Position;
  readonly players: readonly RecordedPlayer[];
  readonly match?: MatchLink | undefined;
}

export interface Step {
  readonly position: Position;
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

export function* resume(game: Game, journal: Journal): Work<Answer<{ position: Position }>> {
  const { timeline, record } = yield* readTimeline(journal);
  const end = yield* rewind(game, record);
  if (!end.ok) return end;
  const barrier = journal.lines.findLast(({ entry }) => !isConcurrent(game, entry))?.revision ?? 0;
  const revision = journal.lines.at(-1)?.revision ?? 0;
  const start = { state: end.state, log: logOf(end.steps), cause: 'start', events: [] } as const;
  return { ok: true, position: { game, record, timeline, revision, barrier, byPerson: revision, ...start } };
}

export function* advance(
  { position, players }: SeatedGame,
  change: Change,
  random: Random,
  byBot = false,
): Work<Answer<Step>> {
  if ('action' in change) return yield* act(position, change.action, random, byBot);
  const { game, record } = position;
  if ('amend' in change) {
    const { index, action } = change.amend;
    const before = { ...record, actions: record.actions.slice(0, index) };
    const end = yield* correct(position, index, (state) => resolve(game, before, state, action, random));
    return end.ok ? yield* replayedTo(position, [end.entry], end, end.steps[index] ?? []) : end;
  }
  if (record.actions.length === 0) return fail('illegal', 'table.nothing-to-undo');
  const entries = undoing(position, players);
  const end = yield* rewind(game, { ...record, actions: standing(yield* extend(position.timeline, entries)) });
  return end.ok ? yield* replayedTo(position, entries, end, []) : end;
}

/** An undo goes back through the bots' moves to what a person did, or the bots would only make them again. */
function undoing({ game, timeline }: Position, players: readonly RecordedPlayer[]): readonly Entry[] {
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
function resolve(game: Game, before: GameRecord, state: unknown, given: GameAction, random: Random): GameAction {
  const old = withOldDice(game, before, given);
  return game.resolve(state, old && game.apply(state, old).ok ? old : given, random);
}

function* act(position: Position, given: GameAction, random: Random, byBot: boolean): Work<Answer<Step>> {
  const { game, record, timeline } = position;
  const tooLong = checkLimit('actions', timeline.plays.length + 1);
  if (tooLong) return tooLong;
  const action = resolve(game, record, position.state, given, random);
  const outcome = game.apply(position.state, action);
  if (!outcome.ok) return illegal(outcome);
  const { state, events } = outcome;
  const entries = [{ type: 'action', action, ...(byBot && { byBot }) }] as const;
  const next = {
    ...(yield* after(position, entries)),
    ...(byBot && { byPerson: position.byPerson }),
    record: { ...record, actions: [...record.actions, action] },
    state,
    cause: 'action',
    events,
    log: logOf([position.log, events]),
  } as const;
  return { ok: true, position: next, entries, events, steps: [] };
}

function* replayedTo(
  position: Position,
  entries: readonly Entry[],
  { state, steps }: Replayed,
  events: readonly GameEvent[],
): Work<Answer<Step>> {
  const moved = yield* after(position, entries);
  const record = { ...position.record, actions: standing(moved.timeline) };
  const cause = entries[0]?.type === 'amend' ? 'amend' : 'undo';
  const next = { ...moved, record, state, cause, events: [], log: logOf(steps) } as const;
  return { ok: true, position: next, entries, events, steps };
}

function* after(position: Position, entries: readonly Entry[]): Work<Position> {
  const revision = position.revision + entries.length;
  const barrier = entries.every((entry) => isConcurrent(position.game, entry)) ? position.barrier : revision;
  return { ...position, timeline: yield* extend(position.timeline, entries), revision, barrier, byPerson: revision };
}

function isConcurrent(game: Game, entry: Entry): boolean {
  return entry.type === 'action' && game.concurrent(entry.action);
}
