import type { Reading } from '@tablelit/devices';
import { setClock, takenLateAt } from './clock.ts';
import { AFTERMATH_MS, isInPlay, sceneOf, setAside, type Detector } from './detector.ts';
import { advance, beginThrow, isOver } from './throw.ts';
import { follow, noteSilence, restingLie, type Track } from './track.ts';
import type { Verdict } from './verdict.ts';

/** A pin that falls sooner than this after it was set down has toppled by itself. Nobody throws so soon. */
const STOOD_MS = 2000;
/** A broken sensor that never rests must not keep a closed throw going for ever. */
const LONGEST_AFTERMATH_MS = 5000;
/** What a gateway's batch commonly spans. */
const BATCH_MS = 1000;
/** A reading that seems older than this is more likely stamped by a clock that was set back. */
const LONGEST_DELAY_MS = 30_000;

/** Takes in one batch. An empty one just lets time pass. */
export function hear(detector: Detector, readings: readonly Reading[], now: number): Detector {
  const ours = readings.filter(({ mac, x, y, z }) => detector.macs.has(mac) && Number.isFinite(x + y + z));
  if (ours.length === 0 && !detector.current) return detector;

  const before = backInPlay({ ...detector, tracks: noteSilence(detector.tracks, now) }, now);
  const heard = absorb(before, ours, now);
  const movers = before.tracks.filter(
    (track, index) => isInPlay(before, track) && heard.tracks[index]?.changedAt !== track.changedAt,
  );
  if (before.current?.verdict && isOver(before.current, movers, sceneOf(before, now))) {
    return hear(setAside(before, now), readings, now);
  }
  return propose(watch(spendAftermath(heard, movers, ours, now), before, movers, now));
}

function backInPlay(detector: Detector, now: number): Detector {
  if (detector.spent.length === 0) return detector;
  const isSpent = (track: Track) =>
    detector.spent.includes(track.paired.pin) &&
    track.latest !== null &&
    track.plumb !== null &&
    (restingLie(track) !== 'standing' || now - track.changedAt < STOOD_MS + detector.lag / 2);
  return { ...detector, spent: detector.tracks.filter(isSpent).map(pinOf) };
}

function absorb(detector: Detector, readings: readonly Reading[], now: number): Detector {
  if (readings.length === 0) return detector;
  const clock = setClock(detector.clock, readings, now);
  const isLate = (reading: Reading) => takenLateAt(clock, reading, now) !== null;
  let isBatch = readings.some(({ at }) => at !== undefined);
  const tracks = detector.tracks.map((track) => {
    const own = readings.filter(({ mac }) => mac === track.paired.mac);
    isBatch ||= own.length > 2;
    return own.length > 0 ? follow(track, own, isLate, now) : track;
  });
  // A thin batch in the middle of a throw does not mean that the gateway has gone.
  const lag = isBatch ? BATCH_MS : detector.current ? detector.lag : 0;
  return { ...detector, tracks, clock, lag };
}

/** Pins that are still falling from a closed throw, or whose fall we hear of only now, belong to that throw. */
function spendAftermath(detector: Detector, movers: readonly Track[], ours: readonly Reading[], now: number): Detector {
  if (movers.length === 0) return detector;
  const predatesClose = (reading: Reading) => {
    const takenAt = takenLateAt(detector.clock, reading, now);
    return takenAt !== null && takenAt <= detector.closedAt && now - takenAt <= LONGEST_DELAY_MS;
  };
  const isAftermath = now <= Math.min(detector.aftermathUntil, detector.closedAt + LONGEST_AFTERMATH_MS);
  const spent = movers.filter(
    ({ paired }) => isAftermath || ours.some((reading) => reading.mac === paired.mac && predatesClose(reading)),
  );
  return {
    ...detector,
    spent: [...new Set([...detector.spent, ...spent.map(pinOf)])],
    aftermathUntil: isAftermath ? now + AFTERMATH_MS + detector.lag : detector.aftermathUntil,
  };
}

function watch(detector: Detector, before: Detector, movers: readonly Track[], now: number): Detector {
  const isSpent = (track: Track) => detector.spent.includes(pinOf(track));
  if (!detector.current && movers.every(isSpent)) return detector;
  const scene = sceneOf(detector, now);
  const current = detector.current ?? beginThrow(scene.tracks.filter(isSpent).map(pinOf), sceneOf(before, now));
  return { ...detector, current: advance(current, scene) };
}

function propose(detector: Detector): Detector {
  const { proposal, lastId } = detector;
  const verdict = detector.current?.verdict;
  if (!verdict) return proposal ? { ...detector, proposal: null } : detector;
  const id = proposal && gistOf(proposal) === gistOf(verdict) ? lastId : lastId + 1;
  if (proposal?.id === id && proposal.assumed.join() === verdict.assumed.join()) return detector;
  return { ...detector, proposal: { id, ...verdict }, lastId: id };
}

function gistOf({ fallen, doubts }: Verdict): string {
  return JSON.stringify([fallen, doubts]);
}

function pinOf(track: Track): number {
  return track.paired.pin;
}
