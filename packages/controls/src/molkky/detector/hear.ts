import type { Reading } from '@tablelit/devices';
import { AFTERMATH_MS, findMissed, noteCleared, perhapsDown, setAside } from './close.ts';
import { isInPlay, sceneOf, type Detector } from './detector.ts';
import { setClock, takenLateAt } from './order.ts';
import { isSlow, lagOf } from './rhythm.ts';
import { advance, beginThrow, isOver } from './throw.ts';
import { follow, isHeardSince, isSilent, lastingLie, noteSilence, pinOf, restingLie, type Track } from './track.ts';
import type { Verdict } from './verdict.ts';

/** A pin that falls sooner than this after it was set down has toppled by itself. Nobody throws so soon. */
const STOOD_MS = 2000;
/** A broken sensor that never rests must not keep a closed throw going for ever. */
const LONGEST_AFTERMATH_MS = 5000;
/** A reading that seems older than this is more likely stamped by a clock that was set back. */
const LONGEST_DELAY_MS = 30_000;

/** Takes in one batch. An empty one just lets time pass. */
export function hear(detector: Detector, readings: readonly Reading[], now: number): Detector {
  const ours = readings.filter(({ mac, x, y, z }) => detector.macs.has(mac) && Number.isFinite(x + y + z));
  if (ours.length === 0 && !detector.current) return findMissed(detector, now);

  const before = noteCleared(backInPlay({ ...detector, tracks: noteSilence(detector.tracks, now) }, now), now);
  const heard = absorb(before, ours, now);
  const movers = before.tracks.filter(
    (track, index) => isInPlay(before, track) && heard.tracks[index]?.changedAt !== track.changedAt,
  );
  if (before.current?.verdict && isOver(before.current, movers, sceneOf(before, now))) {
    return hear(setAside(before, now), readings, now);
  }
  const watched = watch(spendAftermath(heard, movers, ours, now), before, movers, now);
  return propose(findMissed(advanceThrow(findMissed(watched, now), now), now));
}

function backInPlay(detector: Detector, now: number): Detector {
  if (detector.spent.length === 0) return detector;
  const hasStood = (track: Track) =>
    isSlow(track.habit.rhythm)
      ? lastingLie(track) === 'standing'
      : restingLie(track) === 'standing' && now - track.changedAt >= STOOD_MS + lagOf(track.habit.rhythm) / 2;
  const isSpent = (track: Track) =>
    detector.spent.includes(pinOf(track)) && track.latest !== null && track.calibration !== null && !hasStood(track);
  return { ...detector, spent: detector.tracks.filter(isSpent).map(pinOf) };
}

function absorb(detector: Detector, readings: readonly Reading[], now: number): Detector {
  if (readings.length === 0) return detector;
  const clock = setClock(detector.clock, readings, now, detector.lag);
  const isLate = (reading: Reading) => takenLateAt(clock, reading, now, detector.lag) !== null;
  const tracks = detector.tracks.map((track) => {
    const own = readings.filter(({ mac }) => mac === track.paired.mac);
    return own.length > 0 ? follow(track, own, isLate, now) : track;
  });
  const lags = tracks.filter((track) => isInPlay(detector, track)).map(({ habit }) => lagOf(habit.rhythm));
  return { ...detector, tracks, clock, lag: Math.max(0, ...lags) };
}

/** Pins that are still falling from a closed throw, or whose fall we hear of only now, belong to that throw. */
function spendAftermath(detector: Detector, movers: readonly Track[], ours: readonly Reading[], now: number): Detector {
  if (movers.length === 0) return detector;
  const { clock, closedAt, aftermathUntil, lag } = detector;
  const predatesClose = (reading: Reading) => {
    const takenAt = takenLateAt(clock, reading, now, lag);
    return takenAt !== null && takenAt <= closedAt && now - takenAt <= LONGEST_DELAY_MS;
  };
  const isAftermath = now <= Math.min(aftermathUntil, closedAt + LONGEST_AFTERMATH_MS + lag);
  const wasAwaited = (track: Track) =>
    aftermathUntil > closedAt && !isSilent(track, now) && !isHeardSince(track, closedAt) && isSlow(track.habit.rhythm);
  const spent = movers.filter(
    (track) =>
      isAftermath ||
      wasAwaited(track) ||
      ours.some((reading) => reading.mac === track.paired.mac && predatesClose(reading)),
  );
  return {
    ...detector,
    spent: [...new Set([...detector.spent, ...spent.map(pinOf)])],
    // Standing the pins up is motion too, so a long lag is allowed for only once.
    aftermathUntil: isAftermath
      ? Math.max(aftermathUntil, now + AFTERMATH_MS + Math.min(lag, AFTERMATH_MS))
      : aftermathUntil,
  };
}

function watch(detector: Detector, before: Detector, movers: readonly Track[], now: number): Detector {
  const isSpent = (track: Track) => detector.spent.includes(pinOf(track));
  if (detector.current || movers.every(isSpent)) return detector;
  const leftDown = sceneOf(detector, now).tracks.filter(isSpent).map(pinOf);
  return { ...detector, current: beginThrow({ leftDown, perhapsDown: perhapsDown(before) }, sceneOf(before, now)) };
}

function advanceThrow(detector: Detector, now: number): Detector {
  const { current, spent } = detector;
  if (!current) return detector;
  const scene = sceneOf(detector, now);
  // A slow beacon may only now tell that its pin was stood up in time.
  const isBack = (track: Track) => isSlow(track.habit.rhythm) && !spent.includes(pinOf(track));
  const back = scene.tracks.filter(isBack).map(pinOf);
  const leftDown = current.leftDown.filter((pin) => !back.includes(pin));
  return { ...detector, current: advance({ ...current, leftDown }, scene) };
}

function propose(detector: Detector): Detector {
  const { proposal, lastId } = detector;
  const verdict = detector.current?.verdict;
  if (!verdict) return proposal ? { ...detector, proposal: null } : detector;
  const id = proposal && gistOf(proposal) === gistOf(verdict) ? lastId : lastId + 1;
  return { ...detector, proposal: { id, ...verdict }, lastId: id };
}

function gistOf({ fallen, doubts }: Verdict): string {
  return JSON.stringify([fallen, doubts]);
}
