/** Keeps each open page told where it belongs. */
import type { Caller, Following, RecentGame, Table } from '@tablelit/protocol';
import { log, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { followFrom, ownGame } from './following.ts';

type Listener = (following: Following, isFirst: boolean) => void;

export interface Followers {
  /** Calls the listener with where the caller's screens belong now, and then with each change. */
  watch(caller: Caller, listener: Listener): Stop;
  close(): void;
}

interface Follower {
  readonly caller: Caller;
  readonly listener: Listener;
  own?: RecentGame | undefined;
  /** What it was last told, as JSON. */
  last?: string;
}

export function watchFollowers(table: Table): Followers {
  const followers = new Set<Follower>();
  const inTurn = pLimit(1);
  let isDue = false;

  function tell(follower: Follower, following: Following): void {
    const before = follower.last;
    follower.last = JSON.stringify(following);
    if (follower.last !== before && followers.has(follower)) follower.listener(following, before === undefined);
  }

  async function update(some: readonly Follower[]): Promise<void> {
    try {
      const recent = some.length > 0 ? await table.recent() : [];
      for (const follower of some) {
        follower.own = await ownGame(table, follower.caller, recent, follower.own);
        tell(follower, followFrom(follower.caller, recent, follower.own));
      }
    } catch (error) {
      log.error('Pages could not be told which game to show.', error);
      // A table that cannot list its games must still let the host in.
      for (const follower of some) if (follower.last === undefined) tell(follower, { game: null });
    }
  }

  return {
    watch(caller, listener) {
      const follower = { caller, listener };
      followers.add(follower);
      void inTurn(update, [follower]);
      return () => void followers.delete(follower);
    },
    close: table.watchNews((news) => {
      // An update that has yet to begin will see this change too.
      if (news.type === 'saves' || isDue) return;
      isDue = true;
      void inTurn(() => ((isDue = false), update([...followers])));
    }),
  };
}
