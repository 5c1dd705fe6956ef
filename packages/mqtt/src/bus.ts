/** A connection to a broker, as the topics and the links use it, and MQTT's rules for topics. */
import type { Worded } from '@tablelit/core';
import type { Stop } from '@tablelit/runtime';

/** It says what happened and, when something is wrong, what to do about it. It holds no password. */
export interface BusStatus extends Worded {
  readonly connected: boolean;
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

export function matches(filter: string, topic: string): boolean {
  const wanted = filter.split('/');
  const levels = topic.split('/');
  if (topic.startsWith('$') && !filter.startsWith('$')) return false;
  for (const [index, level] of wanted.entries()) {
    if (level === '#') return true;
    if (index >= levels.length || (level !== '+' && level !== levels[index])) return false;
  }
  return wanted.length === levels.length;
}

/** Whether a message may have this topic. A broker hangs up on one that may not. */
export function isTopic(topic: string): boolean {
  return topic !== '' && !/[#+\0]/.test(topic) && Buffer.byteLength(topic) <= 0xffff;
}

/** Whether a topic or filter stays under a prefix, by whole levels: `a/b` does not cover `a/bc`. */
export function isUnder(prefix: string, topic: string): boolean {
  return prefix === '' || topic === prefix || topic.startsWith(prefix.endsWith('/') ? prefix : `${prefix}/`);
}
