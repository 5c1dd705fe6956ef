/** The ways in which a request fails: the rules refuse it, it passes a limit, or the game's own code goes wrong. */
import type { Game, GameAction, Refusal, Result, Score, Tally } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { fail, type Failure } from '@tablelit/protocol';

export const NO_SUCH_GAME: Failure = fail('missing', 'table.no-such-game');
export const NO_SUCH_TOURNAMENT: Failure = fail('missing', 'table.no-such-tournament');
export const UNKNOWN_SEAT: Failure = fail('missing', 'table.unknown-seat');

/** What one table holds. docs/reference/limits.md has the same figures. */
export const MOST = { actions: 100_000, games: 100_000, saves: 10_000, people: 100_000, tournaments: 1000 } as const;
const TOO_MANY = {
  actions: 'table.too-many-actions',
  games: 'table.too-many-games',
  saves: 'table.too-many-saves',
  tournaments: 'table.too-many-tournaments',
} as const;

export function checkLimit(what: keyof typeof TOO_MANY, wanted: number): Failure | undefined {
  return wanted > MOST[what] ? fail('illegal', TOO_MANY[what], { most: MOST[what] }) : undefined;
}

/** A refusal by the rules keeps its own code, key and values. */
export function illegal({ code, details, ...words }: Refusal): Failure {
  return { ok: false, kind: 'illegal', code, ...wordsOf(words), ...(details && { details }) };
}

/** Carries a failure out of a transaction, which it rolls back. */
export class RefusalError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** One of a game's functions threw, or returned what the contract forbids. */
export class GameError extends Error {
  readonly game: Game;
  /** Anyone may get this, so it leaves out what was thrown, which could quote a secret. */
  readonly failure: Failure;

  constructor(game: Game, part: string, thrown?: { readonly cause: unknown }) {
    const cause = thrown?.cause;
    const reason = cause instanceof Error ? cause.message : typeof cause === 'string' ? cause : typeof cause;
    const failure = fail('internal', thrown ? 'table.game-failed' : 'table.game-failed.nonsense', {
      game: game.id,
      part,
    });
    super(thrown ? `The game "${game.id}" failed in its "${part}": ${reason}` : failure.message, thrown);
    this.game = game;
    this.failure = failure;
  }
}

/** A check may throw in place of returning false. */
type Check = (value: never) => boolean;

const isAnything = () => true;
const isText = (value: unknown) => typeof value === 'string';
const isSeat = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;
const isEvent = ({ type }: { type: unknown }) => isText(type);
const isAction = (action: GameAction) => isEvent(action) && Number.isInteger(action.seat);
const isJson = (value: unknown) => JSON.stringify(value).length > 0;
const isCounts = (counts: object = {}) => Object.values(counts).every(Number.isFinite);
const isTally = ({ seat, member = '', counts, dice, against }: Tally) =>
  isSeat(seat) && isText(member) && Object(counts) === counts && [counts, dice, against].every(isCounts);
const isScore = ({ games, points, now = 0 }: Score & { now?: number }) => [games, points, now].every(Number.isFinite);
const listOf = (check: Check) => (list: unknown) => Array.isArray(list) && (list as never[]).every(check);
const isEvents = listOf(isEvent);

/** What each function may return. Only what would be stored, or would trip the table up, is checked. */
const REQUIRED = {
  setup: isAnything,
  complete: isJson,
  seats: listOf(isSeat),
  actions: listOf(isAction),
  resolve: (action: GameAction) => isAction(action) && isJson(action),
  apply: (outcome: ReturnType<Game['apply']>) =>
    outcome.ok ? isEvents(outcome.events) : isText(outcome.code) && isText(outcome.message) && isJson(outcome),
  view: isAnything,
  redact: isEvent,
  result: (result?: Result) => result === undefined || (listOf(listOf(isSeat))(result.ranking) && isJson(result)),
  concurrent: isAnything,
  statistics: (statistics: unknown) => isJson([statistics]),
};
const OPTIONAL = {
  forPlayers: isJson,
  forTeams: isJson,
  score: isScore,
  walkover: isScore,
  variant: listOf(isText),
  nameOf: (name: unknown = '') => isText(name),
  membersOf: listOf(isText),
  hidesNothing: isAnything,
  fitsHardware: isAnything,
  refit: REQUIRED.resolve,
  binding: isAnything,
  tally: (tallies: unknown) => listOf(isTally)(tallies) && isJson(tallies),
};

/** Runs a part of a game's own code, and throws a `GameError` unless it returns what `check` allows. */
export function runChecked<Value>(game: Game, part: string, run: () => Value, check: Check = isJson): Value {
  let value: Value;
  try {
    value = run();
  } catch (cause) {
    throw new GameError(game, part, { cause });
  }
  try {
    // Nothing waits for a promise, so its rejection would end the process.
    if (value instanceof Promise) value.catch(isAnything);
    else if (check(value as never)) return value;
  } catch {
    // The value had another shape.
  }
  throw new GameError(game, part);
}

/** The same game, but whatever goes wrong in it is thrown as a `GameError`. */
export function guard(game: Game): Game {
  const guarded = Object.create(game) as Game;
  const wrap =
    (owner: object, name: string, check: Check, part = name) =>
    (...values: unknown[]) =>
      runChecked(guarded, part, () => (owner as Record<string, CallableFunction>)[name]?.(...values) as unknown, check);
  const given = Object.entries(OPTIONAL).filter(([name]) => game[name as keyof Game] !== undefined);
  const bots = Object.keys(game.bots).map((name) => [name, wrap(game.bots, name, isAction, `bots.${name}`)] as const);
  const parts = [...Object.entries(REQUIRED), ...given].map(
    ([name, check]) => [name, wrap(game, name, check)] as const,
  );
  // A frozen game would not let these be assigned.
  for (const [name, value] of [...parts, ['bots', Object.fromEntries(bots)] as const]) {
    Object.defineProperty(guarded, name, { value });
  }
  return guarded;
}
