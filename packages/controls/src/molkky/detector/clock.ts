import type { Reading } from '@tablelit/devices';

/** A stamp may drop a second, and so may the one that it is measured against. A batch's own span comes on top. */
const LATE_MS = 2000;
/** A gateway that stays late for this long has had its clock set back. */
const RESET_MS = 3000;
/** Lets a slow clock fall behind by this much a batch. */
const DRIFT_MS = 10;

/** How a gateway's clock stands to ours, judged by the batches that came quickest. */
export interface Clock {
  readonly offset: number;
  readonly lateSince: number | null;
}

export function setClock(clock: Clock | null, readings: readonly Reading[], now: number, lag: number): Clock | null {
  const offset = now - readings.reduce((newest, { at = -Infinity }) => Math.max(newest, at), -Infinity);
  if (!Number.isFinite(offset)) return clock;
  if (!clock) return { offset, lateSince: null };
  if (offset - clock.offset <= lateMs(lag))
    return { offset: Math.min(offset, clock.offset + DRIFT_MS), lateSince: null };
  const lateSince = clock.lateSince ?? now;
  return now - lateSince >= RESET_MS ? { offset, lateSince: null } : { ...clock, lateSince };
}

/** When a late reading was taken, by our clock. Null for one that is on time, or has no stamp. */
export function takenLateAt(clock: Clock | null, { at }: Reading, now: number, lag: number): number | null {
  return clock && at !== undefined && now - (at + clock.offset) > lateMs(lag) ? at + clock.offset : null;
}

function lateMs(lag: number): number {
  return LATE_MS + Math.max(lag, LATE_MS / 2);
}
