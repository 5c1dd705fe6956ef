/** What the static app takes from the pages: all of them, and the parts for its own few. */
export { phrase, type Key } from '@tablelit/messages';
export { start } from './app.tsx';
export { offer } from './shell/download.ts';
export { Switch } from './shell/fields.tsx';
export { Notice } from './shell/page.tsx';
export { Problem, textOf } from './shell/problem.ts';
export { rich, say, t } from './shell/say.ts';
export { createStore, useStore, type Store } from './shell/state.ts';
export { stored } from './shell/stored.ts';
export { useOnce } from './shell/toast.tsx';
export { useList } from './table/api.ts';
export { connection, useTable } from './table/connection.ts';
export { events, type Line, type SentRequest } from './table/line.ts';
