import { z } from 'zod';
import type { Outcome } from '../outcome.ts';
import { ifValid, macText, numeric, readHex } from './rows.ts';

/** A time with no zone counts as UTC, so that it does not jump when our own clocks change. */
const isoTime = z.iso
  .datetime({ offset: true, local: true })
  .transform((time) => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`));

const preparsed = z.object({ gw: z.string(), adv: z.array(z.unknown()).default([]) });
const aboutGateway = z.union([
  z.object({ type: z.literal('Gateway') }),
  z.object({ gateway: z.string(), mac: z.never().optional() }),
]);
const tagRow = z.object({
  mac: macText,
  rawData: z.string().nullish(),
  rssi: ifValid(numeric),
  timestamp: ifValid(isoTime),
});

/** JSON-LONG and JSON-RAW are a list of rows, and JSON-PREPARSED wraps one. Anything else gives `undefined`. */
export function readMinewJson(message: unknown): Outcome[] | undefined {
  const rows: unknown[] | undefined = Array.isArray(message) ? message : preparsed.safeParse(message).data?.adv;
  return rows?.flatMap(readRow);
}

function readRow(row: unknown): Outcome[] {
  const { data } = tagRow.safeParse(row);
  if (!data?.rawData && aboutGateway.safeParse(row).success) return [];
  return [data ? readHex(data.rawData ?? '', { mac: data.mac, rssi: data.rssi, at: data.timestamp }) : 'bad'];
}
