/** Carries pages to the host over Socket.IO. */
import type { Server as HttpServer } from 'node:http';
import { failureOf, refusal, requirePerson, type Host } from '@tablelit/host';
import { seesAll } from '@tablelit/protocol';
import type { Caller, HostEvents, PageEvents } from '@tablelit/protocol';
import { placeToFree, type Stop } from '@tablelit/runtime';
import { Server, type DefaultEventsMap, type Socket } from 'socket.io';
import { STATUS } from './api.ts';
import { bearerOf, type Authenticate } from './authenticate.ts';
import { LIMITS, type RateLimit } from './limits.ts';
import { checkAddress } from './origin.ts';
import type { OriginalApi } from './original-api.ts';

export interface SocketOptions {
  readonly host: Host;
  readonly originals: readonly OriginalApi[];
  /** The names that it answers to, besides addresses and local names. */
  readonly hostNames: readonly string[];
}

/** The room of the sockets that are not our pages, and may see every game. */
const OTHER_PROGRAMS = 'other programs';
const GOODBYE_MS = 200;

export function openSockets(
  http: HttpServer,
  authenticate: Authenticate,
  rateLimit: RateLimit,
  { host, originals, hostNames }: SocketOptions,
): Stop {
  const io = new Server<PageEvents, HostEvents, DefaultEventsMap, { caller: Caller }>(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.socketMessageBytes,
    connectTimeout: 10_000,
    // Soon enough for a phone to notice lost Wi-Fi within a turn.
    pingInterval: 8000,
    pingTimeout: 8000,
    allowRequest: ({ headers, socket }, allow): void =>
      allow(null, !checkAddress(headers, hostNames) && makeRoomForClient(socket.remoteAddress)),
  });
  const clients = new Set<Socket['conn']>();
  io.engine.on('connection', (client: Socket['conn']) => {
    clients.add(client);
    client.once('close', () => clients.delete(client));
  });

  /** A client that polls holds no connection, so clients are counted too. */
  function makeRoomForClient(address: string | undefined): boolean {
    if (clients.size < LIMITS.connections) return true;
    const dropped = placeToFree(clients, ({ remoteAddress }) => remoteAddress, address);
    dropped?.close(true);
    return dropped !== undefined;
  }

  function makeRoomForPage({ id, role }: Caller): boolean {
    const pages = [...io.sockets.sockets.values()].filter(({ data }) => data.caller.role !== 'host');
    if (role === 'host' || pages.length < LIMITS.pages) return true;
    return placeToFree(pages, ({ data }) => data.caller.id, id)?.disconnect(true) !== undefined;
  }

  function announce(room: string, original: OriginalApi): void {
    const panel = host.stations.get(original.game)?.panel();
    const message = panel && original.announce(panel);
    // Its event is no part of our own protocol.
    if (message) (io as Server).to(room).emit(original.event, message);
  }

  const stops = originals.map((original) =>
    host.stations.get(original.game)?.watchPanel(() => {
      if (io.sockets.adapter.rooms.has(OTHER_PROGRAMS)) announce(OTHER_PROGRAMS, original);
    }),
  );

  io.use((socket, next) => {
    const { auth, headers, address } = socket.handshake;
    authenticate(auth.key ?? bearerOf(headers), address)
      .then((caller) => {
        requirePerson(caller);
        if (!makeRoomForPage(caller)) throw refusal('too-many', 'server.too-many-pages', { most: LIMITS.pages });
        socket.data.caller = caller;
        next();
      })
      .catch((error: unknown) => {
        const { kind, code, message, key, values } = failureOf(error);
        next(Object.assign(new Error(message), { data: { status: STATUS[kind], code, key, values } }));
      });
  });

  io.on('connection', (socket) => {
    const { caller } = socket.data;
    dropWhenBehind(socket.conn);
    const session = host.connect(caller, {
      send: (event, ...values) => socket.emit(event, ...values),
      drop: () => socket.disconnect(true),
      rateLimit: () => rateLimit(caller),
    });
    socket.onAny((event, message, reply: unknown) => {
      void session.receive(event, message).then(typeof reply === 'function' ? (reply as () => void) : undefined);
    });
    socket.on('disconnect', () => session.close());
    if (socket.handshake.auth.page || !seesAll(caller)) return;
    void socket.join(OTHER_PROGRAMS);
    for (const original of originals) announce(socket.id, original);
  });

  return () => {
    for (const stop of stops) stop?.();
    io.engine.close();
  };
}

/** Hangs up on a page that has stopped reading. When it calls again it gets the present, so nothing is kept for it. */
function dropWhenBehind(conn: Socket['conn']): void {
  let waiting = 0;
  conn.on('flush', () => (waiting = 0));
  conn.on('packetCreate', ({ data }: { data?: { length: number } }) => {
    waiting += data?.length ?? 0;
    // Not at once, since the packet is yet to be queued.
    if (waiting > LIMITS.unreadBytes) queueMicrotask(() => conn.close(true));
  });
  // The WebSocket would wait 30 s for a goodbye, holding all that it has not sent.
  conn.once('close', () => {
    const { socket } = conn.transport as unknown as { socket?: { terminate(): void } };
    if (socket) setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
  });
}
