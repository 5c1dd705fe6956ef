/** What the gateways' JSON rows share. */
import { z } from 'zod';
import { inspectAdvertisement, outcomeOf, type Envelope, type Outcome } from '../advertisement.ts';
import { parseHex, parseMac } from '../bytes.ts';

/** A reading is still good without its signal, its battery or its time, so a fault in those drops only them. */
export function ifValid<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

export const numeric: z.ZodType<number> = z.union([
  z.number(),
  z.string().trim().min(1).transform(Number).pipe(z.number()),
]);

export const macText: z.ZodType<string> = z.string().transform(parseMac).pipe(z.string());

export const voltsAsMillivolts: z.ZodType<number> = z
  .number()
  .min(0)
  .max(100)
  .transform((volts) => Math.round(volts * 1000));

/** Ruuvi's count of measurements. */
export const sequence16: z.ZodType<number> = z.int().min(0).max(0xffff);

/** `hex` is a whole advertisement. */
export function readHex(hex: string, envelope: Envelope): Outcome {
  const bytes = parseHex(hex);
  return typeof bytes === 'string' ? bytes : outcomeOf(inspectAdvertisement(bytes), envelope);
}
