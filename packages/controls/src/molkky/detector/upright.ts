/** Learning which way is up, when a person says that all pins stand. */
import { setAside } from './close.ts';
import type { Detector } from './detector.ts';
import { createCalibration } from './orientation.ts';
import { lagOf, silenceOf } from './rhythm.ts';
import { isHeardSince, isResting, isSilent, noteSilence, pinOf, postureOf, type Track } from './track.ts';

/** Handling the pins to set them up was no throw. One that is already proposed still waits for its answer. */
export function forgetHandling(detector: Detector, now: number): Detector {
  return detector.proposal ? setAside(detector, now) : { ...detector, current: null };
}

/** Pins whose latest rest may be from before they were stood up, and that are still worth waiting for. */
export function yetToBeHeard({ tracks }: Detector, since: number, now: number): readonly number[] {
  const isCurrent = ({ habit: { rhythm } }: Track) => rhythm.isKnown && lagOf(rhythm) === 0;
  const isLost = (track: Track) => isSilent(track, now) || now - since >= 2 * silenceOf(track.habit.rhythm);
  const isHeard = (track: Track) => isCurrent(track) || (isResting(track) && isHeardSince(track, since));
  return tracks.filter((track) => !isHeard(track) && !isLost(track)).map(pinOf);
}

/** Pins with no resting reading, or only a lost beacon's, stay as they were. */
export function learnUpright(detector: Detector, now: number): Detector {
  const learned: number[] = [];
  const tracks = noteSilence(detector.tracks, now).map((track) => {
    if (!track.rest || !isResting(track)) return track;
    const upright = track.rest.gravity;
    const taught = { ...track, paired: { ...track.paired, upright }, calibration: createCalibration(upright) };
    if (postureOf(taught, now) === 'unheard') return track;
    learned.push(pinOf(track));
    return taught;
  });
  const calm = forgetHandling(detector, now);
  return { ...calm, tracks, spent: calm.spent.filter((pin) => !learned.includes(pin)) };
}
