/** The page's line to its host, and the keys that this browser calls with. */
import type { Access, HostEvents, PageEvents } from '@tablelit/protocol';
import { io, type Socket } from 'socket.io-client';

/**
 * A tab keeps to the key that it was opened with. Keys that worked are also kept
 * for new tabs, the host's apart from a guest's, so that trying a seat's link never costs the host's key.
 */
const KEPT = ['hostKey', 'guestKey'];

/** Storage throws where the browser blocks it. The key then lasts as long as the page. */
function stored<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const keptKey = () => stored(() => KEPT.map((name) => localStorage.getItem(name)).find(Boolean));

let key = stored(() => sessionStorage.getItem('key')) ?? keptKey() ?? null;

export function currentKey(): string | null {
  return key;
}

export function switchKey(fresh: string): void {
  key = fresh;
  stored(() => sessionStorage.setItem('key', fresh));
}

/** Takes a key out of the address bar and the history, and says whether there was one. */
export function takeKeyFromLink(): boolean {
  const fresh = new URLSearchParams(location.hash.slice(1)).get('key');
  if (fresh === null) return false;
  history.replaceState(null, '', location.pathname);
  switchKey(fresh);
  return true;
}

export function keepKey(role: Access['role']): void {
  stored(() => localStorage.setItem(role === 'host' ? 'hostKey' : 'guestKey', key ?? ''));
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

export const socket: Socket<HostEvents, PageEvents> = io({
  auth: (give) => give({ key: currentKey(), page: true }),
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  timeout: 5000,
});
