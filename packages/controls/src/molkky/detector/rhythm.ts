/** How often a beacon is heard while it sends, learned from when its readings arrive. */
import type { Reading } from '@tablelit/devices';

const REMEMBERED = 24;
/** Anything longer is an outage. */
const LONGEST_GAP_MS = 60_000;
/** The least that a batch is guessed to span, until a second one shows. */
const BATCH_MS = 1000;
/** The calm that ends a throw already allows for a beacon that is heard this often. */
const PROMPT_MS = 500;
/** A beacon with readings further apart than this cannot show a fall as it happens. */
const SLOW_MS = 800;
/** Fewer lost in a row, or a shorter pause of a gateway, is everyday luck. */
const SILENT_PERIODS = 4;
const SHORTEST_SILENCE_MS = 4000;
/** Readings that come closer than this may be one advert, heard by two receivers. */
const SHORTEST_STEP_MS = 200;
/** Gaps that average this many of the shortest ones mean that two thirds of the packets are lost. */
const RAGGED = 2.9;

interface Gap {
  readonly ms: number;
  /** How many readings ended it. */
  readonly readings: number;
}

export interface Rhythm {
  readonly gaps: readonly Gap[];
  readonly isKnown: boolean;
  /** The usual time from one arrival to the next. */
  readonly period: number;
  /** The usual time from one reading to the next, which is less where they come in batches. */
  readonly step: number;
}

export const NO_RHYTHM: Rhythm = { gaps: [], isKnown: false, period: 0, step: 0 };

/** Readings that end a sleep, or are the first, have no gap before them. A batch of them gives a first guess. */
export function rhythmOnWaking(rhythm: Rhythm, readings: readonly Reading[]): Rhythm {
  if (rhythm.isKnown || readings.length < 3) return rhythm;
  const span = (readings.at(-1)?.at ?? 0) - (readings[0]?.at ?? 0);
  return rhythmAfter(rhythm, Math.max(BATCH_MS, span), readings.length);
}

export function rhythmAfter(rhythm: Rhythm, ms: number, readings: number): Rhythm {
  if (ms > LONGEST_GAP_MS) return rhythm;
  const gaps = [...rhythm.gaps.slice(1 - REMEMBERED), { ms, readings }];
  if (gaps.length === 1 && readings === 1) return { ...rhythm, gaps };
  const period = median(gaps.map((each) => each.ms));
  return { gaps, isKnown: true, period, step: (period * gaps.length) / sum(gaps.map((each) => each.readings)) };
}

/** How long news of a motion may take to arrive, with no packet lost. */
export function lagOf({ period }: Rhythm): number {
  return period < PROMPT_MS ? 0 : period;
}

/** The part of the lag that is a wait for a gateway's batch. */
export function batchLagOf(rhythm: Rhythm): number {
  return isSlow(rhythm) ? 0 : lagOf(rhythm);
}

export function isSlow({ step }: Rhythm): boolean {
  return step >= SLOW_MS;
}

/** A beacon that says nothing for this long is asleep, or lost. */
export function silenceOf(rhythm: Rhythm): number {
  const losses = isSlow(rhythm) ? SILENT_PERIODS * rhythm.step : 0;
  return Math.max(SHORTEST_SILENCE_MS + losses, SILENT_PERIODS * rhythm.period);
}

/** The time from one reading to the next, with losses but without silences. */
export function meanStepOf(rhythm: Rhythm): number {
  const gaps = rhythm.gaps.filter(({ ms }) => ms < silenceOf(rhythm));
  return sum(gaps.map(({ ms }) => ms)) / Math.max(1, sum(gaps.map(({ readings }) => readings)));
}

/** Such a beacon cannot be moved and get only one reading through. */
export function isWellHeard(rhythm: Rhythm): boolean {
  return meanStepOf(rhythm) < PROMPT_MS;
}

export function isRagged(rhythm: Rhythm): boolean {
  const { gaps } = rhythm;
  if (gaps.length < REMEMBERED / 3) return false;
  const [, shortest = 0] = gaps.map(({ ms, readings }) => ms / readings).sort((a, b) => a - b);
  return meanStepOf(rhythm) >= RAGGED * Math.max(shortest, SHORTEST_STEP_MS);
}

/** The lower one, of an even number. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
