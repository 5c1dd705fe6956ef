/** When readings were taken, and in which order, since a gateway may send them late or shuffled. */
import type { Reading } from '@tablelit/devices';
import { agrees, vectorOf, type Vector } from './orientation.ts';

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

/** Nothing but old readings for this long means that a clock was set back, or a counter restarted. */
const RESTART_MS = 2000;
/** Of one pin in one batch. More say nothing new, and ordering them is quadratic. */
const MOST_READINGS = 64;
const SEQUENCE_RANGE = 0x10000;

/** How far one pin's readings have got. */
export interface Order {
  /** All that bear the newest stamp, since a stamp in whole seconds is shared. */
  readonly newest: readonly Reading[];
  /** When old readings came, with no new one since. */
  readonly stale: { readonly from: number; readonly to: number } | null;
}

export const NO_ORDER: Order = { newest: [], stale: null };

interface Sifted {
  readonly order: Order;
  /** Oldest first. */
  readonly fresh: readonly Reading[];
  /** The readings are believed only because nothing newer comes, so they may be a replay. */
  readonly hasRestarted: boolean;
}

interface Moment {
  /** How the pin last rested. */
  readonly gravity: Vector | undefined;
  readonly lag: number;
  readonly now: number;
}

/** Puts one pin's share of a batch in order, without what is repeated or overtaken. */
export function sift(order: Order, readings: readonly Reading[], { gravity, lag, now }: Moment): Sifted {
  const sorted = inOrder(readings.slice(-MOST_READINGS), gravity);
  const news = newerThan(order.newest, sorted);
  if (news.fresh.length > 0) return { ...news, hasRestarted: false };
  // Some beacons send each measurement several times.
  const sequence = order.newest[0]?.sequence;
  if (sequence !== undefined && sorted.every((reading) => reading.sequence === sequence)) {
    return { order, fresh: [], hasRestarted: false };
  }

  const from = order.stale && now - order.stale.to <= RESTART_MS + 2 * lag ? order.stale.from : now;
  if (now - from >= RESTART_MS) return { ...newerThan([], sorted), hasRestarted: true };
  return { order: { ...order, stale: { from, to: now } }, fresh: [], hasRestarted: false };
}

export function isStamped(reading: Reading): boolean {
  return reading.sequence !== undefined || reading.at !== undefined;
}

function newerThan(known: readonly Reading[], sorted: readonly Reading[]): Pick<Sifted, 'order' | 'fresh'> {
  let newest = known;
  const fresh: Reading[] = [];
  for (const reading of sorted) {
    const lead = newest[0] ? leadOf(reading, newest[0]) : undefined;
    if (lead === undefined || lead > 0) newest = [reading];
    else if (lead < 0 || newest.some((other) => repeats(reading, other))) continue;
    else newest = [...newest.slice(-MOST_READINGS), reading];
    fresh.push(reading);
  }
  return { order: { newest, stale: null }, fresh };
}

/** Where stamps do not tell, the likeliest story does: the old rest, then motion, then the new rest. */
function inOrder(readings: readonly Reading[], gravity: Vector | undefined): readonly Reading[] {
  const place = (reading: Reading) =>
    gravity && agrees(reading, gravity) ? 0 : readings.filter((other) => agrees(other, vectorOf(reading))).length;
  return readings.toSorted((a, b) => {
    const lead = leadOf(a, b) ?? 0;
    return lead === 0 ? place(a) - place(b) : lead;
  });
}

/** Positive if `a` is the later. The beacon's own counter is trusted before a gateway's clock. */
function leadOf(a: Reading, b: Reading): number | undefined {
  if (a.sequence !== undefined && b.sequence !== undefined) {
    const half = SEQUENCE_RANGE / 2;
    return ((a.sequence - b.sequence + SEQUENCE_RANGE + half) % SEQUENCE_RANGE) - half;
  }
  return a.at !== undefined && b.at !== undefined ? a.at - b.at : undefined;
}

function repeats(a: Reading, b: Reading): boolean {
  return a.sequence !== undefined || (a.x === b.x && a.y === b.y && a.z === b.z);
}
