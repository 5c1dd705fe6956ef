/** How a request is checked and run. The table checks its shape itself, since callers pass on what they were given. */
import type { Game, GameAction, RecordedRoll } from '@tablelit/core';
import { diceFieldsOf } from '@tablelit/core/internal';
import { describeIssue, english } from '@tablelit/messages';
import { fail, type Answer, type Command, type Failure, type NewGame, type Settings } from '@tablelit/protocol';
import { inSlices, log, toWork, type Work } from '@tablelit/runtime';
import { z } from 'zod';
import { PERSON_ID } from './people/registry.ts';
import { GameError, MOST, RefusalError } from './referee/failures.ts';
import { isId } from './storage/contents.ts';
import { StorageError } from './storage/rows.ts';

const LONGEST_ACTION = 4096;

const count = z.int().nonnegative();
const COLOR_FORM = english['shape.color'];
const color = z
  .string(COLOR_FORM)
  .trim()
  .toLowerCase()
  .regex(/^#[\da-f]{6}$/, COLOR_FORM);

export const actionShape: z.ZodType<GameAction> = z
  .looseObject({ type: z.string(), seat: z.int() })
  .refine((value) => sizeOf(value) <= LONGEST_ACTION, `expected at most ${LONGEST_ACTION} characters of plain JSON`);

export const commandShape = z
  .strictObject({
    id: z.string().min(1).max(200),
    revision: count.optional(),
    action: actionShape.optional(),
    undo: z.literal(true).optional(),
    amend: z.strictObject({ index: count, action: actionShape }).optional(),
    joining: z.lazy(() => playersShape(person.nullable())).optional(),
  })
  .transform(({ id, revision, action, undo, amend, joining }, context): Command => {
    if ([action, undo, amend].filter(Boolean).length !== 1) {
      context.addIssue('expected exactly one of "action", "undo" and "amend"');
    }
    return { id, revision, ...(joining && { joining }), ...(action ? { action } : amend ? { amend } : { undo: true }) };
  });

export const nameShape: z.ZodString = z
  .string()
  .trim()
  .max(40, english['shape.long-name'])
  .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, english['shape.one-line']);
const bot = z.string().max(40);
const person = z.string().regex(PERSON_ID, english['shape.person']);

function playersShape<Id extends string | null>(person: z.ZodType<Id>) {
  const members = z.array(z.object({ name: z.string().max(200), person: person.optional() })).max(100);
  return z
    .array(
      z
        .object({ name: nameShape.min(1), color, bot, person, members })
        .partial()
        .extend({ seat: count }),
    )
    .max(100)
    .refine((list) => new Set(list.map(({ seat }) => seat)).size === list.length, english['shape.seats']);
}

export const playerChangesShape = z
  .strictObject({ name: nameShape, color, bot: bot.nullable(), person: person.nullable() })
  .partial();
export const personShape = z.strictObject({ name: nameShape.min(1), color }).partial();
export const saveNameShape: z.ZodType<string> = nameShape.min(1);

/** A die is a number, and several are a list. */
export function rollShapeOf(game: Game): z.ZodType<RecordedRoll> {
  const shown = z.union([count, z.array(count).max(20)], english['shape.dice']).optional();
  return z.object({ ...Object.fromEntries(diceFieldsOf(game).map((field) => [field, shown])), seat: count });
}

/** Its rolls may be many, so they are checked one at a time. */
export const metaShape = z
  .object({
    players: playersShape(person),
    startedAt: z.iso.datetime({ offset: true, error: english['shape.time'] }),
    from: z.string().max(100),
    rolls: z.array(z.unknown()).max(MOST.actions),
    board: z.object({ id: z.string().refine(isId, 'expected sixteen hex digits'), loaded: count }),
  })
  .partial()
  .optional();

const onBoard = z.boolean().optional();
export const newGameShape: z.ZodType<NewGame> = z.strictObject({
  game: z.string(),
  options: z.looseObject({}),
  players: playersShape(person.nullable()).optional(),
  after: z.string().max(100).optional(),
  onBoard,
});
export const rematchShape = z.strictObject({ onBoard }).default({});
export const playOnShape = z.strictObject({ step: count, onBoard });

/** Any of the settings, as the table and the config file take them. */
export const settingsShape: z.ZodType<Partial<Settings>> = z
  .strictObject({
    pace: z.number().min(0.25).max(100),
    mute: z.boolean(),
    brightness: z.number().min(0.1).max(1),
    assisted: z.boolean(),
    autoMove: z.boolean(),
    realDice: z.boolean(),
    longPressMs: z.int().min(50).max(2000),
    colors: z.array(color).min(1).max(24),
    houseRules: z.record(z.string(), z.looseObject({})),
  })
  .partial();

/** `within` is the path to the value, where it is a part of `what`. */
export function parse<Value>(
  shape: z.ZodType<Value>,
  what: 'command' | 'game' | 'name' | 'person' | 'player' | 'record' | 'rematch' | 'request' | 'settings',
  value: unknown,
  within: readonly (string | number)[] = [],
): Answer<{ value: Value }> {
  const parsed = shape.safeParse(value);
  if (parsed.success) return { ok: true, value: parsed.data };
  const [first] = parsed.error.issues;
  const [path, reason] = [[...within, ...(first?.path ?? [])].join('.'), describeIssue(first?.message ?? '')];
  if (path) return fail('malformed', 'table.malformed.at', { what, path, reason });
  return fail('malformed', 'table.malformed', { what, reason });
}

function sizeOf(value: unknown): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    return Infinity;
  }
}

/** By game: the failures that have been logged. A reason may differ each time, so their number has a limit. */
const logged = new WeakMap<Game, Set<string>>();
const MOST_LOGGED = 100;

/** The failure for an error of the disk or of a game. A game's is logged once. Any other error is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof StorageError) {
    return { ok: false, kind: 'storage', code: error.code, message: error.message, ...error.phrase };
  }
  if (error instanceof RefusalError) return error.failure;
  if (!(error instanceof GameError)) throw error;
  const messages = logged.get(error.game) ?? new Set();
  if (!messages.has(error.message) && messages.size < MOST_LOGGED) {
    logged.set(error.game, messages.add(error.message));
    log.error(error.message, ...(error.cause instanceof Error ? [error.cause] : []));
  }
  return error.failure;
}

/** For what the table can do without. A game's error is logged, and gives `undefined`. */
export function unlessFailing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    failureOf(error);
    return undefined;
  }
}

/** Turns a game's error into a failure. An error of the disk is thrown on. */
export function* catchGameError<Value>(work: Work<Answer<Value>>): Work<Answer<Value>> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof GameError) return failureOf(error);
    throw error;
  }
}

/** Waits for the work under way, so that a listener who answers with a command cannot overtake other listeners. */
export async function runRequest<Value>(work: () => Answer<Value> | Work<Answer<Value>>): Promise<Answer<Value>> {
  await Promise.resolve();
  try {
    return await inSlices(toWork(work()));
  } catch (error) {
    return failureOf(error);
  }
}
