import type { Seat } from '@tablelit/core';
import { bringPhones } from '../phones/keys.ts';
import { gameLink } from '../shell/route.ts';
import { api } from '../table/api.ts';

/** For a game that players can leave. */
export interface Regroups<View = unknown> {
  /** The seats that play again. They take the next game's seats in this order. */
  staying?(view: View): readonly Seat[];
}

/** Starts a game that follows another, and takes this page and the phones to it. */
export async function startSequel(from: string, path: string, body: object): Promise<void> {
  const { id } = await api<{ id: string }>('POST', path, body);
  await bringPhones(from, id);
  location.hash = gameLink(id);
}
