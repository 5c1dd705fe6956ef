/** State that outlives a component, or ends before it. */
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  watch(listener: () => void): () => void;
}

/** A value that lives outside the components. */
export function createStore<Value>(value: Value): Store<Value> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.get());
  useLayoutEffect(() => {
    setSeen(store.get());
    return store.watch(() => setSeen(store.get()));
  }, [store]);
  return store.get();
}

/** State that goes back to its start whenever `scope` changes. */
export function useScoped<Value>(scope: string, start: Value): readonly [Value, (value: Value) => void] {
  const [held, hold] = useState({ scope, value: start });
  if (held.scope !== scope) hold({ scope, value: start });
  return [held.scope === scope ? held.value : start, (value) => hold({ scope, value })];
}
