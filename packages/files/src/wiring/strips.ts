/** A wiring file's strips: those on the Pi's pins, and those on WLED controllers. */
import { isDeepStrictEqual } from 'node:util';
import { piStrip } from '@tablelit/pi';
import { ADDRESS_FORM, MOST_WLED_LEDS, parseWledAddress } from '@tablelit/wled';
import { z } from 'zod';
import type { Fault } from '../yaml-file.ts';

const address = z.string().transform((text, context) => {
  const parsed = parseWledAddress(text);
  if (!parsed) context.addIssue(ADDRESS_FORM);
  return parsed ?? z.NEVER;
});

export const stripShape = z.discriminatedUnion('driver', [
  ...piStrip.options,
  z.strictObject({ driver: z.literal('wled'), host: address, leds: z.int().min(1).max(MOST_WLED_LEDS) }),
]);

export type Strip = z.output<typeof stripShape>;

export function onPi(strip: Strip): z.output<typeof piStrip> | undefined {
  return strip.driver === 'wled' ? undefined : strip;
}

export function wledFaults([first, second]: readonly Strip[]): readonly Fault[] {
  const isShared = first?.driver === 'wled' && second?.driver === 'wled' && isDeepStrictEqual(first.host, second.host);
  const message = 'Strips 0 and 1 are on one controller. WLED joins its outputs, so list it once, with all its LEDs.';
  return isShared ? [{ path: ['strips', 1, 'host'], message }] : [];
}
