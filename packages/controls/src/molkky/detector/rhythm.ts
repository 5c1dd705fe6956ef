/** When a beacon sends, and how often it is heard meanwhile, learned from when its readings arrive. */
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

interface Rhythm {
  readonly gaps: readonly Gap[];
  readonly isKnown: boolean;
  /** The usual time from one arrival to the next. */
  readonly period: number;
  /** The usual time from one reading to the next, which is less where they come in batches. */
  readonly step: number;
}

const NO_RHYTHM: Rhythm = { gaps: [], isKnown: false, period: 0, step: 0 };

/** Readings that end a sleep, or are the first, have no gap before them. A batch of them gives a first guess. */
function rhythmOnWaking(rhythm: Rhythm, readings: readonly Reading[]): Rhythm {
  if (rhythm.isKnown || readings.length < 3) return rhythm;
  const span = (readings.at(-1)?.at ?? 0) - (readings[0]?.at ?? 0);
  return rhythmAfter(rhythm, Math.max(BATCH_MS, span), readings.length);
}

function rhythmAfter(rhythm: Rhythm, ms: number, readings: number): Rhythm {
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

/** A beacon that goes on this long after it last moved needs no motion to send. */
const STEADY_MS = 10_000;
/** The longest that a motion-triggered beacon is taken to stay awake. */
const LONGEST_BURST_MS = 60_000;
/** A beacon that motion wakes is set to send quickly, so the silence of a slower one is an outage. */
const LONGEST_AWAKE_STEP_MS = 2000;
const REMEMBERED_SPELLS = 2;
const HABITUAL = 2;

export type Sends = 'always' | 'on-motion' | 'unknown';

/** What a beacon's spells of talk and silence say about when it sends. */
export interface Habit {
  readonly sends: Sends;
  readonly rhythm: Rhythm;
  /** The last motion, or else the start of this spell. */
  readonly calmSince: number;
  readonly hasMoved: boolean;
  /** How long it has been seen to talk on before it slept. */
  readonly burst: number;
  /** How many readings have come in this spell, and came in those before it. */
  readonly spell: number;
  readonly earlierSpells: readonly number[];
  /** How many times in a row it has woken with one reading and no motion. Once that is a habit, it stays. */
  readonly heartbeats: number;
}

export const NO_HABIT: Habit = {
  sends: 'unknown',
  rhythm: NO_RHYTHM,
  calmSince: 0,
  hasMoved: false,
  burst: 0,
  spell: 0,
  earlierSpells: [],
  heartbeats: 0,
};

/** One pin's share of a batch. */
interface Arrival {
  /** When the one before it came. */
  readonly after: number | null;
  readonly now: number;
  readonly readings: readonly Reading[];
  readonly hasMoved: boolean;
}

export function habitAfter(habit: Habit, arrival: Arrival): Habit {
  const { after, now, readings, hasMoved } = arrival;
  if (after === null || now - after >= silenceOf(habit.rhythm)) return habitOnWaking(habit, arrival);
  // A sleeper may have dozed off just before this motion.
  const mayHaveSlept = hasMoved && habit.sends === 'on-motion';
  const rhythm = mayHaveSlept ? habit.rhythm : rhythmAfter(habit.rhythm, now - after, readings.length);
  const next = { ...habit, rhythm, spell: habit.spell + readings.length };
  if (hasMoved) return { ...next, calmSince: now, hasMoved };
  return now - habit.calmSince >= STEADY_MS + 2 * habit.burst ? { ...next, sends: 'always' } : next;
}

function habitOnWaking(habit: Habit, { after, now, readings, hasMoved }: Arrival): Habit {
  const isSleeper = habit.sends === 'on-motion';
  // A sleeper talks on after motion. One that gave a single reading and comes back unmoved is only heard seldom.
  if (isSleeper && !hasMoved && habit.hasMoved && habit.spell === 1) return { ...NO_HABIT, calmSince: now };

  // So is one that keeps coming back unmoved with a whole batch.
  const isFirstBatch = habit.hasMoved || habit.earlierSpells.length === 0;
  const hasSlept = hasMoved || (isSleeper && (readings.length === 1 || isFirstBatch));
  const rhythm =
    after === null || hasSlept
      ? rhythmOnWaking(habit.rhythm, readings)
      : rhythmAfter(habit.rhythm, now - after, readings.length);
  const next = {
    ...habit,
    rhythm,
    calmSince: now,
    hasMoved,
    spell: readings.length,
    earlierSpells: spellsOf(habit).slice(0, REMEMBERED_SPELLS),
    heartbeats: isLone(habit) || habit.heartbeats >= HABITUAL ? habit.heartbeats + 1 : 0,
  };
  const burst = (after ?? Infinity) - habit.calmSince;
  // Only a sleeper comes back at the very moment that it is moved.
  return hasMoved && maySleep(rhythm) && burst <= LONGEST_BURST_MS ? { ...next, sends: 'on-motion', burst } : next;
}

/** A new beacon that falls silent may be dead. It sleeps if it had just been moved, or if most others are silent too. */
export function habitInSilence(habit: Habit, areMostSilent: boolean): Habit {
  const sleeps = habit.sends === 'unknown' && maySleep(habit.rhythm) && (habit.hasMoved || areMostSilent);
  return sleeps ? { ...habit, sends: 'on-motion' } : habit;
}

/** Whether a single reading with no motion in it is a heartbeat, rather than all that got through of a spell. */
export function beatsInSleep({ heartbeats, rhythm }: Habit): boolean {
  return heartbeats >= HABITUAL || isWellHeard(rhythm);
}

/** How many readings came in each of its last spells, the latest first. A heartbeat is no spell. */
export function spellsOf(habit: Habit): readonly number[] {
  const isHeartbeat = isLone(habit) && beatsInSleep(habit);
  return isHeartbeat || habit.spell === 0 ? habit.earlierSpells : [habit.spell, ...habit.earlierSpells];
}

function isLone({ spell, hasMoved }: Habit): boolean {
  return spell === 1 && !hasMoved;
}

function maySleep({ isKnown, step }: Rhythm): boolean {
  return isKnown && step <= LONGEST_AWAKE_STEP_MS;
}
