/** Many games, for a count or a time. */
import { setImmediate } from 'node:timers/promises';
import { createRandom, type GameTypes } from '@tablelit/core';
import { trackCoverage, trackNovelty, type Reach } from './coverage.ts';
import { makeFailure, shrink, type Failure } from './shrink.ts';
import { createGuess } from './steering.ts';
import { checkSubject, type Subject } from './subject.ts';
import { playTrial, type Trial } from './trial.ts';
import { drawSeed } from './values.ts';

export interface FuzzOptions {
  /** It stops at whichever of `games` and `seconds` comes first. With neither, it plays 100 games. */
  readonly games?: number | undefined;
  readonly seconds?: number | undefined;
  readonly seed?: number | undefined;
  /** The share of steps, from 0 to 1, that are held to the deep laws too. */
  readonly depth?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Called between games, up to ten times a second. */
  readonly onProgress?: (report: FuzzReport) => void;
}

export interface FuzzReport {
  readonly game: string;
  readonly seed: number;
  readonly depth: number;
  /** Including one that failed, or that time cut short. */
  readonly games: number;
  /** Those that the games went on from. */
  readonly actions: number;
  /** Every action that was tried, legal or not. */
  readonly attempts: number;
  readonly deepAttempts: number;
  /** The states that were compared with one that looks the same. A game without secrets has none. */
  readonly lookAlikes: number;
  readonly seconds: number;
  readonly rules: Reach;
  readonly refusals: Reach;
  readonly failure: Failure | null;
}

const PROGRESS_MS = 100;
const OPTIONS: readonly string[] = [
  'games',
  'seconds',
  'seed',
  'depth',
  'signal',
  'onProgress',
] satisfies (keyof FuzzOptions)[];

/** Plays until a limit or the first failure. The same seed and depth play the same games. */
export function fuzz<T extends GameTypes>(subject: Subject<T>, options?: FuzzOptions): Promise<FuzzReport>;
/** For a subject that may be any of several. */
export function fuzz(subject: Subject, options?: FuzzOptions): Promise<FuzzReport>;
export async function fuzz(subject: Subject, options: FuzzOptions = {}): Promise<FuzzReport> {
  checkSubject(subject);
  const stray = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (stray !== undefined)
    throw new RangeError(`There is no option "${stray}". The options are: ${OPTIONS.join(', ')}.`);
  const { seconds = Infinity, seed = 0, depth = 0.01, signal, onProgress } = options;
  const { games: most = options.seconds === undefined ? 100 : Infinity } = options;
  if (!(most >= 1 && seconds > 0)) throw new RangeError('"games" must be at least 1, and "seconds" above 0.');
  if (!(depth >= 0 && depth <= 1)) throw new RangeError('"depth" must be from 0 to 1.');

  const seeds = createRandom(seed);
  const guess = createGuess(subject, drawSeed(seeds));
  const coverage = trackCoverage(subject);
  const isNovel = trackNovelty();
  const counts = { games: 0, actions: 0, attempts: 0, deepAttempts: 0, lookAlikes: 0 };
  const onAttempt: Trial['onAttempt'] = (attempt, rigour, isPlayed) => {
    counts.attempts += 1;
    if (isPlayed) counts.actions += 1;
    if (rigour === 'deep') counts.deepAttempts += 1;
    counts.lookAlikes += attempt.lookAlikes.length;
    coverage.see(attempt);
  };
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const report = (failure: Failure | null): FuzzReport => ({
    game: subject.game.id,
    seed,
    depth,
    ...counts,
    seconds: elapsed(),
    ...coverage.report(),
    failure,
  });

  const isLate = () => elapsed() >= seconds;

  for (let reportedAt = began; counts.games < most && !isLate() && !signal?.aborted;) {
    const isSeeking = !coverage.isComplete();
    const trial = { subject, guess, seed: drawSeed(seeds), depth, isSeeking, isNovel, onAttempt };
    // A glaring fault is met by the deep laws first, which name its cause and not its effects.
    const glaring = counts.games === 0 ? playTrial({ ...trial, depth: 1, most: 20 }) : undefined;
    const breach = glaring ?? playTrial({ ...trial, isLate });
    counts.games += 1;
    if (breach) return report(makeFailure(subject.game, breach, shrink(trial, breach)));
    if (performance.now() - reportedAt < PROGRESS_MS) continue;
    onProgress?.(report(null));
    await setImmediate();
    reportedAt = performance.now();
  }
  return report(null);
}

/** The conformance suite, for any test runner: `fuzz`, but a failure rejects, with its record in the message. */
export function assertConforms<T extends GameTypes>(subject: Subject<T>, options?: FuzzOptions): Promise<FuzzReport>;
/** For a subject that may be any of several. */
export function assertConforms(subject: Subject, options?: FuzzOptions): Promise<FuzzReport>;
export async function assertConforms(subject: Subject, options: FuzzOptions = {}): Promise<FuzzReport> {
  const report = await fuzz(subject, { ...options, depth: options.depth ?? 0.1 });
  if (!report.failure) return report;
  const { law, message, record } = report.failure;
  const lines = [`${report.game} breaks "${law}", with seed ${report.seed}.`, message, JSON.stringify(record)];
  throw new Error(lines.join('\n'), { cause: report.failure });
}
