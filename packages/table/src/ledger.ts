import type { Answer, Commits, Checkpoint } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import { isId } from './ids.ts';
import { commandKey, makeLine, MARK_LENGTH } from './journal.ts';
import type { OpenGame, OpenGames } from './open-games.ts';
import type { Store } from './store.ts';
import { inTurn, tell } from './turns.ts';

export function createLedger(store: Store, openGames: OpenGames): Commits {
  function* compare(open: OpenGame, { id, revision: seen, mark }: Checkpoint): Work<Answer<{ lost: boolean }>> {
    // A board may have kept a longer mark, which begins the same.
    if ((yield* store.markOf(id, seen)) === mark.slice(0, MARK_LENGTH)) return { ok: true, lost: false };
    // Another board may have reported the same loss.
    const key = commandKey('ledger', mark);
    if (open.commands.has(key)) return { ok: true, lost: true };

    const revision = Math.max(open.progress.revision, seen) + 1;
    store.append(id, [makeLine(revision, { type: 'rollback' }, key)], {});
    open.commands.set(key, revision);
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

  function* reconcile(seen: Checkpoint): Work<Answer<{ lost: boolean; deleted?: true }>> {
    const { id } = seen;
    const answer = yield* openGames.change(id, (open) => compare(open, seen));
    if (answer.ok || answer.kind !== 'missing') return answer;
    return isId(id) && store.read(`deleted:${id}`)
      ? { ok: true, lost: false, deleted: true }
      : { ok: true, lost: true };
  }

  return {
    commitHash: (id, revision) => Promise.resolve().then(() => inSlices(store.markOf(id, revision))),
    reconcile: (seen) => inTurn(() => reconcile(seen)),
  };
}
