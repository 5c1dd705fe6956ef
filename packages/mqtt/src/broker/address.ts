import type { Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import type { BrokerAddress } from '../bus.ts';

const DEFAULT_PORTS = { mqtt: 1883, mqtts: 8883, ws: 80, wss: 443 };
type Scheme = keyof typeof DEFAULT_PORTS;

export interface Endpoint {
  readonly protocol: Scheme;
  readonly host: string;
  readonly port: number;
  readonly path: string;
  /** For messages. It leaves out the path, which may hold a token. */
  readonly name: string;
}

/** No error quotes the text, or has URL's own error as its cause: either may hold a password. */
export function problemWithUrl(text: string): Worded | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An unescaped / ? or # ends the host early, and the rest of the password would pass for a path.
  if (!url?.hostname || url.hash || (url.pathname + url.search).includes('@')) return say('broker.bad-address');
  return Object.hasOwn(DEFAULT_PORTS, url.protocol.slice(0, -1)) ? undefined : say('broker.bad-address.scheme');
}

function readUrl(text: string): URL {
  const problem = problemWithUrl(text);
  if (problem) throw new Error(problem.message);
  return new URL(text);
}

export function isBrokerUrl(text: string): boolean {
  return problemWithUrl(text) === undefined;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error(
      "The login in the broker's address has a stray %. In a user name or password, write % as %25, / as %2F, ? as %3F and # as %23.",
    );
  }
}

/** Splits the credentials from a URL, so that what is left can be shown and logged. */
export function parseBrokerUrl(text: string): BrokerAddress {
  const { protocol, host, pathname, search, username, password } = readUrl(text);
  const path = protocol.startsWith('ws') && pathname + search !== '/' ? pathname + search : '';
  return {
    urls: [`${protocol}//${host}${path}`],
    ...(username && { username: decode(username) }),
    ...(password && { password: decode(password) }),
  };
}

export function endpointOf(text: string): Endpoint {
  const url = readUrl(text);
  const protocol = url.protocol.slice(0, -1) as Scheme;
  return {
    protocol,
    // mqtt.js puts a websocket's host back into a URL, where IPv6 needs its brackets.
    host: protocol.startsWith('ws') ? url.hostname : url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || DEFAULT_PORTS[protocol]),
    path: url.pathname + url.search,
    name: `${protocol}://${url.host}`,
  };
}
