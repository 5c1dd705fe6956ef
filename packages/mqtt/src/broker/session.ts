/** One connection to a broker, from dialling to its end. */
import { Socket } from 'node:net';
import type { IClientOptions, MqttClient } from 'mqtt';
import { isTopic, type Delivery, type Will } from '../bus.ts';
import { limitPackets, MAX_PACKET_BYTES } from './streams.ts';

const KEEP_ALIVE_SECONDS = 5;
const HANDSHAKE_MS = 6000;
const GOODBYE_MS = 1000;
const MAX_UNSENT_BYTES = 1024 * 1024;

/** One way to reach a broker. */
export interface Route {
  /** For status messages: an address such as `mqtt://hub`, or `embedded`. */
  readonly name: string;
  open(mqtt: typeof import('mqtt').default, options: IClientOptions): MqttClient;
}

export interface SessionEvents {
  /** The broker accepted the login. The session ends unless the promise settles in time. */
  accepted(): Promise<void>;
  delivered(delivery: Delivery): void;
  /** Called once, with the first error if there was one. */
  ended(error: unknown): void;
}

export interface Session {
  publish(topic: string, payload: string | Buffer, retain: boolean): boolean;
  /** Resolves to `false` if the broker refused. Before the login is accepted, it does nothing. */
  subscribe(filter: string): Promise<boolean>;
  unsubscribe(filter: string): void;
  close(): Promise<void>;
}

/** mqtt.js's own retries and queues are off: a client lasts for one connection, so nothing outlives it. */
export function sessionOptions(clientId: string, will: Will | undefined): IClientOptions {
  return {
    clientId,
    protocolVersion: 4,
    clean: true,
    keepalive: KEEP_ALIVE_SECONDS,
    reconnectPeriod: 0,
    resubscribe: false,
    queueQoSZero: false,
    // The cache is 65,536 buffers, made at the first write.
    writeCache: false,
    ...(will && { will: { topic: will.topic, payload: Buffer.from(will.payload), qos: 1, retain: true } }),
  };
}

export function runSession(client: MqttClient, will: Will | undefined, events: SessionEvents): Session {
  const { stream } = client;
  let resolve: () => void;
  const over = new Promise<void>((settle) => (resolve = settle));
  let ended = false;
  let deadline = setTimeout(() => end(Object.assign(new Error('No answer'), { code: 'ETIMEDOUT' })), HANDSHAKE_MS);
  const usable = () => client.connected && !client.disconnecting && !ended;

  function end(error?: unknown) {
    if (ended) return;
    ended = true;
    clearTimeout(deadline);
    client.end(true);
    stream.destroy();
    resolve();
    events.ended(error);
  }

  // A websocket turns Nagle's algorithm off by itself.
  if (stream instanceof Socket) stream.setNoDelay(true);
  limitPackets(stream);
  stream.on('error', end);
  client.on('error', end).on('close', end);
  client.on('message', (topic, payload, { retain }) => events.delivered({ topic, payload, retained: retain }));
  client.on('connect', () => {
    const handshake = deadline;
    void events.accepted().then(() => clearTimeout(handshake));
  });

  return {
    publish(topic, payload, retain) {
      if (!usable() || !stream.writable || stream.writableLength > MAX_UNSENT_BYTES || !isTopic(topic)) return false;
      if (2 + Buffer.byteLength(topic) + Buffer.byteLength(payload) > MAX_PACKET_BYTES) return false;
      client.publish(topic, payload, { qos: 0, retain });
      return true;
    },
    subscribe: (filter) =>
      new Promise((answer) => {
        if (usable()) client.subscribe(filter, { qos: 0 }, (error) => answer(!error || !usable()));
        else answer(true);
      }),
    unsubscribe(filter) {
      if (usable()) client.unsubscribe(filter);
    },
    close() {
      if (!usable()) end();
      else {
        // If the goodbye stalls, the socket is cut, and the broker publishes the will itself.
        clearTimeout(deadline);
        deadline = setTimeout(end, GOODBYE_MS);
        if (will) client.publish(will.topic, will.payload, { qos: 1, retain: true }, () => ended || client.end());
        else client.end();
      }
      return over;
    },
  };
}
