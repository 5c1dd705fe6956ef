import type { Reading } from '@tablelit/devices';
import { isWellHeard, NO_RHYTHM, rhythmAfter, rhythmOnWaking, silenceOf, type Rhythm } from './rhythm.ts';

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
