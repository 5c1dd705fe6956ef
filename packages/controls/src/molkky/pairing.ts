/** Finding which beacon is in a pin, by watching for the one that is tipped over. */
import type { Reading } from '@tablelit/devices';
import { degreesBetween, lengthOf, vectorOf, type Vector } from './detector/vector.ts';

export interface Pairing {
  /** The first is being asked for now. */
  readonly wanted: readonly number[];
  /** Beacons that have their pin, so that tipping one or standing it up is not taken for the next. */
  readonly done: readonly string[];
  /** Where each other beacon pointed when it was first heard. */
  readonly seen: readonly { readonly mac: string; readonly direction: Vector }[];
}

const TIPPED_DEGREES = 55;
/** Far more than a lawn has, and a bound on what a crowd of strangers can cost. */
const MOST_SEEN = 200;
/** A reading this far from 1 g is a knock, and says nothing of direction. */
const KNOCK_G = 0.3;

export function watchForTip(pairing: Pairing, readings: readonly Reading[]): { pairing: Pairing; tipped?: string } {
  let { seen } = pairing;
  for (const reading of readings) {
    const { mac } = reading;
    const direction = vectorOf(reading);
    if (pairing.done.includes(mac) || Math.abs(lengthOf(direction) - 1) > KNOCK_G) continue;
    const first = seen.find((beacon) => beacon.mac === mac);
    if (!first) seen = [...seen.slice(1 - MOST_SEEN), { mac, direction }];
    else if (degreesBetween(first.direction, direction) >= TIPPED_DEGREES) {
      // The next pin may be lying flat before a slow beacon is heard again, so where each stood is kept.
      return { pairing: { wanted: pairing.wanted.slice(1), done: [...pairing.done, mac], seen }, tipped: mac };
    }
  }
  return { pairing: { ...pairing, seen } };
}
