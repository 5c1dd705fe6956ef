/** Which pins a throw felled, and which are in doubt. A sleeper's silence proves nothing while its packets are lost. */
import { degreesBetween } from './orientation.ts';
import { isRagged, isSlow, isWellHeard, lagOf, meanStepOf, median, silenceOf, spellsOf } from './rhythm.ts';
import {
  isHeardSince,
  isResting,
  isStirredSince,
  pinOf,
  restingLie,
  seemingLie,
  silentFrom,
  sleeps,
  type Track,
} from './track.ts';

/** A spell is thin if it gave less than this share of the usual readings, within these bounds. */
const THIN_SPELL = 0.45;
const FEWEST_READINGS = 3;
const PLENTY_OF_READINGS = 8;
/** A beacon that is heard this many times less often than the others needs long spells to make up for it. */
const SELDOM = 1.8;

/** How the sleepers of a set are commonly heard. */
interface Reception {
  readonly spell: number;
  readonly step: number;
}

function usualReception(tracks: readonly Track[]): Reception {
  const habits = tracks.filter(sleeps).map(({ habit }) => habit);
  return {
    spell: median(habits.map((habit) => spellsOf(habit)[0] ?? 0)),
    step: median(habits.map(({ rhythm }) => meanStepOf(rhythm))),
  };
}

function isLosing(track: Track, usual: Reception): boolean {
  const { rhythm } = track.habit;
  const [latest = 0, earlier = latest] = spellsOf(track.habit);
  // One thin spell is luck, unless it is very thin.
  const readings = Math.min((latest + earlier) / 2, 1.5 * latest);
  const enough =
    meanStepOf(rhythm) >= SELDOM * usual.step
      ? 2 * PLENTY_OF_READINGS
      : Math.max(FEWEST_READINGS, Math.min(PLENTY_OF_READINGS, usual.spell * THIN_SPELL));
  return track.wasMissed || isRagged(rhythm) || readings < enough;
}

/** A pin that the last moving one knocked over shows it within this time. */
const KNOCK_MS = 400;
/** A replay that began this long before a throw may be the whole of it. */
const SUSPECT_MS = 5000;
/** Nobody reaches a pin sooner than this after the throw. */
const STOOD_UP_MS = 2500;
/** Nearer to flat than this, a pin that has not settled is guessed to be falling. */
const FALLING_DEGREES = 60;

interface Doubt {
  readonly pin: number;
  readonly why: 'leaning' | 'unsettled' | 'unheard' | 'not-stood-up' | 'late' | 'losing' | 'was-down' | 'moved';
}

export interface Verdict {
  /** Our best guess. A leaning pin has not fallen. */
  readonly fallen: readonly number[];
  readonly doubts: readonly Doubt[];
  /** Silent motion-triggered pins, counted as unchanged. */
  readonly assumed: readonly number[];
  /** Pins whose next readings may yet settle a doubt. Until there are none, the pins should be left as they lie. */
  readonly awaited: readonly number[];
  /** Every pin is accounted for, so automatic mode scores it at once. */
  readonly sure: boolean;
}

/** What a throw has done so far. */
export interface Evidence {
  readonly startedAt: number;
  /** Pins of an earlier throw that were not back in play when this one began. */
  readonly leftDown: readonly number[];
  /** Pins that may have been dropped by a hand, since handling had only just stopped. */
  readonly handled: readonly number[];
  /** Pins that have rested so since. They are remembered, because people soon stand them up. */
  readonly felled: readonly number[];
  readonly leaned: readonly number[];
  /** Pins that may have lain unheard since the throw before. */
  readonly perhapsDown: readonly number[];
  /** Pins that slept through the throw itself. */
  readonly slept: readonly number[];
}

interface Finding {
  readonly hasFallen?: boolean;
  readonly why?: Doubt['why'];
  readonly isAssumed?: boolean;
  readonly isPending?: boolean;
}

export function judge(tracks: readonly Track[], evidence: Evidence, now: number): Verdict {
  const calmSince = calmSinceOf(tracks);
  const usual = usualReception(tracks);
  const findings = tracks.map((track) => ({ track, ...examine(track, evidence, { calmSince, usual, now }) }));
  const pinsWith = (key: keyof Finding) => findings.filter((finding) => finding[key]).map(({ track }) => pinOf(track));
  const fallen = pinsWith('hasFallen');
  const doubts = findings.flatMap(({ track, hasFallen, why }): Doubt[] => {
    const doubt = why ?? (hasFallen && fallen.length === 1 ? doubtOfLone(track, evidence) : undefined);
    return doubt ? [{ pin: pinOf(track), why: doubt }] : [];
  });
  const isAwaited = ({ track, isPending }: (typeof findings)[number]) =>
    isPending && now < patienceEnd(track, Math.max(calmSince, evidence.startedAt));
  return {
    fallen,
    doubts,
    assumed: pinsWith('isAssumed'),
    awaited: findings.filter(isAwaited).map(({ track }) => pinOf(track)),
    sure: doubts.length === 0,
  };
}

