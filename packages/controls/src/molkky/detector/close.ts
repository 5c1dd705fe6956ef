/**
 * Ending a throw, and deciding what its pins may still do without starting the next.
 * A sleeping pin whose fall was never heard gives itself away when it is stood up.
 */
import { proposalOf, proposalsOf, sceneOf, type Detector, type Proposal, type Unheard } from './detector.ts';
import { isSilent, isStirredSince, pinOf, restingLie, sleeps, type Track } from './track.ts';
import { judge, type Verdict } from './verdict.ts';

/** Motion that follows an early close within this time is still of that throw. */
export const AFTERMATH_MS = 1000;

/** Two rounds of the largest match. Later throws are not kept. */
const MOST_WAITING = 48;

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
function distrust(detector: Detector, pins: readonly number[]): Detector {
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
