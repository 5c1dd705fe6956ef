import type { Seat } from '@tablelit/core';
import type { Access, GameSummary } from '@tablelit/protocol';
import { call, type ListedKey } from '../table/api.ts';

export function gameOf(key: Access): string | undefined {
  return 'game' in key ? key.game : undefined;
}

type Game = Pick<GameSummary, 'id' | 'players'>;

/** Whether each seat that a phone has in one game is in the other too, and not under another name. */
export function phonesFit(keys: readonly ListedKey[], from: Game, to: Game): boolean {
  const seats = keys.flatMap((key) => (key.role === 'seat' && key.game === from.id ? key.seats : []));
  return seats.every((seat) => {
    const [before, after] = [from, to].map(({ players }) => players.find((player) => player.seat === seat));
    return after !== undefined && (after.name === undefined || after.name === before?.name);
  });
}

/**
 * The phones of one game follow to another, if they fit, and need not scan again. `staying` lists the old seats in the
 * order of the new ones, where some were left behind. Their phones stay behind too.
 */
export async function bringPhones(fromId: string, toId: string, staying?: readonly Seat[]): Promise<void> {
  const keys = await call('GET /keys', {});
  if (!staying) {
    const [from, to] = await Promise.all([
      call('GET /games/:id', { id: fromId }),
      call('GET /games/:id', { id: toId }),
    ]);
    if (!phonesFit(keys, from, to)) return;
  }
  for (const key of keys.filter((one) => gameOf(one) === fromId)) {
    const seats =
      key.role === 'seat' ? staying?.flatMap((old, seat) => (key.seats.includes(old) ? seat : [])) : undefined;
    if (seats?.length !== 0) await call('PATCH /keys/:id', { id: key.id, body: { game: toId, seats } });
  }
}
