/** A backup may hold keys that were revoked after it was made. Only the data that it replaced can tell. */
import type { Access } from '@tablelit/core';
import type { TableClient } from '@tablelit/table/client';

type Key = Access & { readonly hash: string; readonly held?: true };

const gameOf = (key: Key) => ('game' in key ? key.game : undefined);

/**
 * A key that worked in the replaced data keeps the rights that it had there, since it may have lost seats after the backup.
 * Any other is held, and so is one that has moved on to a game which the backup lacks.
 */
export async function vetRestoredKeys<Stored extends Key>(
  restored: readonly Stored[],
  replaced: unknown,
  table: Pick<TableClient, 'list'>,
): Promise<readonly Stored[]> {
  const latest = Array.isArray(replaced) ? (replaced as readonly (Stored | null)[]) : [];

  async function vet(key: Stored): Promise<Stored> {
    const same = latest.find((other) => other?.hash === key.hash);
    if (!same || same.held) return { ...key, held: true };
    const game = gameOf(same);
    const isHere =
      game === undefined || game === gameOf(key) || (await table.list({ ids: [game] })).some(({ id }) => id === game);
    return isHere ? same : { ...key, held: true };
  }

  return Promise.all(restored.map(vet));
}
