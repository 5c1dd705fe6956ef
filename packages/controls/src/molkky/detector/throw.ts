import type { Lie } from './orientation.ts';
import { batchLagOf, isSlow } from './rhythm.ts';
import { isResting, lastingLie, pinOf, restingLie, type Track } from './track.ts';
import { judge, verdictDeadlines, type Evidence, type Verdict } from './verdict.ts';

/** The calm after which a throw is proposed, with whatever doubts are left. */
const SETTLE_MS = 800;
/** The calm after which doubts alone are worth a question, when no pin seems to be down. */
const PATIENCE_MS = 3000;
/** A pin that never settles holds a proposal up no longer than this. */
const LONGEST_MS = 8000;
/** A pin that moves after lying for this long has been picked up. */
const PICKED_UP_MS = 1200;
/** Motion after this much calm is no longer of the same throw. */
const ENDED_MS = 4000;
/** Whoever last touched a pin may be among them for this long, and may be holding that one upright for longer. */
const STEP_ASIDE_MS = 3000;
const HELD_MS = 4500;
/** The first news of a throw may come after lost packets, so it may have begun this much earlier. */
const FIRST_NEWS_MS = 300;

/** From the first motion of a pin in play until it is scored, is dismissed, or comes to nothing. */
export interface Throw extends Evidence {
  /** What is proposed. */
  readonly verdict: Verdict | null;
}

/** The pins in play at one moment. */
export interface Scene {
  readonly tracks: readonly Track[];
  readonly now: number;
  /** How long news of a motion may take, from the slowest of them. */
  readonly lag: number;
}

/** The scene is as it was just before the first motion. */
export function beginThrow(before: Pick<Evidence, 'leftDown' | 'perhapsDown'>, { tracks, now }: Scene): Throw {
  // A slow beacon tells of a touch long after it, so only the earliest that it can have ended counts.
  const touchedAt = (track: Track) => (isSlow(track.habit.rhythm) ? track.movedAt : track.changedAt);
  const isAnyoneNear = tracks.some((track) => now - touchedAt(track) < STEP_ASIDE_MS);
  const isHeld = (track: Track) => now - track.changedAt < HELD_MS + batchLagOf(track.habit.rhythm) / 2;
  const handled = tracks.filter((track) => isAnyoneNear || isHeld(track)).map(pinOf);
  return { ...before, startedAt: now, handled, felled: [], leaned: [], slept: [], verdict: null };
}

/** Whether new motion comes after the throw. The scene and the pins that moved are as they were just before it. */
export function isOver(current: Throw, movers: readonly Track[], { tracks, now, lag }: Scene): boolean {
  // A broken sensor never rests, and must not join one throw to the next.
  const lastMotion = Math.max(current.startedAt, ...tracks.filter(isResting).map((track) => track.changedAt));
  const hasEnded = (track: Track) =>
    now - lastMotion >= ENDED_MS + lag && !current.verdict?.awaited.includes(pinOf(track));
  return movers.some(
    (track) => now - track.changedAt >= PICKED_UP_MS && (hasEnded(track) || wasFelled(track, current)),
  );
}

/** Returns null if the throw came to nothing. */
export function advance(current: Throw, scene: Scene): Throw | null {
  const { tracks, now, lag } = scene;
  const seen = { ...current, felled: remember(current, 'fallen', scene), leaned: remember(current, 'leaning', scene) };
  if (now < proposesAt(seen, scene)) return seen;

  const verdict = judge(tracks, seen, now);
  const next = { ...seen, slept: [...new Set([...seen.slept, ...verdict.assumed])] };
  // Where readings are few, one that was caught in mid-air is no ground for a proposal while more may come.
  const isTooEarly = verdict.awaited.length > 0 && tracks.some(({ habit }) => isSlow(habit.rhythm));
  if (isTooEarly && !tracks.some((track) => wasFelled(track, next))) return { ...next, verdict: null };
  const isAnyDown = verdict.fallen.length > 0 || verdict.doubts.some(({ why }) => why === 'leaning');
  if (isAnyDown) return { ...next, verdict };
  // While pins are being stood up, a touch that fells nothing is no throw.
  if (verdict.doubts.every(({ why }) => why === 'losing') || next.leftDown.length > 0) return null;
  return { ...next, verdict: now >= calmSinceOf(next, scene) + PATIENCE_MS + lag ? verdict : null };
}

/** The times at which the throw may change with no new reading. */
export function deadlinesOf(current: Throw, scene: Scene): readonly number[] {
  const asksAt = calmSinceOf(current, scene) + PATIENCE_MS + scene.lag;
  return [proposesAt(current, scene), asksAt, ...verdictDeadlines(scene.tracks, current)];
}

function proposesAt(current: Throw, scene: Scene): number {
  const settled = calmSinceOf(current, scene) + SETTLE_MS + scene.lag;
  return current.verdict ? settled : Math.min(settled, current.startedAt + LONGEST_MS);
}

function calmSinceOf({ startedAt }: Throw, { tracks }: Scene): number {
  return Math.max(startedAt - FIRST_NEWS_MS, ...tracks.map((track) => track.movedAt));
}

function remember(current: Throw, lie: Lie, { tracks }: Scene): readonly number[] {
  const known = lie === 'fallen' ? current.felled : current.leaned;
  const found = tracks
    // A single reading of a pin that was just handled may be of it toppling again.
    .filter((track) => lastingLie(track) === lie && (isResting(track) || !current.handled.includes(pinOf(track))))
    .map(pinOf)
    .filter((pin) => !known.includes(pin) && !current.leftDown.includes(pin));
  return [...known, ...found];
}

function wasFelled(track: Track, { leftDown }: Throw): boolean {
  const lie = restingLie(track);
  return (lie === 'fallen' || lie === 'leaning') && !leftDown.includes(pinOf(track));
}
