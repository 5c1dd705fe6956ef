/** A game's record, and playing one again. */
import { refuserOf } from './game.ts';
import type { Applied, Game, GameAction, GameEvent, GameTypes, Refusal, Seat } from './game.ts';
import { OptionError } from './options.ts';
import { wordsOf } from './phrase.ts';
import { isIntegerIn, isList, isObject } from './values.ts';

const RECORD_FORMAT = 1;

/** The English of what `replay` refuses. */
export const recordMessages = {
  'record.bad-record': 'This is not a game record: it needs "format": 1, a game, its options and actions.',
  'record.bad-record.version': 'The record\'s "rulesVersion" must be a whole number from 1.',
  'record.newer-record': 'This record was made by a newer Tablelit. Update Tablelit to open it.',
  'record.unknown-game': "The record's game must be one of: {games}.",
  'record.bad-options': '{reason}',
  'record.refused': 'Action {number} of the record is refused. {reason}',
};

const refuse = /* @__PURE__ */ refuserOf(recordMessages);

export interface RecordedPlayer {
  readonly seat: Seat;
  readonly name?: string;
  /** `#rrggbb` */
  readonly color?: string;
  /** The name of the bot that plays this seat. */
  readonly bot?: string;
  /** The id of the person or the team that sits here, at the table that made the record. */
  readonly person?: string;
  /** A team's people, in the order of the game's `membersOf`. */
  readonly members?: readonly { readonly name: string; readonly person?: string }[];
}

/** Who rolled, and what the dice showed, under the game's `diceFields`. */
export interface RecordedRoll {
  readonly seat: Seat;
  readonly [diceField: string]: unknown;
}

export interface RecordMeta {
  readonly players?: readonly RecordedPlayer[];
  /** ISO 8601 */
  readonly startedAt?: string;
  /** The id of the game that this one was copied from. */
  readonly from?: string;
  /** In a rematch: the earlier game's rolls, which the table deals out again. */
  readonly rolls?: readonly RecordedRoll[];
  /** From a board that played alone: its id for the game, and how many of the actions it was given in a record. */
  readonly board?: { readonly id: string; readonly loaded: number };
}

/** All that is needed to play a game again: its options and the actions that stand. */
export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly rulesVersion?: number;
  readonly options: unknown;
  readonly actions: readonly GameAction[];
  readonly meta?: RecordMeta;
}

export type Games = Readonly<Record<string, Game>>;

/** The game that can play a record. It checks the record's shape and versions, and runs no rules. */
export function gameOfRecord(record: unknown, known: Games): { readonly ok: true; readonly game: Game } | Refusal {
  const newer = refuse('record.newer-record');
  if (isObject(record) && isIntegerIn(record.format, RECORD_FORMAT + 1, Infinity)) return newer;
  if (!isObject(record) || record.format !== RECORD_FORMAT || !isList(record.actions))
    return refuse('record.bad-record');
  const game = typeof record.game === 'string' && Object.hasOwn(known, record.game) && known[record.game];
  if (!game) return refuse('record.unknown-game', { games: Object.keys(known).join(', ') });
  const { rulesVersion = game.rulesVersion } = record;
  if (!isIntegerIn(rulesVersion, 1, Infinity)) return refuse('record.bad-record.version');
  return rulesVersion > game.rulesVersion ? newer : { ok: true, game };
}

/** Plays a record's actions from its first state, and pauses after each. `steps` has the events of each action. */
export function* replaySteps(
  game: Game,
  state: unknown,
  actions: readonly GameAction[],
): Generator<undefined, { ok: true; state: unknown; steps: (readonly GameEvent[])[] } | Refusal, undefined> {
  const steps: (readonly GameEvent[])[] = [];
  for (const action of actions) {
    const outcome = game.apply(state, action);
    if (!outcome.ok) {
      const values = { number: steps.length + 1, reason: wordsOf(outcome) };
      return { ...refuse('record.refused', values, { ...outcome.details, index: steps.length }), code: outcome.code };
    }
    state = outcome.state;
    steps.push(outcome.events);
    yield;
  }
  return { ok: true, state, steps };
}

/** `setup`, with a bad option as a refusal. */
function trySetup(game: Game, options: unknown): Applied<unknown, never> | Refusal {
  try {
    return { ok: true, state: game.setup(options), events: [] };
  } catch (error) {
    const reason =
      error instanceof OptionError ? wordsOf(error) : error instanceof Error ? error.message : String(error);
    return refuse('record.bad-options', { reason });
  }
}

/** Plays a record from its start. A refused action's `details.index` says which it was. */
export interface Replay<Usual extends GameTypes = GameTypes> {
  (record: GameRecord): Applied<Usual['state'], Usual['event']> | Refusal;
  <T extends GameTypes>(
    record: GameRecord,
    known: Readonly<Record<string, Game<T>>>,
  ): Applied<T['state'], T['event']> | Refusal;
  /** Among several games, the type of the state is not known. */
  (record: GameRecord, known?: Games): Applied<unknown, GameEvent> | Refusal;
}

/** A `replay` that knows these games unless it is given others. Mark the call as pure, so that a bundler may drop it. */
export function replayOf<Usual extends GameTypes>(usual: Readonly<Record<string, Game<Usual>>>): Replay<Usual> {
  return (record: GameRecord, known: Games = usual) => replay(record, known);
}

function replay(record: GameRecord, known: Games): Applied<unknown, GameEvent> | Refusal {
  const found = gameOfRecord(record, known);
  if (!found.ok) return found;
  const start = trySetup(found.game, record.options);
  if (!start.ok) return start;
  for (const playing = replaySteps(found.game, start.state, record.actions); ;) {
    const { done, value: end } = playing.next();
    if (done) return end.ok ? { ok: true, state: end.state, events: end.steps.flat() } : end;
  }
}
