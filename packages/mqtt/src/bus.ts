import type { Stop } from '@tablelit/runtime';

export interface BusStatus {
  readonly connected: boolean;
  /** What happened and, when something is wrong, what to do about it. It holds no password. */
  readonly message: string;
}

export interface Delivery {
  readonly topic: string;
  readonly payload: Buffer;
  /** Whether the broker had kept it from before we subscribed. */
  readonly retained: boolean;
}

export interface Bus {
  /** Never waits and never queues: while the broker is away or slow, the message is dropped, and this returns `false`. */
  publish(topic: string, payload: string | Buffer, options?: { readonly retain?: boolean }): boolean;
  /** The filter may have wildcards. It holds over reconnections. */
  subscribe(filter: string, listener: (delivery: Delivery) => void): Stop;
  /** Calls the listener with the present status, and then with each change. Subscriptions are in place by `connected`. */
  watch(listener: (status: BusStatus) => void): Stop;
  close(): Promise<void>;
}

/** What the broker publishes, retained, once the connection is gone. Closing publishes it too. */
export interface Will {
  readonly topic: string;
  readonly payload: string;
}

/** Opens one more connection to the same broker, since each can have only one will. */
export type Connect = (will?: Will) => Bus;

/** How to reach a broker. */
export interface BrokerAddress {
  /** `mqtt`, `mqtts`, `ws` or `wss`, with no credentials in them. They are tried in turn. */
  readonly urls: readonly string[];
  readonly username?: string;
  readonly password?: string;
  /** PEM text. */
  readonly ca?: string;
}
