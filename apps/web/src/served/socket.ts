/** Gets this page in over Socket.IO, and back in after a locked screen, lost Wi-Fi or a restart of the table. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Refused, Welcome } from '@tablelit/protocol';
import { io, type Socket } from 'socket.io-client';
import { dropRoute } from '../shell/route.ts';
import { createStore, type Store } from '../shell/state.ts';
import { toast } from '../shell/toast.tsx';
import { connection, updateConnection } from '../table/connection.ts';
import { events } from '../table/line.ts';
import { callingKey, currentKey, dropKey, keepKey, switchKey, takeKeyFromLink } from './keys.ts';

/** Why the page is not in. */
type Admission =
  | { readonly state: 'calling' }
  | { readonly state: 'shut-out'; readonly reason: Text | null }
  | { readonly state: 'held'; readonly reason: Text };

const RETRY_MS = 10_000;
const HELD_RETRY_MS = 2000;

export const admission: Store<Admission> = createStore<Admission>({ state: 'calling' });

export const socket: Socket = io({
  auth: (give) => give({ key: callingKey(), page: true }),
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  timeout: 5000,
});

function stayOut(why: Admission): void {
  admission.set(why);
  connection.set(undefined);
}

function callTable(): void {
  socket.disconnect();
  stayOut(currentKey() ? { state: 'calling' } : { state: 'shut-out', reason: null });
  if (currentKey()) socket.connect();
}

/** Calls again with another key, and starts from where that one belongs. */
export function enterWith(key: string): void {
  dropRoute();
  switchKey(key);
  callTable();
}

function onWelcome({ access }: Welcome): void {
  // A screen that was let in by its code may still have the address that it was shut out of.
  if (!currentKey()) dropRoute();
  keepKey(access.role);
  admission.set({ state: 'calling' });
}

function onRefused(error: Error & { data?: Omit<Refused, 'message'> }): void {
  // A page with no key of its own is waiting with a code, and sees to its refusals itself.
  if (socket.active || !currentKey()) return;
  const { data } = error;
  const reason = { ...data, message: error.message };
  // The key is good, so it is kept.
  if (data?.code === 'too-many-pages') {
    toast(phrase('entry.keeps-trying', { reason }));
    return void setTimeout(() => socket.connect(), RETRY_MS);
  }
  // The host may let this key back in, so it is kept too.
  if (data?.code === 'held-key') {
    stayOut({ state: 'held', reason });
    return void setTimeout(() => admission.get().state === 'held' && socket.connect(), HELD_RETRY_MS);
  }
  if (!dropKey()) return stayOut({ state: 'shut-out', reason });
  toast(phrase('entry.other-key', { reason }), { lasting: true });
  callTable();
}

export function keepConnected(): void {
  socket.on('connect', () => events.emit('connect')).on('connect_error', onRefused);
  socket.onAny((event: string, ...values: unknown[]) => {
    if (event === 'welcome') onWelcome(values[0] as Welcome);
    events.emit(event, ...values);
  });
  socket.on('disconnect', (reason) => {
    updateConnection({ state: 'away' });
    // The table hangs up when a key changes. Calling again tells us how.
    if (reason === 'io server disconnect') setTimeout(() => socket.connect(), 100);
  });

  // A phone that wakes or finds its Wi-Fi should not sit out the rest of a retry's delay.
  const wake = () => {
    if (!document.hidden && socket.active && !socket.connected) socket.disconnect().connect();
  };
  addEventListener('online', wake);
  document.addEventListener('visibilitychange', wake);
  addEventListener('hashchange', () => takeKeyFromLink() && callTable());

  takeKeyFromLink();
  callTable();
}
