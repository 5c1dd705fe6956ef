/** Our own form, for a script or a gateway that none of the others fits. Its author is told of every fault. */
import type { Reading } from '@tablelit/devices';
import { z } from 'zod';
import { GRAVITY } from '../frames/fields.ts';
import { macText } from './rows.ts';

export const READINGS_FORM = 'a JSON list such as [{"mac": "AC233FA247EB", "x": 0, "y": 0, "z": 1}], in g';

const MOST_READINGS = 1000;
const MOST_G = 32;

const row = z.object({ mac: macText, x: z.number(), y: z.number(), z: z.number() });

/** Throws, and gives none, unless all are good. */
export function readReadingList(rows: readonly unknown[]): Reading[] {
  if (rows.length > MOST_READINGS)
    throw new Error(`The body has more than ${MOST_READINGS} readings. Send fewer at a time.`);
  const readings = rows.map(readRow);
  // A knock can reach 9.8 g for a moment, but not in half of a list.
  const metric = readings.filter(({ x, y, z }) => Math.abs(Math.hypot(x, y, z) - GRAVITY) < 1);
  if (metric[0] && 2 * metric.length >= readings.length) {
    throw faultIn(readings.indexOf(metric[0]), 'it looks like m/s², where a beacon at rest feels 1 g. Divide by 9.81.');
  }
  return readings;
}

function readRow(value: unknown, index: number): Reading {
  const { data, error } = row.safeParse(value);
  if (error) {
    const key = error.issues[0]?.path[0];
    if (key === undefined) throw faultIn(index, `it is not an object. Send ${READINGS_FORM}.`);
    const wanted = key === 'mac' ? 'twelve hex digits in quotes' : 'a number in g, with no quotes';
    throw faultIn(index, `"${String(key)}" must be ${wanted}.`);
  }
  if ([data.x, data.y, data.z].some((axis) => Math.abs(axis) > MOST_G)) {
    throw faultIn(index, `an axis is beyond ${MOST_G} g, where a beacon at rest feels 1 g. Divide mg by 1000.`);
  }
  return data;
}

function faultIn(index: number, cause: string): Error {
  return new Error(`The body has a fault in reading ${index + 1}: ${cause}`);
}
