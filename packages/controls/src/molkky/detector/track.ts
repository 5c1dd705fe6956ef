import type { Reading } from '@tablelit/devices';
import { isStamped, NO_ORDER, sift, type Order } from './order.ts';
import {
  calibrationAfter,
  createCalibration,
  degreesBetween,
  lengthOf,
  lieOf,
  restAfter,
  vectorOf,
  type Calibration,
  type Lie,
  type Rest,
  type Vector,
} from './orientation.ts';
import { beatsInSleep, habitAfter, habitInSilence, isSlow, lagOf, NO_HABIT, silenceOf, type Habit } from './rhythm.ts';

/** Readings with no stamp must arrive this far apart to be two, since one packet or batch can come twice. */
const APART_MS = 100;
/** A roll can give a few like readings by chance, unless they are far apart. */
const LASTING_READINGS = 4;
/** A sleeper that pauses for this long, beyond its lag, has gone to sleep. */
const DOZE_MS = 1200;
const HAND_G = 0.6;
const DOWN_DEGREES = 45;

export interface PairedPin {
  readonly pin: number;
  readonly mac: string;
  readonly upright?: Vector;
}

export type Posture = Lie | 'moving' | 'unheard';

/** What a pin has said since it last broke a silence. */
interface Wake {
  readonly at: number;
  readonly readings: number;
  /** One of the first readings was far from upright. */
  readonly wasDown: boolean;
  /** Some reading has been near upright, or was a knock. */
  readonly wasUp: boolean;
}

/** All that is known of one pin. Times are those of arrival. */
export interface Track {
  readonly paired: PairedPin;
  readonly calibration: Calibration | null;
  readonly order: Order;
  readonly habit: Habit;
  readonly latest: Reading | null;
  readonly heardAt: number | null;
  /** When the reading before the latest came. */
  readonly heardBefore: number | null;
  readonly rest: Rest | null;
  /** The pin's last motion ended between these two times. */
  readonly movedAt: number;
  readonly changedAt: number;
  /** When it last gave a reading that was late, or may have been replayed. */
  readonly suspectAt: number;
  readonly wake: Wake;
  /** A fall of this pin went unheard, and none has been heard since. */
  readonly wasMissed: boolean;
}

export function createTrack(paired: PairedPin): Track {
  return {
    paired,
    calibration: paired.upright ? createCalibration(paired.upright) : null,
    order: NO_ORDER,
    habit: NO_HABIT,
    latest: null,
    heardAt: null,
    heardBefore: null,
    rest: null,
    movedAt: -Infinity,
    changedAt: -Infinity,
    suspectAt: -Infinity,
    wake: { at: -Infinity, readings: 0, wasDown: false, wasUp: false },
    wasMissed: false,
  };
}

/** Takes in one pin's share of a batch. */
export function follow(
  track: Track,
  readings: readonly Reading[],
  isLate: (reading: Reading) => boolean,
  now: number,
): Track {
  const { rhythm, sends } = track.habit;
  const moment = { gravity: track.rest?.gravity, lag: lagOf(rhythm), now };
  const { order, fresh, hasRestarted } = sift(track.order, readings, moment);
  if (fresh.length === 0) return { ...track, order };
  let { calibration, latest, heardAt, heardBefore, rest, movedAt, changedAt } = track;
  let hasMoved = false;
  for (const reading of fresh) {
    const before = rest;
    rest = restAfter(rest, reading, now);
    // With nothing to compare it to, a first reading shows motion only if the pin is not standing.
    const isFirstStand = !latest && rest && (!calibration || lieOf(rest.gravity, calibration) === 'standing');
    if (!rest || (rest.count === 1 && !isFirstStand)) {
      if (calibration && before) calibration = calibrationAfter(calibration, before, rhythm.step);
      hasMoved = true;
      changedAt = now;
      movedAt = rest && heardAt !== null && now - heardAt < silenceOf(rhythm) ? heardAt : now;
    }
    [latest, heardBefore, heardAt] = [reading, heardAt, now];
  }
  // Nobody knows when a pin moved before it was first heard, or in an outage, so that throw may be scored already.
  const isOldNews = hasMoved && (!track.latest || (sends !== 'on-motion' && isSilent(track, now)));
  const next = {
    paired: track.paired,
    calibration,
    order,
    habit: habitAfter(track.habit, { after: track.heardAt, now, readings: fresh, hasMoved }),
    latest,
    heardAt,
    heardBefore,
    rest,
    movedAt,
    changedAt,
    suspectAt: hasRestarted || isOldNews || fresh.some(isLate) ? now : track.suspectAt,
    wake: wakeAfter(track, fresh, now),
    wasMissed: track.wasMissed,
  };
  return next.wasMissed && restingLie(next) === 'fallen' ? { ...next, wasMissed: false } : next;
}

