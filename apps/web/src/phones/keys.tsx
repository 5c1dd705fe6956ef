/** What the host does with the phones' keys: moving them to another game, revoking them and letting them back in. */
import type { Seat } from '@tablelit/core';
import type { Access, GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { attempt } from '../shell/toast.tsx';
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

interface Props {
  /** Whose key or invite it is. */
  readonly name: string;
  readonly id: string;
}

export function RevokeButton({ name, id }: Props): JSX.Element {
  return (
    <button aria-label={`Revoke ${name}`} onClick={() => attempt(call('DELETE /keys/:id', { id }))}>
      Revoke
    </button>
  );
}

/** For a key or an invite that is held after a backup was restored. */
export function LetBackIn({ name, id, of }: Props & { readonly of: 'keys' | 'invites' }): JSX.Element {
  return (
    <button
      class="primary"
      data-held
      aria-label={`Let back in: ${name}`}
      onClick={() => attempt(call(`POST /${of}/:id/admit`, { id }))}
    >
      Let back in
    </button>
  );
}
