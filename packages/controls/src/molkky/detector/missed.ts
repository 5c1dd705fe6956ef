/** A sleeping pin whose fall was never heard gives itself away when it is stood up. */
import type { Detector, Proposal, Unheard } from './detector.ts';
import { isStirredSince, pinOf, restingLie, type Track } from './track.ts';

/** People who stand pins up seldom pause for this long, and a throw with its standing up takes longer. */
const PAUSE_MS = 8000;
/** A pin that is heard down this soon after a throw, or after a pin of that throw was picked up, is no new throw. */
const SAME_THROW_MS = 3500;

export function noteCleared(detector: Detector, now: number): Detector {
  const { unheard, tracks, spent, closedAt, current, lag } = detector;
  if (!unheard || unheard.isCleared || current || spent.length > 0) return detector;
  const lastNews = Math.max(closedAt, ...tracks.map(({ changedAt }) => changedAt));
  return now - lastNews < PAUSE_MS + lag ? detector : { ...detector, unheard: { ...unheard, isCleared: true } };
}

/** The pins that someone may yet find lying, and nudge before picking them up. */
export function perhapsDown({ unheard }: Detector): readonly number[] {
  return !unheard ? [] : unheard.isCleared ? unheard.counted : unheard.pins;
}

/** A person says that these pins fell, though their beacons said nothing. They may be dead, or out of reach. */
export function distrust(detector: Detector, pins: readonly number[]): Detector {
  const tracks = detector.tracks.map((track) => (pins.includes(pinOf(track)) ? { ...track, wasMissed: true } : track));
  return { ...detector, tracks };
}

export function findMissed(detector: Detector, now: number): Detector {
  const { unheard, tracks, spent, closedAt, current, lag } = detector;
  if (!unheard) return detector;
  const woken = tracks.filter(
    (track) => unheard.pins.includes(pinOf(track)) && isStirredSince(track, unheard.startedAt),
  );
  if (woken.length === 0) return detector;
  const ofThrow = tracks.filter((track) => spent.includes(pinOf(track))).map(({ changedAt }) => changedAt);
  const isSameThrow = spent.length > 0 && now - Math.max(closedAt, ...ofThrow) < SAME_THROW_MS + lag;
  const isNextThrow = current?.leftDown.length === 0;

  return woken.reduce((next, track) => {
    const lie = restingLie(track);
    const { wasDown, wasUp } = track.wake;
    if (wasDown && (lie === 'standing' || isSameThrow)) return noteMissed(next, unheard, track);
    // A pin that is not known to have been down may be rocking in the next throw.
    if (lie === 'standing') return isNextThrow ? next : noteMissed(next, unheard, track);
    return lie === 'fallen' && wasUp && isNextThrow && next.proposal ? unwatch(next, track) : next;
  }, detector);
}

function unwatch(detector: Detector, track: Track): Detector {
  const others = (pins: readonly number[]) => pins.filter((pin) => pin !== pinOf(track));
  const { unheard } = detector;
  return {
    ...detector,
    unheard: unheard && { ...unheard, pins: others(unheard.pins), counted: others(unheard.counted) },
  };
}

function noteMissed(detector: Detector, { proposal, counted, isCleared }: Unheard, track: Track): Detector {
  const { spent, current, waiting, missed } = detector;
  const [pin, { wasDown }] = [pinOf(track), track.wake];
  const isSpent = wasDown && (!isCleared || counted.includes(pin));
  const isWaiting = waiting.some(({ id }) => id === proposal);
  return {
    ...unwatch(detector, track),
    spent: isSpent ? [...spent, pin] : spent,
    current: current && isSpent ? { ...current, leftDown: [...current.leftDown, pin] } : current,
    waiting: waiting.map((each) => (each.id === proposal ? withMissed(each, pin, wasDown, isSpent) : each)),
    missed: proposal === null || isWaiting ? missed : [...missed, { proposal, pin, wasDown }],
  };
}

function withMissed(proposal: Proposal, pin: number, wasDown: boolean, hasFallen: boolean): Proposal {
  return {
    ...proposal,
    fallen: hasFallen ? [...proposal.fallen, pin].sort((a, b) => a - b) : proposal.fallen,
    doubts: [...proposal.doubts.filter((doubt) => doubt.pin !== pin), { pin, why: wasDown ? 'was-down' : 'moved' }],
    assumed: proposal.assumed.filter((other) => other !== pin),
    sure: false,
  };
}
