import type { Seat } from '@tablelit/core';
import { bringPhones } from '../phones/keys.ts';
import { gameLink } from '../shell/route.ts';
import { api } from '../table/api.ts';

/** Starts a game that follows another, and takes this page and the phones to it. */
export async function startSequel(from: string, path: string, body: object, staying?: readonly Seat[]): Promise<void> {
  const { id } = await api<{ id: string }>('POST', path, body);
  await bringPhones(from, id, staying);
  location.hash = gameLink(id);
}
