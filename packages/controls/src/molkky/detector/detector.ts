import type { Reading } from '@tablelit/devices';
import type { Clock } from './clock.ts';
import type { Sends } from './habit.ts';
import { distrust, type MissedFall, type Unheard } from './missed.ts';
import { isSlow } from './rhythm.ts';
import { deadlinesOf, type Scene, type Throw } from './throw.ts';
import { createTrack, isSilent, noteSilence, pinOf, postureOf, restingLie, seemingLie } from './track.ts';
import { silentFrom, sleeps } from './track.ts';
import type { PairedPin, Posture, Track } from './track.ts';
import { judge, type Verdict } from './verdict.ts';

/** Motion that follows an early close within this time is still of that throw. */
export const AFTERMATH_MS = 1000;

/** A gateway that posts each second stays within this. */
const QUICK_MS = 1500;

/** Two rounds of the largest match. Later throws are not kept. */
const MOST_WAITING = 48;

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

/** The oldest throw was dismissed, or was scored with these pins, as far as they are known. */
export function closeThrow(detector: Detector, now: number, fallen?: readonly number[]): Detector {
  const { tracks, waiting, current, unheard } = detector;
  const oldest = proposalOf(detector);
  const asleep = tracks.filter((track) => sleeps(track) && isSilent(track, now)).map(pinOf);
  const counted = (oldest ? sleepersOf(oldest) : asleep).filter((pin) => fallen?.includes(pin));
  if (waiting.length > 0) {
    const watched = unheard && unheard.proposal === oldest?.id ? { ...unheard, counted } : unheard;
    return { ...distrust(detector, counted), waiting: waiting.slice(1), unheard: watched };
  }

  const ended = distrust(endThrow(detector, now), counted);
  if (!fallen) return ended;
  // After a miss there is nothing more to hear.
  if (fallen.length === 0 && !current) return { ...ended, aftermathUntil: -Infinity };
  const tapped = { proposal: null, startedAt: now, pins: asleep, isCleared: false };
  return { ...ended, unheard: { ...(unheardOf(detector) ?? tapped), counted } };
}

/** A person says that this pin fell unheard in a throw that is scored. So it is no throw of its own. */
export function countEarlier(detector: Detector, pin: number, now: number): Detector {
  const isOnlyThat = ({ fallen, doubts }: Verdict) =>
    fallen.every((other) => other === pin) && doubts.some((doubt) => doubt.pin === pin && doubt.why !== 'losing');
  const { current, waiting } = detector;
  const verdict = current && judge(sceneOf(detector, now).tracks, current, now);
  const rest = { ...distrust(detector, [pin]), waiting: waiting.filter((proposal) => !isOnlyThat(proposal)) };
  return verdict && isOnlyThat(verdict) ? { ...endThrow(rest, now), aftermathUntil: -Infinity } : rest;
}

/** The pins that were not heard while the throw lasted. */
function sleepersOf({ assumed, doubts }: Proposal): readonly number[] {
  return [...assumed, ...doubts.filter(({ why }) => why === 'was-down' || why === 'moved').map(({ pin }) => pin)];
}

function unheardOf({ proposal, current }: Detector): Unheard | null {
  if (!proposal || !current) return null;
  return { proposal: proposal.id, startedAt: current.startedAt, pins: proposal.assumed, counted: [], isCleared: false };
}

export function closeAllThrows(detector: Detector, now: number): Detector {
  return endThrow({ ...detector, waiting: [], unheard: null }, now);
}

/** The current throw is over. Its proposal waits as it is, and the pins are watched for the next. */
export function setAside(detector: Detector, now: number): Detector {
  const waiting = proposalsOf(detector)
    .slice(0, MOST_WAITING)
    .map((proposal) => ({ ...proposal, awaited: [] }));
  const unheard = mayBeOfLastThrow(detector) ? detector.unheard : unheardOf(detector);
  return { ...endThrow(detector, now), waiting, unheard, aftermathUntil: -Infinity };
}

/** Whether what is proposed may be no throw, but pins that lay unheard being picked up. */
function mayBeOfLastThrow({ proposal, unheard }: Detector): boolean {
  if (!proposal || !unheard) return false;
  const { fallen, doubts } = proposal;
  const isInQuestion = (pin: number) => unheard.pins.includes(pin) && doubts.some((doubt) => doubt.pin === pin);
  return doubts.some(({ why }) => why === 'not-stood-up') || fallen.every(isInQuestion);
}

/** Nothing more of the current throw proposes, and nor does standing its pins up. */
function endThrow(detector: Detector, now: number): Detector {
  const { tracks, proposal, current, lag } = detector;
  const isDoubted = (track: Track) => proposal?.doubts.some(({ pin }) => pin === pinOf(track)) ?? false;
  const isTouched = (track: Track) =>
    detector.spent.includes(pinOf(track)) ||
    track.changedAt >= (current?.startedAt ?? Infinity) ||
    isDoubted(track) ||
    (track.latest !== null && restingLie(track) !== 'standing');
  const isCalm = tracks.every(({ changedAt }) => now - changedAt > AFTERMATH_MS + lag);
  const hasEnded = proposal !== null && (proposal.sure || (isCalm && proposal.awaited.length === 0));
  return {
    ...detector,
    current: null,
    proposal: null,
    spent: tracks.filter(isTouched).map(pinOf),
    closedAt: now,
    aftermathUntil: hasEnded ? -Infinity : now + AFTERMATH_MS + lag,
  };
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
  return { ...fresh, tracks, inPlay: detector.inPlay };
}