/** It takes a throw to fell several pins, but a hand can account for one. */
function doubtOfLone(track: Track, { handled, perhapsDown }: Evidence): Doubt['why'] | undefined {
  if (perhapsDown.includes(pinOf(track)) && !track.wake.wasUp) return 'late';
  return handled.includes(pinOf(track)) ? 'unsettled' : undefined;
}

/** The times at which a verdict may change with no new reading. */
export function verdictDeadlines(tracks: readonly Track[], { startedAt }: Evidence): readonly number[] {
  const calmSince = calmSinceOf(tracks);
  return tracks.flatMap((track) => [patienceEnd(track, Math.max(calmSince, startedAt)), wakesBy(track, calmSince)]);
}

/** A pin that is still moving is a doubt by itself, and need not cast one on all the others. */
function calmSinceOf(tracks: readonly Track[]): number {
  return Math.max(...tracks.filter(isResting).map((track) => track.changedAt));
}

/** Waiting for a pin ends when its beacon counts as lost, or has had the same time to show a rest. */
function patienceEnd(track: Track, calmSince: number): number {
  const end = calmSince + silenceOf(track.habit.rhythm);
  return sleeps(track) ? end + track.habit.rhythm.period : Math.min(end, silentFrom(track));
}

/** When a sleeper that was knocked over would have been heard, though two packets were lost. */
function wakesBy({ habit: { rhythm } }: Track, calmSince: number): number {
  return isSlow(rhythm) ? calmSince + rhythm.period + 2 * rhythm.step : -Infinity;
}

interface Lawn {
  readonly calmSince: number;
  readonly usual: Reception;
  readonly now: number;
}

function examine(track: Track, evidence: Evidence, lawn: Lawn): Finding {
  const { startedAt, leftDown, felled, leaned, slept } = evidence;
  const pin = pinOf(track);
  if (!track.calibration || track.heardAt === null) return { why: 'unheard' };
  if (leftDown.includes(pin)) return { why: 'not-stood-up' };
  if (!isResting(track)) {
    return { hasFallen: felled.includes(pin) || seemsToFall(track), why: 'unsettled', isPending: true };
  }

  const lie = restingLie(track);
  const hasFallen = lie === 'fallen';
  if (lie === 'standing' && track.habit.sends !== 'always' && mayBeStoodUp(track, evidence)) {
    return track.wake.wasDown ? { hasFallen: true, why: 'was-down' } : { why: 'moved' };
  }
  if (felled.includes(pin) && !hasFallen) return { hasFallen: true, why: 'unsettled' };
  if (lie === 'leaning' || leaned.includes(pin)) return { hasFallen, why: 'leaning' };
  if (hasFallen && track.suspectAt >= startedAt - SUSPECT_MS) return { hasFallen, why: 'late' };
  if (hasFallen && slept.includes(pin)) return { hasFallen, why: 'moved' };

  if (track.heardAt >= lawn.calmSince + KNOCK_MS && isHeardSince(track, lawn.calmSince)) return { hasFallen };
  if (!sleeps(track) || lawn.now < wakesBy(track, lawn.calmSince)) {
    return { hasFallen, why: 'unheard', isPending: true };
  }
  // A pin that is heard seldom may have gone down after the reading that got through.
  if (track.heardAt >= startedAt && (hasFallen || isWellHeard(track.habit.rhythm))) return { hasFallen };
  // It has spoken, if only with stamps that we could not believe.
  if ((track.order.stale?.to ?? -Infinity) >= startedAt) return { why: 'unheard' };
  return isLosing(track, lawn.usual) ? { why: 'losing', isAssumed: true } : { isAssumed: true };
}

/** Whether a sleeper that is heard standing may have been picked up, and not only rocked by the throw. */
function mayBeStoodUp(track: Track, { startedAt, slept }: Evidence): boolean {
  if (!isStirredSince(track, startedAt)) return false;
  const isLate = track.changedAt - startedAt > STOOD_UP_MS + lagOf(track.habit.rhythm);
  return track.wake.wasDown || slept.includes(pinOf(track)) || isLate;
}

function seemsToFall(track: Track): boolean {
  const { rest, calibration } = track;
  if (!rest || !calibration) return true;
  return seemingLie(track) !== 'standing' && degreesBetween(rest.gravity, calibration.upright) > FALLING_DEGREES;
}