function wakeAfter(track: Track, fresh: readonly Reading[], now: number): Wake {
  const down = fresh.filter((reading) => looksDown(reading, track)).length;
  const wakes = now - (track.heardAt ?? -Infinity) >= DOZE_MS + lagOf(track.habit.rhythm);
  const wake = wakes ? { at: now, readings: 0, wasDown: down > 0, wasUp: false } : track.wake;
  return { ...wake, readings: wake.readings + fresh.length, wasUp: wake.wasUp || down < fresh.length };
}

/** A knock can point any way, but a hand adds too little to gravity to turn it so far. */
function looksDown(reading: Reading, { calibration }: Track): boolean {
  const force = vectorOf(reading);
  const isGentle = Math.abs(lengthOf(force) - 1) <= HAND_G;
  return calibration !== null && isGentle && degreesBetween(force, calibration.upright) > DOWN_DEGREES;
}

/** Draws what conclusions silence allows about when each beacon sends. */
export function noteSilence(tracks: readonly Track[], now: number): readonly Track[] {
  const isNewlySilent = (track: Track) => track.habit.sends === 'unknown' && track.latest && isSilent(track, now);
  if (!tracks.some(isNewlySilent)) return tracks;
  const areMostSilent = tracks.filter((track) => isSilent(track, now)).length > tracks.length / 2;
  return tracks.map((track) =>
    isNewlySilent(track) ? { ...track, habit: habitInSilence(track.habit, areMostSilent) } : track,
  );
}

export function isSilent(track: Track, now: number): boolean {
  return now >= silentFrom(track);
}

export function silentFrom({ heardAt, habit }: Track): number {
  return (heardAt ?? -Infinity) + silenceOf(habit.rhythm);
}

export function sleeps({ habit }: Track): boolean {
  return habit.sends === 'on-motion';
}

/** Whether it has woken since then. A heartbeat is no waking. */
export function isStirredSince({ wake, changedAt, habit }: Track, time: number): boolean {
  return wake.at >= time && (wake.readings > 1 || changedAt >= time || !beatsInSleep(habit));
}

/** Whether its latest reading was measured after that time, and not only delivered after it. */
export function isHeardSince({ heardAt, heardBefore, habit: { rhythm } }: Track, time: number): boolean {
  if ((heardBefore ?? -Infinity) > time) return true;
  return isSlow(rhythm) && (heardAt ?? -Infinity) > time + rhythm.period;
}

/** One reading cannot tell rest from a moment of a fall, unless the pin has never been seen to move. */
export function isResting({ rest, latest, heardAt, changedAt }: Track): boolean {
  if (!rest || !latest || heardAt === null) return false;
  return changedAt === -Infinity || (rest.count >= 2 && (isStamped(latest) || heardAt - rest.since >= APART_MS));
}

/** How the pin lies by its latest readings, however few or old they are. */
export function seemingLie({ rest, calibration }: Track): Lie | null {
  return rest && calibration ? lieOf(rest.gravity, calibration) : null;
}

export function restingLie(track: Track): Lie | null {
  return isResting(track) ? seemingLie(track) : null;
}

/** How it lies, if that is more than a moment of a fall. A slow beacon is seldom caught in one. */
export function lastingLie(track: Track): Lie | null {
  if (isSlow(track.habit.rhythm)) return seemingLie(track) === 'leaning' ? restingLie(track) : seemingLie(track);
  return (track.rest?.count ?? 0) >= LASTING_READINGS ? restingLie(track) : null;
}

export function postureOf(track: Track, now: number): Posture {
  if (!track.calibration) return 'unheard';
  if (!isSilent(track, now)) return restingLie(track) ?? 'moving';
  return (sleeps(track) ? restingLie(track) : null) ?? 'unheard';
}

export function pinOf(track: Track): number {
  return track.paired.pin;
}
