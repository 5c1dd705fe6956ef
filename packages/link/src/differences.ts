/** Seats' snapshots are mostly the spectator's, and sending only what differs halves the cost of a move. */
import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '@tablelit/protocol';

/** A view's fields are compared one by one, if it has the spectator's fields. */
export type SeatSnapshot = Partial<Snapshot> & { readonly viewChanges?: object };

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changesFrom(base: object, other: object): object {
  const before = base as Readonly<Record<string, unknown>>;
  return Object.fromEntries(Object.entries(other).filter(([key, value]) => !isDeepStrictEqual(before[key], value)));
}

export function shrink(spectator: Snapshot, { view, ...rest }: Snapshot): SeatSnapshot {
  const base = spectator.view;
  const hasAllFields = isRecord(base) && isRecord(view) && Object.keys(base).every((key) => key in view);
  return { ...changesFrom(spectator, rest), ...(hasAllFields ? { viewChanges: changesFrom(base, view) } : { view }) };
}

export function grow(spectator: Snapshot, { viewChanges, ...changes }: SeatSnapshot): Snapshot {
  return { ...spectator, ...changes, ...(viewChanges && { view: { ...(spectator.view as object), ...viewChanges } }) };
}
