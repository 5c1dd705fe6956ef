import { createHash } from 'node:crypto';
import type { Duplex } from 'node:stream';
import type { AedesOptions, Client } from 'aedes';
import { isTopic, isUnder } from '../bus.ts';

export interface Admission {
  /** The client may publish, subscribe and leave a will only under this topic. `''` allows everything. */
  readonly prefix: string;
}

/** Returns `undefined` to refuse. A user name or password that the client left out is `''`. */
export type Admit = (username: string, password: string) => Admission | undefined;

export interface Access {
  readonly hooks: AedesOptions;
  /** Lets one of this process's own connections in, with no login. */
  trust(stream: Duplex): void;
  usernameOf(stream: Duplex): string | undefined;
}

const MAX_RETAINED_BYTES = 8 * 1024 * 1024;
const BYTES_PER_RETAINED_TOPIC = 1024;

/** Who may connect to the embedded broker, and which topics each may use. */
export function controlAccess(admit: Admit): Access {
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
    trust: (stream) => void logins.set(stream, { prefix: '' }),
    usernameOf: (stream) => logins.get(stream)?.username,
  };
}
