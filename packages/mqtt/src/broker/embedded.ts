/** A broker inside this process, for boards that have no other, and who may use it. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { say } from '@tablelit/messages';
import { limitConnections, log } from '@tablelit/runtime';
import type { AedesOptions, Client } from 'aedes';
import { isTopic, isUnder, type Bus, type Connect } from '../bus.ts';
import { reconnectingBus } from './client.ts';
import type { Route } from './session.ts';
import { limitPackets, neverWait, streamPair } from './streams.ts';

export const MAX_CONNECTIONS = 128;
const LOGIN_MS = 5000;
const PROBE_IDLE_MS = 30_000;

export interface BrokerOptions {
  /** The address to listen on. Without it, every address. */
  readonly host?: string;
  /** 0 picks a free one. */
  readonly port: number;
  readonly admit: Admit;
}

export interface EmbeddedBroker {
  readonly port: number;
  /** This process's own connections. They reach every topic, and use no socket, so a full broker still takes them. */
  readonly connect: Connect;
  /** Cuts a login's connections, which publishes their wills. Only `admit` can keep it from coming back. */
  expel(username: string): void;
  /** Also closes the buses that `connect` gave. */
  close(): Promise<void>;
}

/** Rejects with the system's error if it cannot listen. */
export async function startBroker({ host, port, admit }: BrokerOptions): Promise<EmbeddedBroker> {
  const { Aedes } = await import('aedes');
  const access = controlAccess(admit);
  const aedes = await Aedes.createBroker({ ...access.hooks, connectTimeout: LOGIN_MS });
  const stopAedes = () => new Promise<void>((resolve) => aedes.close(resolve));
  const streams = new Set<Duplex>();
  const buses = new Set<Bus>();
  let closing: Promise<void> | undefined;

  function serve(stream: Duplex) {
    streams.add(stream);
    stream.on('close', () => streams.delete(stream));
    limitPackets(stream, () => stream.destroy());
    neverWait(stream);
    aedes.handle(stream);
  }

  // TCP's probes free the place of a client that turned MQTT's keep-alive off and then vanished.
  const server = createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: PROBE_IDLE_MS }, serve);
  limitConnections(server, MAX_CONNECTIONS);
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    await stopAedes();
    throw error;
  }
  for (const source of [server, aedes] as NodeJS.EventEmitter[]) {
    source.on('error', (error: Error) => log.error(`The embedded broker had an error: ${error.message}`));
  }

  const inside: Route = {
    name: 'embedded',
    open(mqtt, options) {
      const [near, far] = streamPair();
      access.trust(far);
      serve(far);
      return new mqtt.MqttClient(() => near, options);
    },
  };

  async function close() {
    const stopped = new Promise((resolve) => server.close(resolve));
    await Promise.all([...buses].map((bus) => bus.close()));
    await stopAedes();
    for (const stream of streams) stream.destroy();
    await stopped;
  }

  return {
    port: (server.address() as AddressInfo).port,
    connect(will) {
      if (closing) return reconnectingBus([], will, say('broker.stopped'));
      const bus = reconnectingBus([inside], will);
      buses.add(bus);
      return { ...bus, close: () => bus.close().finally(() => buses.delete(bus)) };
    },
    expel(username) {
      for (const stream of streams) if (access.usernameOf(stream) === username) stream.destroy();
    },
    close: () => (closing ??= close()),
  };
}

export interface Admission {
  /** The client may publish, subscribe and leave a will only under this topic. `''` allows everything. */
  readonly prefix: string;
}

/** Returns `undefined` to refuse. A user name or password that the client left out is `''`. */
export type Admit = (username: string, password: string) => Admission | undefined;

const MAX_RETAINED_BYTES = 8 * 1024 * 1024;
const BYTES_PER_RETAINED_TOPIC = 1024;

/** Who may connect to the embedded broker, and which topics each may use. */
function controlAccess(admit: Admit) {
  const logins = new WeakMap<Duplex, Admission & { username?: string }>();
  const wills = new WeakMap<Client, string>();
  const retained = new Map<string, Map<string, number>>();

  const mayUse = (client: Client | null, topic: string) => {
    const login = client && logins.get(client.conn);
    return login ? isUnder(login.prefix, topic) : false;
  };
  const mayPublish = (client: Client | null, topic: string) =>
    isTopic(topic) && !topic.startsWith('$') && mayUse(client, topic);

  /** Retained messages stay in memory, so each prefix has an allowance. */
  function mayRetain(prefix: string, topic: string, bytes: number): boolean {
    if (prefix === '') return true;
    const sizes = retained.get(prefix) ?? new Map<string, number>();
    retained.set(prefix, sizes);
    const size = bytes + topic.length + BYTES_PER_RETAINED_TOPIC;
    let total = size;
    for (const [other, otherSize] of sizes) if (other !== topic) total += otherSize;
    if (bytes === 0) sizes.delete(topic);
    else if (total > MAX_RETAINED_BYTES) return false;
    else sizes.set(topic, size);
    return true;
  }

  const hooks: AedesOptions = {
    preConnect(client, packet, done) {
      // A lasting session would queue messages without bound for a client that never returns.
      packet.clean = true;
      // Ids are per login, so that a client can replace only a connection of its own.
      const owner = JSON.stringify([logins.has(client.conn), packet.username, packet.clientId]);
      if (packet.clientId) packet.clientId = createHash('sha256').update(owner).digest('base64url').slice(0, 23);
      if (packet.will) wills.set(client, packet.will.topic);
      done(null, true);
    },
    authenticate(client, username = '', password, done) {
      try {
        const admission = logins.has(client.conn) ? undefined : admit(username, password?.toString() ?? '');
        if (admission) logins.set(client.conn, { prefix: admission.prefix, username });
      } catch {
        // A check that fails admits nobody.
      }
      const will = wills.get(client);
      done(null, logins.has(client.conn) && (will === undefined || mayPublish(client, will)));
    },
    authorizePublish(client, packet, done) {
      const login = client && logins.get(client.conn);
      if (!login || !mayPublish(client, packet.topic)) {
        done(new Error('This login may not use that topic.'));
        return;
      }
      packet.retain &&= mayRetain(login.prefix, packet.topic, packet.payload.length);
      // aedes lets a plain message overtake a retained one while storing it, and then drops the retained one as a
      // duplicate. A turn of the event loop for each message keeps them in order.
      setImmediate(done);
    },
    authorizeSubscribe(client, subscription, done) {
      done(null, mayUse(client, subscription.topic) ? subscription : null);
    },
  };

  return {
    hooks,
    /** Lets one of this process's own connections in, with no login. */
    trust: (stream: Duplex) => void logins.set(stream, { prefix: '' }),
    usernameOf: (stream: Duplex) => logins.get(stream)?.username,
  };
}
