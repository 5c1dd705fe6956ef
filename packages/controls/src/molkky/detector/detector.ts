import type { Reading } from '@tablelit/devices';
import type { Clock } from './order.ts';
import { isSlow, type Sends } from './rhythm.ts';
import { deadlinesOf, type Scene, type Throw } from './throw.ts';
import { createTrack, noteSilence, pinOf, postureOf, restingLie, seemingLie, silentFrom } from './track.ts';
import type { PairedPin, Posture, Track } from './track.ts';
import type { Verdict } from './verdict.ts';

/** A gateway that posts each second stays within this. */
const QUICK_MS = 1500;

export interface PinStatus extends PairedPin {
  readonly posture: Posture;
  readonly sends: Sends;
  /** The usual time between its arrivals, once that is known. */
  readonly periodMs: number | null;
  readonly heardAt: number | null;
  readonly latest: Reading | null;
}

export interface Proposal extends Verdict {
  /** Rises whenever `fallen`, `doubts` or `sure` change. */
  readonly id: number;
}

/** The pins that slept through the last throw. They are watched until the next. */
export interface Unheard {
  /** The id of its proposal. Null for a throw that was tapped in without one. */
  readonly proposal: number | null;
  readonly startedAt: number;
  readonly pins: readonly number[];
  /** Those that a person counted as fallen. */
  readonly counted: readonly number[];
  /** The set has stood for a while, so a pin that comes up now may instead be the whole of the next throw. */
  readonly isCleared: boolean;
}

export interface MissedFall {
  readonly proposal: number;
  readonly pin: number;
  /** False if the pin was only heard to have been moved, as a standing one may have been too. */
  readonly wasDown: boolean;
}

export interface Detector {
  readonly tracks: readonly Track[];
  readonly macs: ReadonlySet<string>;
  /** Null for all of them. */
  readonly inPlay: readonly number[] | null;
  readonly clock: Clock | null;
  /** How long news of a motion may take, from the slowest pin in play. */
  readonly lag: number;
  readonly current: Throw | null;
  /** That of the current throw. */
  readonly proposal: Proposal | null;
  /** Earlier throws that nobody has answered, oldest first. */
  readonly waiting: readonly Proposal[];
  readonly lastId: number;
  /** Pins of a closed throw. They propose nothing until they have stood for a while. */
  readonly spent: readonly number[];
  readonly closedAt: number;
  readonly aftermathUntil: number;
  readonly unheard: Unheard | null;
  /** What has come to light about throws that were closed. Whoever acts on them takes them out. */
  readonly missed: readonly MissedFall[];
}

export function createDetector(pins: readonly PairedPin[]): Detector {
  return {
    tracks: pins.toSorted((a, b) => a.pin - b.pin).map(createTrack),
    macs: new Set(pins.map(({ mac }) => mac)),
    inPlay: null,
    clock: null,
    lag: 0,
    current: null,
    proposal: null,
    waiting: [],
    lastId: 0,
    spent: [],
    closedAt: -Infinity,
    aftermathUntil: -Infinity,
    unheard: null,
    missed: [],
  };
}

export function statusOf(detector: Detector, now: number): readonly PinStatus[] {
  return noteSilence(detector.tracks, now).map((track) => ({
    ...track.paired,
    posture: postureOf(track, now),
    sends: track.habit.sends,
    periodMs: track.habit.rhythm.isKnown ? track.habit.rhythm.period : null,
    heardAt: track.heardAt,
    latest: track.latest,
  }));
}

/** Every throw that has no answer yet, oldest first. */
export function proposalsOf({ waiting, proposal }: Detector): readonly Proposal[] {
  return proposal ? [...waiting, proposal] : waiting;
}

/** The throw to answer next. */
export function proposalOf(detector: Detector): Proposal | null {
  return proposalsOf(detector)[0] ?? null;
}

/** Whether people can reach the pins before the news of a throw is in. */
export function isSlowToHear(detector: Detector): boolean {
  return (
    detector.lag > QUICK_MS || detector.tracks.some((track) => isInPlay(detector, track) && isSlow(track.habit.rhythm))
  );
}

/** Whether a throw is under way that may yet be misread if its pins are stood up. */
export function isListening(detector: Detector): boolean {
  const { current, tracks } = detector;
  if (!current || current.verdict) return (current?.verdict?.awaited.length ?? 0) > 0;
  const isGoingDown = (track: Track) =>
    isInPlay(detector, track) && !current.leftDown.includes(pinOf(track)) && seemingLie(track) !== 'standing';
  return current.leftDown.length === 0 || tracks.some(isGoingDown);
}

/** When to call `hear` with an empty batch, if nothing arrives first. */
export function deadlineOf(detector: Detector, now: number): number | null {
  if (!detector.current) return null;
  const scene = sceneOf(detector, now);
  // Silence may yet show that a beacon is only asleep.
  const silences = scene.tracks.filter(({ habit }) => habit.sends === 'unknown').map(silentFrom);
  const coming = [...deadlinesOf(detector.current, scene), ...silences].filter((time) => time > now);
  return coming.length > 0 ? Math.min(...coming) : null;
}

/** Other pins are still followed, but play no part in a throw. Returns the same detector if nothing changes. */
export function withPinsInPlay(detector: Detector, pins: readonly number[]): Detector {
  const isSame = detector.tracks.every((track) => isInPlay(detector, track) === pins.includes(pinOf(track)));
  if (isSame) return detector;
  // A pin that comes back into play may be lying anywhere, and has yet to be stood up.
  const returning = detector.tracks
    .filter((track) => !isInPlay(detector, track) && restingLie(track) !== 'standing')
    .map(pinOf);
  return { ...detector, inPlay: pins, spent: [...new Set([...detector.spent, ...returning])] };
}

export function isInPlay({ inPlay }: Detector, track: Track): boolean {
  return inPlay?.includes(pinOf(track)) ?? true;
}

export function sceneOf(detector: Detector, now: number): Scene {
  return { tracks: detector.tracks.filter((track) => isInPlay(detector, track)), now, lag: detector.lag };
}

/** Other pairings. What is known of a pin whose pairing stays, is kept. */
export function withPins(detector: Detector, pins: readonly PairedPin[]): Detector {
  const fresh = createDetector(pins);
  const tracks = fresh.tracks.map(
    (track) => detector.tracks.find(({ paired }) => JSON.stringify(paired) === JSON.stringify(track.paired)) ?? track,
  );
  return { ...fresh, tracks, inPlay: detector.inPlay, lastId: detector.lastId };
}
