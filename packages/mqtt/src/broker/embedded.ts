/** A broker inside this process, for boards that have no other. */
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { phrase, say } from '@tablelit/messages';
import { limitConnections, log } from '@tablelit/runtime';
import type { Bus, Connect } from '../bus.ts';
import { controlAccess, type Admit } from './access.ts';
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
    name: phrase('broker.name.embedded'),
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
