import { createHash } from 'node:crypto';
import type { Answer, Ledger, Position, Sender } from './client.ts';
import { isId } from './ids.ts';
import type { OpenGames } from './open-games.ts';
import type { Store } from './store.ts';
import { inTurn, tell } from './turns.ts';

const LEDGER: Sender = { name: 'ledger', seats: 'host' };

export function createLedger(store: Store, openGames: OpenGames): Ledger {
  function markOf(id: string, revision: number): string {
    const stamp = store.stampOf(id, revision);
    return stamp === undefined ? '' : createHash('sha256').update(stamp).digest('base64url').slice(0, 16);
  }

  function reconcile({ id, revision: seen, mark }: Position): Answer<{ lost: boolean; deleted?: true }> {
    const found = openGames.get(id);
    if (!found.ok && found.kind !== 'missing') return found;
    if (!found.ok)
      return isId(id) && store.read(`deleted:${id}`)
        ? { ok: true, lost: false, deleted: true }
        : { ok: true, lost: true };
    if (markOf(id, seen) === mark) return { ok: true, lost: false };
    // Another board may have reported the same loss.
    if (store.findCommit(id, LEDGER, mark)) return { ok: true, lost: true };

    const { open } = found;
    const { game, state } = open.progress;
    const revision = Math.max(open.progress.revision, seen) + 1;
    const commit = { revision, entry: { type: 'rollback', mark }, events: [] } as const;
    store.transaction(() => store.append(id, LEDGER, mark, commit, game.result(state) !== undefined));
    open.progress = {
      ...open.progress,
      revision,
      barrier: revision,
      byPerson: revision,
      cause: 'rollback',
      events: [],
    };
    tell(open.watchers);
    return { ok: true, lost: true };
  }

  return {
    mark: (id, revision) => Promise.resolve().then(() => markOf(id, revision)),
    reconcile: (seen) => inTurn(() => reconcile(seen)),
  };
}
