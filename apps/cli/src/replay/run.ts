import { games, type GameRecord, type Games } from '@tablelit/core';
import { importGame, readText, UNREADABLE, unreadableAt } from '@tablelit/files';
import { Problem, reasonOf } from '@tablelit/runtime';
import { visit, type JSONPath } from 'jsonc-parser';
import { offStdout } from '../terminal.ts';
import { retrace, type Replay } from './steps.ts';
import { describeReplay } from './words.ts';

export interface ReplayFlags {
  readonly game?: string;
  readonly json?: boolean;
}

export async function runReplay(file: string, flags: ReplayFlags): Promise<void> {
  const play = () => replayFile(file, flags.game);
  const replay = await (flags.json ? offStdout(play) : play());
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  console.log(flags.json ? JSON.stringify(replay, null, 2) : describeReplay(replay));
  if (!replay.ok) process.exitCode = 1;
}

async function replayFile(file: string, module: string | undefined): Promise<Replay> {
  // `fuzz` takes a game's name where it takes a module, so this does too.
  const own = module === undefined || Object.hasOwn(games, module) ? undefined : (await importGame(module)).game;
  const known: Games = own ? { [own.id]: own } : games;
  const record = readRecord(file);
  if (Array.isArray(record)) {
    throw new Problem(`${file} holds a list, not one record. From an export of the history, save one game's "record".`);
  }
  const replay = retrace(record, known);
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
  const check = (
    value: unknown,
    offset: number,
    _length: number,
    _line: number,
    _column: number,
    path: () => JSONPath,
  ) => {
    if (String(value).includes(UNREADABLE) && USED.test(path().join('.'))) throw unreadableAt(file, text, offset);
  };
  visit(text, { onObjectProperty: check, onLiteralValue: check });
}
