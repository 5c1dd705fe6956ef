/** The keys that this browser calls with. */
import type { Access } from '@tablelit/protocol';
import { dropRoute } from '../shell/route.ts';
import { stored } from '../shell/stored.ts';

/**
 * A tab keeps to the key that it was opened with. Keys that worked are also kept for new tabs, which prefer them in this
 * order. Each role has its own place, so that trying a lesser link never costs the browser a better key.
 */
const PLACES = { host: 'hostKey', scorer: 'scorerKey', seat: 'guestKey', spectator: 'watchKey' };
const KEPT = Object.values(PLACES);

const keptKey = () => stored(() => KEPT.map((name) => localStorage.getItem(name)).find(Boolean));

let key = stored(() => sessionStorage.getItem('key')) ?? keptKey() ?? null;

/** The key that came with this screen's code. It becomes the page's own only once the table has accepted it. */
let waitingKey: string | undefined;

export function waitWith(fresh: string | undefined): void {
  waitingKey = fresh;
}

export function currentKey(): string | null {
  return key;
}

export function callingKey(): string | undefined {
  return key ?? waitingKey;
}

export function switchKey(fresh: string): void {
  key = fresh;
  stored(() => sessionStorage.setItem('key', fresh));
}

/** Takes a key out of the address bar and the history, and says whether there was one. */
export function takeKeyFromLink(): boolean {
  const fresh = new URLSearchParams(location.hash.slice(1)).get('key');
  if (fresh === null) return false;
  dropRoute();
  switchKey(fresh);
  return true;
}

export function keepKey(role: Access['role']): void {
  const accepted = callingKey();
  if (accepted === undefined || role === 'gateway') return;
  switchKey(accepted);
  stored(() => {
    // A browser may come with a watching key stored in the seat's place.
    if (role !== 'seat' && seatKey() === accepted) localStorage.removeItem(PLACES.seat);
    // A scorer's key is for one day, and a seat that is taken up after it comes first again.
    if (role === 'seat' && seatKey() !== accepted) localStorage.removeItem(PLACES.scorer);
    localStorage.setItem(PLACES[role], accepted);
  });
}

/** The key of this browser's seat, whichever key this tab uses. */
export function seatKey(): string | undefined {
  return stored(() => localStorage.getItem(PLACES.seat)) ?? undefined;
}

/** Forgets a key that was refused, and says whether this browser has another to try. */
export function dropKey(): boolean {
  stored(() => {
    sessionStorage.removeItem('key');
    for (const name of KEPT) if (localStorage.getItem(name) === key) localStorage.removeItem(name);
  });
  key = keptKey() ?? null;
  return key !== null;
}
