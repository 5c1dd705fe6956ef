import { log } from './log.ts';

export type Stop = () => void;

export interface Channel<Value> {
  readonly watch: (listener: (value: Value) => void) => Stop;
  readonly send: (value: Value) => void;
  readonly isWatched: () => boolean;
}

/** What has happened stands, whatever one listener makes of it, and the others still hear. */
export function notify<Value>(listener: (value: Value) => void, value: Value): void {
  try {
    listener(value);
  } catch (error) {
    log.error('A listener failed.', error);
  }
}

/** Tells its listeners of each value that is sent. */
export function createChannel<Value>(): Channel<Value> {
  const listeners = new Set<{ listener: (value: Value) => void }>();
  return {
    watch(listener) {
      const entry = { listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    send(value) {
      for (const entry of [...listeners]) if (listeners.has(entry)) notify(entry.listener, value);
    },
    isWatched: () => listeners.size > 0,
  };
}

/** A channel that starts each listener on the latest value, and keeps quiet about repeats. */
export function createGauge<Value>(initial: Value): Channel<Value> & { readonly get: () => Value } {
  const channel = createChannel<Value>();
  let latest = initial;
  return {
    get: () => latest,
    isWatched: channel.isWatched,
    watch(listener) {
      notify(listener, latest);
      return channel.watch(listener);
    },
    send(value) {
      if (JSON.stringify(value) === JSON.stringify(latest)) return;
      latest = value;
      channel.send(value);
    },
  };
}
