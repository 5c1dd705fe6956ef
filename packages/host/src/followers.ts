/** Keeps each open page told where it belongs. */
import type { Caller, Following, RecentGame, Table } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { followFrom, ownGame } from './following.ts';

export interface Followers {
  /** Resolves with where the page belongs now. The listener gets each change from then on. */
  add(page: object, caller: Caller, listener: (following: Following) => void): Promise<Following>;
  remove(page: object): void;
  close(): void;
}

interface Follower {
  readonly caller: Caller;
  readonly listener: (following: Following) => void;
  own?: RecentGame | undefined;
  last?: string;
}

export function watchFollowers(table: Table): Followers {
  const followers = new Map<object, Follower>();
  const inTurn = pLimit(1);

  async function locate(follower: Follower, recent: readonly RecentGame[]): Promise<Following> {
    follower.own = await ownGame(table, follower.caller, recent, follower.own);
    return followFrom(follower.caller, recent, follower.own);
  }

  async function update(): Promise<void> {
    const recent = followers.size > 0 ? await table.recent() : [];
    for (const follower of followers.values()) {
      if (follower.last === undefined) continue;
      const following = await locate(follower, recent);
      const before = follower.last;
      follower.last = JSON.stringify(following);
      if (follower.last !== before) follower.listener(following);
    }
  }

  let isDue = false;
  const stop = table.watchNews((news) => {
    // One look that has yet to begin will see this change too.
    if (news.type === 'saves' || isDue) return;
    isDue = true;
    inTurn(() => ((isDue = false), update())).catch((error: unknown) =>
      log.error('Pages could not be told where to go.', error),
    );
  });

  return {
    add(page, caller, listener) {
      const follower: Follower = { caller, listener };
      followers.set(page, follower);
      return inTurn(async () => {
        // A table that cannot list its games can still be opened and mended.
        const following = await table
          .recent()
          .then((recent) => locate(follower, recent))
          .catch(() => ({ game: null }));
        follower.last = JSON.stringify(following);
        return following;
      });
    },
    remove: (page) => void followers.delete(page),
    close: stop,
  };
}
