/** Starts the embedded broker where this table's invites expect it. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { hostname } from 'node:os';
import { startBroker, type Admit, type BrokerAddress, type EmbeddedBroker, type TopicSettings } from '@tablelit/mqtt';
import { PassingProblem, reasonOf } from '@tablelit/runtime';
import type { Links, Login } from './links.ts';

export interface BrokerPlan {
  /** Without one, the broker is embedded. */
  readonly own: BrokerAddress | undefined;
  /** What invites carry, if that differs. */
  readonly forGuests: BrokerAddress | undefined;
  readonly invite: string | undefined;
  /** With `join`, the flag says how to reach the invite's broker from here. */
  readonly detour: BrokerAddress | undefined;
  readonly embedded: {
    readonly lan: boolean;
    readonly lanAddresses: () => readonly string[];
    readonly port: number;
    readonly isFixed: boolean;
    readonly clients: readonly Login[];
  };
  readonly topics: TopicSettings;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export async function startEmbedded(
  { lan, port, isFixed, clients }: BrokerPlan['embedded'],
  lastPort: number | undefined,
  admitBoard: Links['admit'],
): Promise<EmbeddedBroker> {
  const admit: Admit = (username, password) => {
    const isClient = clients.some(
      (client) => client.username === username && timingSafeEqual(digest(client.password), digest(password)),
    );
    return isClient ? { prefix: '' } : admitBoard({ username, password });
  };
  const listen = (on: number) => startBroker({ host: lan ? '0.0.0.0' : '127.0.0.1', port: on, admit });
  // Invites that are out hold the port, so once there is one, it stays.
  const promised = isFixed ? port : lastPort;
  return (promised === undefined ? listen(port).catch(() => listen(0)) : listen(promised)).catch((error: unknown) => {
    throw new PassingProblem(
      `The embedded broker cannot start (${reasonOf(error)}). Free that port, or set mqtt.port and make new invites.`,
    );
  });
}

/** A broker on this computer, as others would reach it. The name is for when its address has changed. */
export function seenFromOutside(url: string, { lan, lanAddresses }: BrokerPlan['embedded']): readonly string[] {
  const loopback = /(?<=:\/\/)(localhost|127\.[\d.]+|\[::1\])(?=[:/]|$)/;
  if (!lan || !loopback.test(url)) return [url];
  return [...[...lanAddresses(), `${hostname()}.local`].map((address) => url.replace(loopback, address)), url];
}
