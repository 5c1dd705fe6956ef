/** Fuzzing at a terminal: its progress bar, Ctrl-C, report and saved failures. */
import { randomInt } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importGame } from '@tablelit/files/modules';
import { fuzz, SubjectError, subjects, type FuzzOptions, type FuzzReport, type Subject } from '@tablelit/fuzz';
import { Problem, reasonOf } from '@tablelit/runtime';
import { createBar, INTERRUPTED, reserveStdout } from './terminal.ts';

export interface FuzzFlags {
  readonly time?: number;
  readonly games?: number;
  readonly seed?: number;
  readonly depth?: number;
  readonly out: string;
  readonly json?: boolean;
}

const USUAL_SECONDS = 10;

export async function runFuzz(name: string | undefined, flags: FuzzFlags): Promise<void> {
  const { seed = randomInt(1e9), json } = flags;
  const stop = new AbortController();
  const print = reserveStdout(flags);
  const runs = await fuzzEach(name, seed, flags, stop);
  const isSound = runs.every(({ failure }) => !failure);
  if (json) print(JSON.stringify({ ok: isSound, seed, runs }, null, 2));
  else if (isSound) print(stop.signal.aborted ? '\nStopped, with no fault found so far.' : '\nNo fault found.');
  process.exitCode = isSound ? (stop.signal.aborted ? INTERRUPTED : 0) : 1;
}

async function fuzzEach(name: string | undefined, seed: number, flags: FuzzFlags, stop: AbortController) {
  const { time, games, depth, out, json } = flags;
  const module = name !== undefined && /[./\\]/.test(name) ? name : undefined;
  const chosen = module === undefined ? findSubjects(name) : [await importGame(module)];
  const seconds = time === undefined ? (games === undefined ? USUAL_SECONDS : undefined) : time / chosen.length;
  process.once('SIGINT', () => stop.abort());

  if (!json) console.log(`Fuzzing with seed ${seed}.`);
  const runs: Run[] = [];
  for (const subject of chosen) {
    if (stop.signal.aborted) break;
    const report = await fuzzWithBar(subject, module, { games, seconds, seed, depth, signal: stop.signal });
    const run = { ...report, file: save(report, out) };
    runs.push(run);
    if (!json) console.log(`\n${describeRun(run, subject, module)}`);
  }
  return runs;
}

function findSubjects(name: string | undefined): readonly Subject[] {
  const found = Object.values<Subject>(subjects).filter(({ game }) => name === undefined || game.id === name);
  if (found.length > 0) return found;
  const choices = `The games are: ${Object.keys(subjects).join(', ')}. For your own, give a path, like ./my-game.js.`;
  throw new Problem(`There is no game named "${name ?? ''}". ${choices}`);
}

async function fuzzWithBar(subject: Subject, module: string | undefined, options: FuzzOptions): Promise<FuzzReport> {
  const { games = Infinity, seconds = Infinity } = options;
  const bar = createBar({ format: '{bar} {words}', barsize: 20 });
  bar.start(1, 0, { words: subject.game.id });
  const onProgress = (report: FuzzReport) =>
    bar.update(Math.max(report.games / games, report.seconds / seconds), { words: describeProgress(report, subject) });
  try {
    return await fuzz(subject, { ...options, onProgress });
  } catch (error) {
    if (!(error instanceof SubjectError)) throw error;
    throw new Problem(`${module ?? subject.game.id} cannot be fuzzed. ${error.message}`);
  } finally {
    bar.stop();
  }
}

/** A folder that cannot be written must not cost the report of a long run. */
function save({ game, seed, failure }: FuzzReport, folder: string): string | null {
  if (!failure) return null;
  const file = join(folder, `fuzz-${game.replace(/[^\w-]/g, '_')}-${seed}.json`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, `${JSON.stringify(failure.record, null, 2)}\n`);
    return file;
  } catch (error) {
    console.error(`${file} cannot be written (${reasonOf(error)}).`);
    return null;
  }
}

interface Run extends FuzzReport {
  /** Where the failure's record was saved. */
  readonly file: string | null;
}

const MOST_NAMED = 8;

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

function share({ reached, missed }: FuzzReport['rules'], noun: string): string {
  return `${reached.length} of ${count(reached.length + missed.length, noun)}`;
}

/** A game of someone's own need not name its rules or its refusals, and then their number is not known. */
function describeReach({ rules, refusals }: FuzzReport, subject: Subject): string {
  const hasRules = rules.reached.length + rules.missed.length > 0;
  const refused = subject.refusals ? share(refusals, 'refusal') : count(refusals.reached.length, 'refusal');
  return [...(hasRules ? [share(rules, 'rule')] : []), refused].join(' and ');
}

function quote(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `"${word}"`;
}

function describeProgress(report: FuzzReport, subject: Subject): string {
  return `${report.game}: ${count(report.games, 'game')}, ${describeReach(report, subject)}`.replace(/ of /g, '/');
}

function describeRun(run: Run, subject: Subject, module?: string): string {
  const { game, games, actions, attempts, seconds, failure } = run;
  const head = `${game}: ${count(games, 'game')} in ${seconds.toFixed(1)} s, with ${count(actions, 'action')} played of ${attempts.toLocaleString('en')} tried`;
  return [head, ...(failure ? describeFailure(run, failure, module) : describeCoverage(run, subject))].join('\n  ');
}

function describeCoverage(run: Run, subject: Subject): readonly string[] {
  const missed = [...run.refusals.missed.map((code) => `the refusal ${code}`), ...run.rules.missed];
  const rest = missed.length - MOST_NAMED;
  return [
    `Reached ${describeReach(run, subject)}.${missed.length > 0 ? ' A longer run may reach:' : ''}`,
    ...missed.slice(0, MOST_NAMED).map((name) => `  - ${name}`),
    ...(rest > 0 ? [`  - and ${rest} more, which --json lists`] : []),
  ];
}

function describeFailure(run: Run, failure: NonNullable<Run['failure']>, module?: string): readonly string[] {
  const { law, message, foundAfter, record } = failure;
  const ownGame = module === undefined ? '' : ` --game ${quote(module)}`;
  const shrunk = record.actions.length < foundAfter ? `, and shrunk to ${record.actions.length}` : '';
  return [
    `FAILED: ${law}.`,
    message,
    `Found after ${count(foundAfter, 'action')}${shrunk}.`,
    run.file === null ? JSON.stringify(record) : `See it:    npx tablelit replay ${quote(run.file)}${ownGame}`,
    `Repeat it: npx tablelit fuzz ${quote(module ?? run.game)} --seed ${run.seed} --depth ${run.depth} --games ${run.games}`,
  ];
}
