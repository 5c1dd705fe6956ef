import type { Seat } from '@tablelit/core';
import { bringPhones } from '../phones/keys.ts';
import { gameLink } from '../shell/route.ts';

/** Takes this page and the phones to a game that follows another. */
export async function startSequel(
  from: string,
  starting: Promise<{ id: string }>,
  staying?: readonly Seat[],
): Promise<void> {
  const { id } = await starting;
  await bringPhones(from, id, staying);
  location.hash = gameLink(id);
}
