/** Gets this page in, and back in after a locked screen, lost Wi-Fi or a restart of the table. */
import type { Refused, Welcome } from '@tablelit/protocol';
import { createContext, type Context } from 'preact';
import { useContext } from 'preact/hooks';
import { dropRoute } from '../shell/route.ts';
import { addMessages, say } from '../shell/say.ts';
import { createStore, type Store } from '../shell/state.ts';
import { toast } from '../shell/toast.tsx';
import { noteFollowing } from './following.ts';
import { currentKey, dropKey, keepKey, socket, switchKey, takeKeyFromLink } from './socket.ts';

export type Connection =
  | { readonly state: 'calling' }
  | { readonly state: 'shut-out'; readonly reason: string | null }
  | { readonly state: 'held'; readonly reason: string }
  | ({ readonly state: 'online' | 'away' } & Welcome);

const RETRY_MS = 10_000;
const HELD_RETRY_MS = 2000;

export const connection: Store<Connection> = createStore<Connection>({ state: 'calling' });

function callTable(): void {
  socket.disconnect();
  connection.set(currentKey() ? { state: 'calling' } : { state: 'shut-out', reason: null });
  if (currentKey()) socket.connect();
}

/** Calls again with another key, and starts from where that one belongs. */
export function enterWith(key: string): void {
  dropRoute();
  switchKey(key);
  callTable();
}

export function keepConnected(): void {
  const update = (changes: Partial<Welcome> | { state: 'away' }) => {
    const now = connection.get();
    if ('access' in now) connection.set({ ...now, ...changes });
  };
  socket.on('welcome', (welcome) => {
    // A screen that was let in by its code may still have the address that it was shut out of.
    if (!currentKey()) dropRoute();
    keepKey(welcome.access.role);
    for (const { messages = {} } of welcome.modules) addMessages(messages);
    noteFollowing(welcome);
    connection.set({ state: 'online', ...welcome });
  });
  socket.on('settings', (settings) => update({ settings }));
  socket.on('boards', (boards) => update({ boards }));
  socket.on('link', (link) => update({ link }));
  socket.on('following', (following) => {
    const now = connection.get();
    if ('access' in now) noteFollowing({ ...now, following });
    update({ following });
  });
  socket.on('disconnect', (reason) => {
    update({ state: 'away' });
    // The table hangs up when a key changes. Calling again tells us how.
    if (reason === 'io server disconnect') setTimeout(() => socket.connect(), 100);
  });
  socket.on('connect_error', (error: Error & { data?: Omit<Refused, 'message'> }) => {
    // A page with no key of its own is waiting with a code, and sees to its refusals itself.
    if (socket.active || !currentKey()) return;
    const { data } = error;
    const message = say({ ...data, message: error.message });
    // The key is good, so it is kept.
    if (data?.code === 'too-many-pages') {
      toast(`${message} This page will keep trying.`);
      return void setTimeout(() => socket.connect(), RETRY_MS);
    }
    // The host may let this key back in, so it is kept too.
    if (data?.code === 'held-key') {
      connection.set({ state: 'held', reason: message });
      return void setTimeout(() => connection.get().state === 'held' && socket.connect(), HELD_RETRY_MS);
    }
    if (!dropKey()) return connection.set({ state: 'shut-out', reason: message });
    toast(`${message} For now, this browser is using its other key.`, { lasting: true });
    callTable();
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

type Admitted = Extract<Connection, { access: unknown }>;

export const TableContext: Context<Admitted | undefined> = createContext<Admitted | undefined>(undefined);

/** For the pages that show only once a key has been accepted. */
export function useTable(): Admitted {
  const table = useContext(TableContext);
  if (!table) throw new Error('This page needs the table.');
  return table;
}
