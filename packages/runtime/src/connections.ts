/** How a full server shares out its places, so that no one client can lock the others out. */

interface Connection {
  readonly remoteAddress?: string | undefined;
  destroy(): unknown;
  once(event: 'close', listener: () => void): unknown;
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

/** A connection has not logged in yet, so its address stands for its owner. */
export function limitConnections(
  server: { on(event: 'connection', listener: (socket: Connection) => void): unknown },
  limit: number,
): void {
  const open = new Set<Connection>();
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
