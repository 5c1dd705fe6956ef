/** Takes a page along when the table turns to another game. */
import type { Welcome } from '@tablelit/protocol';
import { currentRoute, dropRoute, gameLink } from '../shell/route.ts';
import { createStore, type Store } from '../shell/state.ts';
import { stored } from '../shell/stored.ts';
import { events } from './line.ts';

/** The tab remembers it, so that a change is noticed even if it came during a reload. */
let last = stored(() => sessionStorage.getItem('following')) ?? undefined;

/** When a game is deleted, an older one becomes the latest. Its page should then say so, and not go anywhere. */
let deleted: string | undefined;
events.on('gone', (id) => (deleted = id));

/** The game that the host's page was showing when the table turned to one that does not follow it. */
export const leftBehind: Store<string | undefined> = createStore<string | undefined>(undefined);

/** Call it before the page is drawn again, so that the page is drawn at its new address. */
export function noteFollowing({ access, following: { game } }: Pick<Welcome, 'access' | 'following'>): void {
  const before = last;
  const now = (last = (access.role !== 'seat' && game?.tournament) || (game?.id ?? ''));
  stored(() => sessionStorage.setItem('following', now));
  // A new tab shows the address that it was opened with, but a phone's may be that of a game long over.
  if (now === before || (before === undefined && access.role !== 'seat')) return;
  if (access.role !== 'host') return dropRoute();

  const [page, shown = '', part] = currentRoute();
  const isPassed =
    page === 'game' && game !== null && !game.over && !game.tournament && game.id !== shown && shown !== deleted;
  const goesAlong = isPassed && part === undefined && game.follows.includes(shown);
  if (goesAlong) location.hash = gameLink(game.id);
  leftBehind.set(isPassed && !goesAlong ? shown : undefined);
}
