import type { Lie } from './plumb.ts';
import { isResting, restingLie, type Track } from './track.ts';
import { judge, type Evidence, type Verdict } from './verdict.ts';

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
/** A roll can give a few like readings by chance. */
const LASTING_READINGS = 4;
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
  /** How long a reading may wait for its batch. */
  readonly lag: number;
}

/** The scene is as it was just before the first motion. */
export function beginThrow(leftDown: readonly number[], { tracks, now, lag }: Scene): Throw {
  const movedWithin = (track: Track, ms: number) => now - track.changedAt < ms;
  const isAnyoneNear = tracks.some((track) => movedWithin(track, STEP_ASIDE_MS));
  const handled = tracks
    .filter((track) => isAnyoneNear || movedWithin(track, HELD_MS + lag / 2))
    .map((track) => track.paired.pin);
  return { startedAt: now, leftDown, handled, felled: [], leaned: [], verdict: null };
}

/** Whether new motion comes after the throw. The scene and the pins that moved are as they were just before it. */
export function isOver(current: Throw, movers: readonly Track[], scene: Scene): boolean {
  // A broken sensor never rests, and must not join one throw to the next.
  const lastMotion = Math.max(current.startedAt, ...scene.tracks.filter(isResting).map((track) => track.changedAt));
  const hasEnded = scene.now - lastMotion >= ENDED_MS + scene.lag;
  return movers.some((track) => scene.now - track.changedAt >= PICKED_UP_MS && (hasEnded || wasFelled(track, current)));
}

/** Returns null if the throw came to nothing. */
export function advance(current: Throw, scene: Scene): Throw | null {
  const next = { ...current, felled: remember(current, 'fallen', scene), leaned: remember(current, 'leaning', scene) };
  const calmSince = calmSinceOf(next, scene);
  if (scene.now < proposesAt(next, scene)) return next;

  const verdict = judge(scene.tracks, next);
  const isAnyDown = verdict.fallen.length > 0 || verdict.doubts.some(({ why }) => why === 'leaning');
  if (isAnyDown) return { ...next, verdict };
  // While pins are being stood up, a touch that fells nothing is no throw.
  if (verdict.sure || next.leftDown.length > 0) return null;
  return { ...next, verdict: scene.now >= calmSince + PATIENCE_MS + scene.lag ? verdict : null };
}

/** The times at which the throw may change with no new reading. */
export function deadlinesOf(current: Throw, scene: Scene): readonly number[] {
  return [proposesAt(current, scene), calmSinceOf(current, scene) + PATIENCE_MS + scene.lag];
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
    .filter((track) => (track.rest?.count ?? 0) >= LASTING_READINGS && restingLie(track) === lie)
    .map((track) => track.paired.pin)
    .filter((pin) => !known.includes(pin) && !current.leftDown.includes(pin));
  return [...known, ...found];
}

function wasFelled(track: Track, { leftDown }: Throw): boolean {
  const lie = restingLie(track);
  return (lie === 'fallen' || lie === 'leaning') && !leftDown.includes(track.paired.pin);
}
