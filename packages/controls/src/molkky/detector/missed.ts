/** A sleeping pin whose fall was never heard gives itself away when it is stood up. */
import type { Detector, Proposal } from './detector.ts';
import { pinOf, restingLie, type Track } from './track.ts';

/** People who stand pins up pause for less than this, and a throw with its standing up takes longer. */
const PAUSE_MS = 8000;
/** A pin that is heard down this soon after a throw, or after a pin of that throw was picked up, is no new throw. */
const SAME_THROW_MS = 3500;

/** The pins that the last throw counted as standing without hearing them. They are watched while it is cleared up. */
export interface Unheard {
  /** The id of its proposal. Null for a throw that was tapped in without one. */
  readonly proposal: number | null;
  /** Some of its pins have been heard, so it is known when they are being stood up. */
  readonly isAnyHeard: boolean;
  readonly startedAt: number;
  readonly pins: readonly number[];
}

export interface MissedFall {
  readonly proposal: number;
  readonly pin: number;
  /** False if the pin was only heard to have been moved, as a standing one may have been too. */
  readonly wasDown: boolean;
}

/** Stops watching once the pins have all stood for a while. */
export function expireUnheard(detector: Detector, now: number): Detector {
  const { unheard, tracks, spent, closedAt, lag } = detector;
  if (!unheard?.isAnyHeard || spent.length > 0) return detector;
  const lastNews = Math.max(closedAt, ...tracks.map(({ changedAt }) => changedAt));
  return now - lastNews < PAUSE_MS + lag ? detector : { ...detector, unheard: null };
}

/** A person says that these pins fell, though their beacons said nothing. They may be dead, or out of reach. */
export function distrust(detector: Detector, pins: readonly number[]): Detector {
  const tracks = detector.tracks.map((track) => (pins.includes(pinOf(track)) ? { ...track, wasMissed: true } : track));
  return { ...detector, tracks };
}

export function findMissed(detector: Detector, now: number): Detector {
  const { unheard, tracks, spent, closedAt, current, lag } = detector;
  if (!unheard) return detector;
  const lastOfThrow = Math.max(
    closedAt,
    ...tracks.filter((track) => spent.includes(pinOf(track))).map(({ changedAt }) => changedAt),
  );

  function hasShownItself(track: Track): boolean {
    if (!unheard?.pins.includes(pinOf(track)) || track.wake.at < unheard.startedAt) return false;
    // A pin that is not known to have been down may be rocking in the next throw.
    if (!track.wake.wasDown) return !current && restingLie(track) === 'standing';
    return restingLie(track) === 'standing' || (spent.length > 0 && now - lastOfThrow < SAME_THROW_MS + lag);
  }
  return tracks.filter(hasShownItself).reduce((next, track) => noteMissed(next, unheard, track), detector);
}

function noteMissed(
  detector: Detector,
  { proposal }: Unheard,
  { paired: { pin }, wake: { wasDown } }: Track,
): Detector {
  const { unheard, spent, current, waiting, missed } = detector;
  const isWaiting = waiting.some(({ id }) => id === proposal);
  return {
    ...detector,
    unheard: unheard && { ...unheard, isAnyHeard: true, pins: unheard.pins.filter((other) => other !== pin) },
    spent: wasDown ? [...spent, pin] : spent,
    current: current && wasDown ? { ...current, leftDown: [...current.leftDown, pin] } : current,
    waiting: waiting.map((each) => (each.id === proposal ? withMissed(each, pin, wasDown) : each)),
    missed: proposal === null || isWaiting ? missed : [...missed, { proposal, pin, wasDown }],
  };
}

function withMissed(proposal: Proposal, pin: number, wasDown: boolean): Proposal {
  return {
    ...proposal,
    fallen: wasDown ? [...proposal.fallen, pin].sort((a, b) => a - b) : proposal.fallen,
    doubts: [...proposal.doubts.filter((doubt) => doubt.pin !== pin), { pin, why: wasDown ? 'was-down' : 'moved' }],
    assumed: proposal.assumed.filter((other) => other !== pin),
    sure: false,
  };
}
