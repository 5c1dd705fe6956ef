import type { StoredJson } from '@tablelit/protocol';
import type { Store } from './store.ts';
import { inTurn } from './turns.ts';

export function openShelf(store: Store, shelf: string): StoredJson {
  const name = `shelf:${shelf}`;
  return {
    read: () => store.read(name),
    replaced: () => store.read(`replaced:${name}`) as { body: unknown } | undefined,
    write: (body, { revokes = false } = {}) =>
      inTurn(() => {
        store[revokes ? 'urgently' : 'transaction'](() => {
          store.write(name, body);
          store.erase(`replaced:${name}`);
        });
        return { ok: true };
      }),
  };
}
