/** The table's side of damage that the storage has mended: games that lost moves stay shut until the host has seen why. */
import type { Damage, News } from '@tablelit/protocol';
import { inSlices } from '@tablelit/runtime';
import type { OpenGames } from './open-games.ts';
import type { Store } from './store.ts';
import { inTurn } from './turns.ts';

export function createDamage(store: Store, openGames: OpenGames, announce: (news: News) => void): Damage {
  async function shutLostGames(): Promise<void> {
    for (const { id, game } of store.withLoss()) {
      await inSlices(openGames.shut(id));
      announce({ type: 'board', game, anew: true });
    }
    announce({ type: 'games' });
    announce({ type: 'saves' });
  }
  // The work that met the damage ends first.
  store.db.onMended(() => void Promise.resolve().then(shutLostGames).catch(console.error));

  return {
    list: () => Promise.resolve().then(() => store.db.notices.list()),
    accept: () =>
      inTurn(function* () {
        for (const { id, game } of store.withLoss().filter(({ loss }) => loss === 'end')) {
          store.append(id, [], { loss: null });
          yield* openGames.read(id, () => ({ ok: true }));
          announce({ type: 'board', game });
        }
        store.db.notices.clear();
        announce({ type: 'games' });
        return { ok: true };
      }),
  };
}
