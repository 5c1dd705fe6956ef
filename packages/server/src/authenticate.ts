/** From the key that a request or a socket brings to its caller. */
import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusal, type Host } from '@tablelit/host';
import type { Caller } from '@tablelit/protocol';
import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';

const WRONG_KEYS = { points: 30, duration: 10 };
const PAUSE_MS = 250;

export function bearerOf({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization)?.[1];
}

/**
 * Many gateways can be given only a URL, or a name and a password, of which the key may be either.
 * Ruuvi's also offers `Token KEY`, and the key alone.
 */
export function gatewayKeyOf({ authorization = '' }: IncomingHttpHeaders, query: unknown): unknown {
  const basic = /^Basic +(.+)$/i.exec(authorization)?.[1] ?? '';
  const [, name, password] = /^([^:]*):(.*)$/.exec(Buffer.from(basic, 'base64').toString()) ?? [];
  return (query as { key?: unknown }).key ?? (password || name) ?? authorization.replace(/^Token +/i, '');
}

export type Authenticate = (key: unknown, address: string) => Promise<Caller>;

/** The key is looked at first, so no number of wrong ones can shut out a right one. */
export function createAuthenticate(host: Host): Authenticate {
  const wrongKeys = new RateLimiterMemory(WRONG_KEYS);
  return async (key, address) => {
    if (typeof key !== 'string' || key === '') throw refusal('unidentified', 'server.no-key');
    const caller = host.identify(key);
    if (caller === 'held') throw refusal('unidentified', 'server.held-key');
    if (caller === 'waiting') throw refusal('unidentified', 'server.waiting-key');
    if (caller) return caller;
    await wrongKeys.consume(address).catch(async () => {
      await sleep(PAUSE_MS);
      throw refusal('too-many', 'server.too-many-wrong-keys', { seconds: WRONG_KEYS.duration });
    });
    throw refusal('unidentified', 'server.wrong-key');
  };
}
