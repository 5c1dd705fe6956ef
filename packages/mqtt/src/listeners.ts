import type { Stop } from '@tablelit/runtime';

export interface Listeners<Value> {
  readonly add: (listener: (value: Value) => void) => Stop;
  readonly send: (value: Value) => void;
  clear(): void;
}

export function createListeners<Value>(): Listeners<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (value) => listeners.forEach((listener) => tell(listener, value)),
    clear: () => listeners.clear(),
  };
}

/** Calls a listener so that its failure reaches neither the other listeners nor the connection. */
export function tell<T>(listener: (value: T) => void, value: T): void {
  try {
    listener(value);
  } catch (error) {
    process.emitWarning(
      `An MQTT listener failed: ${error instanceof Error ? (error.stack ?? error.message) : 'it threw no Error'}`,
    );
  }
}
