/** Whether the page is in, and what the table has told it. */
import type { Welcome } from '@tablelit/protocol';
import { createContext, type Context } from 'preact';
import { useContext } from 'preact/hooks';
import { needWords } from '../shell/language.ts';
import { addMessages } from '../shell/say.ts';
import { createStore, type Store } from '../shell/state.ts';
import { noteFollowing } from './following.ts';
import { events } from './line.ts';

type Admitted = Welcome & { readonly state: 'online' | 'away' };

/** It is empty until the host has let the page in. */
export const connection: Store<Admitted | undefined> = createStore<Admitted | undefined>(undefined);

export function updateConnection(changes: Partial<Admitted>): void {
  const now = connection.get();
  if (now) connection.set({ ...now, ...changes });
}

events.on('welcome', (welcome) => {
  for (const { messages = {}, translations } of welcome.modules) {
    addMessages(messages);
    if (translations) needWords(translations);
  }
  noteFollowing(welcome);
  connection.set({ state: 'online', ...welcome });
});
events.on('settings', (settings) => updateConnection({ settings }));
events.on('boards', (boards) => updateConnection({ boards }));
events.on('link', (link) => updateConnection({ link }));
events.on('following', (following) => {
  const now = connection.get();
  if (now) noteFollowing({ ...now, following });
  updateConnection({ following });
});

export const TableContext: Context<Admitted | undefined> = createContext<Admitted | undefined>(undefined);

/** For the pages that show only once a key has been accepted. */
export function useTable(): Admitted {
  const table = useContext(TableContext);
  if (!table) throw new Error('This page needs the table.');
  return table;
}
