/** Keeps other sites out: where a request was aimed, which page sent it, and what our pages may load. */
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { refusal, type RequestError } from '@tablelit/host';

/** No stranger can own a name with one of these endings, so none can point one at this computer. */
const LOCAL_NAME = /^[\w-]+$|\.(local|localhost|localdomain|lan|home|home\.arpa|internal|test)$/;

export function checkAddress(
  { host = '', origin }: IncomingHttpHeaders,
  hosts: readonly string[],
): RequestError | undefined {
  const name = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname.replace(/^\[|[\].]$/g, '') : '';
  if (!isIP(name) && !LOCAL_NAME.test(name) && !hosts.includes(name)) {
    return refusal('forbidden', 'server.foreign-host');
  }
  const own = [`http://${host}`, `https://${host}`].map((address) => address.toLowerCase());
  if (origin === undefined || own.includes(origin.toLowerCase())) return undefined;
  return refusal('forbidden', 'server.foreign-origin');
}

export function securityHeaders({ host = '' }: IncomingHttpHeaders): Record<string, string> {
  // Older Safari does not count a page's own WebSocket as 'self'.
  const sockets = /^[\w.:-]+$/.test(host) ? ` ws://${host} wss://${host}` : '';
  const locked = "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
  return {
    'content-security-policy': `default-src 'self'; connect-src 'self'${sockets}; ${locked}`,
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
  };
}
