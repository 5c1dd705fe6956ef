/** Lets pages in over Socket.IO, and keeps them told of what they all share. */
import type { Server as HttpServer } from 'node:http';
import type { HardwareStatus, Station } from '@tablelit/station';
import type { TableClient } from '@tablelit/table/client';
import { Server, type DefaultEventsMap, type Socket } from 'socket.io';
import { requirePerson } from './access.ts';
import { bearerOf, type Admit } from './admit.ts';
import { dropWhenBehind } from './backlog.ts';
import { placeToFree } from './crowding.ts';
import type { Dialect } from './dialect.ts';
import { checkAddress } from './door.ts';
import { HttpError, toHttpError } from './errors.ts';
import type { Holder } from './keys.ts';
import { LIMITS } from './limits.ts';
import type { Links } from './link-routes.ts';
import type { Pace } from './pace.ts';
import { servePage } from './page-socket.ts';

export interface SocketOptions {
  readonly table: TableClient;
  readonly stations: readonly Station[];
  readonly links: Links;
  readonly dialects: readonly Dialect[];
  readonly hosts: readonly string[];
  readonly lanAddresses: () => readonly string[];
}

export interface Sockets {
  isOnline(keyId: string): boolean;
  /** Hangs up on these keys. Their pages call again, and learn what they may do now. */
  keysChanged(ids: readonly string[]): void;
  close(): void;
}

interface Board {
  readonly gameId: string | null;
  readonly hardware: readonly HardwareStatus[];
}

/** The room of the sockets that are not our pages, and may see every game. */
const OTHER_PROGRAMS = 'other programs';

export function openSockets(
  http: HttpServer,
  admit: Admit,
  pace: Pace,
  { table, stations, links, dialects, hosts, lanAddresses }: SocketOptions,
): Sockets {
  const io = new Server<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, { holder: Holder }>(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.socketMessageBytes,
    connectTimeout: 10_000,
    // Soon enough for a phone to notice lost Wi-Fi within a turn.
    pingInterval: 8000,
    pingTimeout: 8000,
    allowRequest: ({ headers, socket }, allow): void =>
      allow(null, !checkAddress(headers, hosts) && makeRoomForClient(socket.remoteAddress)),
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

  function makeRoomForPage({ id, role }: Holder): boolean {
    const pages = [...io.sockets.sockets.values()].filter(({ data }) => data.holder.role !== 'host');
    if (role === 'host' || pages.length < LIMITS.pages) return true;
    return placeToFree(pages, ({ data }) => data.holder.id, id)?.disconnect(true) !== undefined;
  }

  const roomOf = (keyId: string) => `key:${keyId}`;
  const tellHost = () => io.to(roomOf('host')).emit('changed', 'keys');

  function announce(to: { emit(event: string, message: object): unknown }, station: Station): void {
    for (const dialect of dialects.filter(({ game }) => game === station.game)) {
      const message = dialect.announce(station.panel());
      if (message) to.emit(dialect.event, message);
    }
  }

  const boards: Record<string, Board> = {};
  const update = (game: string, changes: Partial<Board>) => {
    boards[game] = { gameId: null, hardware: [], ...boards[game], ...changes };
    io.emit('boards', boards);
  };
  const stops = [
    links.watch((status) => io.emit('link', status)),
    table.watchNews((news) => {
      if (news.type === 'settings') io.emit('settings', news.settings);
      if (news.type === 'board' && news.gone) io.emit('gone', news.gone);
      // A list of games shows the seats' colours, which are settings.
      io.emit('changed', news.type === 'saves' ? 'saves' : 'games');
    }),
    ...stations.flatMap((station) => [
      station.watchHardware((hardware) => update(station.game, { hardware })),
      station.watchPanel((panel) => {
        if (panel.gameId !== boards[station.game]?.gameId) update(station.game, { gameId: panel.gameId });
        if (io.sockets.adapter.rooms.has(OTHER_PROGRAMS)) announce(io.to(OTHER_PROGRAMS), station);
      }),
    ]),
  ];

  io.use((socket, next) => {
    const { auth, headers, address } = socket.handshake;
    admit(auth.key ?? bearerOf(headers), address)
      .then((holder) => {
        requirePerson(holder);
        if (!makeRoomForPage(holder)) {
          throw new HttpError(429, 'too-many-pages', `The table has ${LIMITS.pages} pages open, and takes no more.`);
        }
        socket.data.holder = holder;
        next();
      })
      .catch((error: unknown) => {
        const { status, code, message } = toHttpError(error);
        next(Object.assign(new Error(message), { data: { status, code } }));
      });
  });

  io.on('connection', (socket) => {
    const { holder } = socket.data;
    void socket.join(roomOf(holder.id));
    dropWhenBehind(socket);
    servePage(socket, holder, pace, table, stations);
    if (!socket.handshake.auth.page && !('game' in holder)) {
      void socket.join(OTHER_PROGRAMS);
      for (const station of stations) announce(socket, station);
    }
    socket.on('disconnect', tellHost);
    tellHost();
    void Promise.all([table.settings(), table.catalogue()]).then(([settings, catalogue]) => {
      socket.emit('welcome', {
        access: holder,
        settings,
        catalogue,
        boards,
        link: links.status(),
        lanAddresses: holder.role === 'host' ? lanAddresses() : [],
      });
    });
  });

  return {
    isOnline: (keyId) => io.sockets.adapter.rooms.has(roomOf(keyId)),
    keysChanged(ids) {
      for (const id of ids) io.in(roomOf(id)).disconnectSockets(true);
      tellHost();
    },
    close() {
      for (const stop of stops) stop();
      io.engine.close();
    },
  };
}
