/** Reads a record from a file, and plays it one action at a time. */
import { games, replay, type Game, type GameEvent, type GameRecord, type Refusal, type Result } from '@tablelit/core';
import { Problem, reasonOf } from '@tablelit/runtime';
import { visit, type JSONVisitor } from 'jsonc-parser';
import { z } from 'zod';
import { importGame } from './modules.ts';
import { readText, UNREADABLE, unreadableAt } from './text-file.ts';

export interface ReplayedStep {
  readonly action: unknown;
  readonly events: readonly GameEvent[];
  readonly refusal?: { readonly code: string; readonly message: string };
  /** What the game threw. */
  readonly error?: string;
}

export interface Replay {
  /** Whether every action was accepted. The steps end at the first that was not. */
  readonly ok: boolean;
  readonly game: string;
  readonly options: unknown;
  readonly players: readonly { readonly seat: number; readonly name: string }[];
  readonly recorded: number;
  readonly steps: readonly ReplayedStep[];
  readonly result: Result | null;
  /** A spectator's, at the end. */
  readonly view: unknown;
  /** What the fuzzer noted. */
  readonly failure: z.output<typeof notes>['failure'];
}

// These only label the steps, so one that is malformed is left out.
const notes = z.object({
  meta: z
    .object({ players: z.array(z.object({ seat: z.number(), name: z.string().optional() })) })
    .catch({ players: [] }),
  failure: z.object({ law: z.string(), message: z.string() }).nullable().catch(null),
});

export async function replayFile(file: string, module: string | undefined): Promise<Replay> {
  // `fuzz` takes a game's name where it takes a module, so this does too.
  const own = module === undefined || Object.hasOwn(games, module) ? undefined : (await importGame(module)).game;
  const record = readRecord(file);
  if (Array.isArray(record))
    throw new Problem(`${file} holds a list, not one record. From an export of the history, save one game's "record".`);
  const replay = retrace(record, own);
  if (!('code' in replay)) return replay;
  const hint = replay.code === 'unknown-game' && !own ? ' For a game of your own, name its module with --game.' : '';
  throw new Problem(`${file} cannot be replayed. ${replay.message}${hint}`);
}

function readRecord(file: string): GameRecord {
  const text = readText(file);
  try {
    const record = JSON.parse(text) as GameRecord;
    if (text.includes(UNREADABLE)) refuseUnreadable(file, text);
    return record;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${file} is not JSON, or it was cut short (${reasonOf(error)}).`);
  }
}

/** The rest of a record is notes. */
const USED = /^(game|options|actions|failure|meta\.players)(\.|$)/;

function refuseUnreadable(file: string, text: string): void {
  const check: JSONVisitor['onLiteralValue'] = (value, offset, _length, _line, _column, path) => {
    if (String(value).includes(UNREADABLE) && USED.test(path().join('.'))) throw unreadableAt(file, text, offset);
  };
  visit(text, { onObjectProperty: check, onLiteralValue: check });
}

function retrace(record: GameRecord, own: Game | undefined): Replay | Refusal {
  const known: Readonly<Record<string, Game>> = own ? { [own.id]: own } : games;
  const hasActions = Array.isArray((record as Partial<GameRecord> | null)?.actions);
  const start = replay(hasActions ? { ...record, actions: [] } : record, known);
  if (!start.ok) return start;
  const game = known[record.game] as Game;

  let { state } = start;
  const steps: ReplayedStep[] = [];
  let accepted = 0;
  for (const action of record.actions) {
    try {
      const outcome = game.apply(state, action);
      if (!outcome.ok) {
        steps.push({ action, events: [], refusal: { code: outcome.code, message: outcome.message } });
        break;
      }
      if (!Array.isArray(outcome.events)) throw new TypeError('apply returns no list of events.');
      steps.push({ action, events: asJson(outcome.events) });
      [state, accepted] = [outcome.state, accepted + 1];
    } catch (error) {
      steps.push({ action, events: [], error: reasonOf(error) });
      break;
    }
  }

  const { meta, failure } = notes.parse(record);
  const players = (orNull(() => game.seats(state)) ?? []).flatMap((seat) => {
    const name = meta.players.find((player) => player.seat === seat)?.name ?? game.nameOf?.(state, seat);
    return name === undefined ? [] : [{ seat, name }];
  });
  const recorded = record.actions.length;
  const end = { result: orNull(() => game.result(state)), view: orNull(() => asJson(game.view(state))) };
  const ok = accepted === recorded;
  return { ok, game: game.id, options: record.options, players, recorded, steps, ...end, failure };
}

/** Throws here, and not while printing, for what JSON cannot hold. */
function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** A fuzzer's record may lead to the very state that makes a game throw. */
function orNull<Value>(read: () => Value | undefined): Value | null {
  try {
    return read() ?? null;
  } catch {
    return null;
  }
}
