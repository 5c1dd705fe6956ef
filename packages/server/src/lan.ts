import { networkInterfaces } from 'node:os';

/**
 * Containers and virtual machines tend to take 172.x, and VPNs such as Tailscale 100.64.x to 100.127.x.
 * 169.254.x means that nothing handed out an address.
 */
const RANKS = [/^192\.168\./, /^10\./, /^172\./, /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./, /^169\.254\./];

/** This computer's addresses on the local network, likeliest first. Phones often fail on `.local` names. */
export function lanAddresses(): readonly string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const found = all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  return found.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** Any other address is a public one, which goes first. */
function rankOf(address: string): number {
  return RANKS.findIndex((start) => start.test(address));
}
