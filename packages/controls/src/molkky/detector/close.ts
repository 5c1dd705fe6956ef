/** Ending a throw, and deciding what its pins may still do without starting the next. */
import { proposalOf, proposalsOf, sceneOf, type Detector, type Proposal, type Unheard } from './detector.ts';
import { distrust } from './missed.ts';
import { isSilent, pinOf, restingLie, sleeps, type Track } from './track.ts';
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
