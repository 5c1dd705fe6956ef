/** Shares out limited places, so that whoever has taken them all cannot lock the others out. */
import type { Server, Socket } from 'node:net';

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
