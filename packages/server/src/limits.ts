/** What one server takes, and how it shares that out. docs/limits.md has the same figures. */
import type { Server, Socket } from 'node:net';
import { refusal } from '@tablelit/host';
import type { Caller } from '@tablelit/protocol';
import { RateLimiterMemory } from 'rate-limiter-flexible';

export const LIMITS = {
  bodyBytes: 1_048_576,
  uploadBytes: 8_000_000,
  socketMessageBytes: 10_000,
  nesting: 32,
  /** An empty object costs twenty times its two bytes. */
  objects: 500_000,
  pages: 500,
  connections: 2000,
  commandsASecond: 500,
  unreadBytes: 4_000_000,
  requestMs: 120_000,
} as const;

/** Counts a command, by route or by socket, and refuses one too many. */
export type RateLimit = (caller: Caller) => Promise<void>;

/** The host's own programs may go as fast as the disk does. */
export function createRateLimit(): RateLimit {
  const commands = new RateLimiterMemory({ points: LIMITS.commandsASecond, duration: 1 });
  return async ({ role, id }) => {
    if (role === 'host') return;
    await commands.consume(id).catch(() => {
      throw refusal('too-many', 'server.too-fast', { most: LIMITS.commandsASecond });
    });
  };
}

/**
 * The place to free for a newcomer: the oldest of the owner who has most. There is none unless that owner
 * would still have as many as the newcomer's, so two owners never push each other out in turn.
 */
export function placeToFree<Place>(
  places: Iterable<Place>,
  ownerOf: (place: Place) => unknown,
  newcomer: unknown,
): Place | undefined {
  const byOwner = new Map<unknown, Place[]>();
  let most: readonly Place[] = [];
  for (const place of places) {
    const owned = byOwner.get(ownerOf(place)) ?? [];
    byOwner.set(ownerOf(place), owned);
    if (owned.push(place) > most.length) most = owned;
  }
  return most.length > (byOwner.get(newcomer)?.length ?? 0) + 1 ? most[0] : undefined;
}

/** A connection has shown no key yet, so its address stands for its owner. */
export function limitConnections(server: Server, limit: number): void {
  const open = new Set<Socket>();
  server.on('connection', (socket) => {
    if (open.size >= limit) {
      const dropped = placeToFree(open, ({ remoteAddress }) => remoteAddress, socket.remoteAddress) ?? socket;
      open.delete(dropped);
      dropped.destroy();
      if (dropped === socket) return;
    }
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
}
