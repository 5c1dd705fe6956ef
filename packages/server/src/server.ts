import type { AddressInfo } from 'node:net';
import serveFiles from '@fastify/static';
import type { Archive, Shelf } from '@tablelit/table/client';
import Fastify, { type FastifyRequest } from 'fastify';
import { createAdmit } from './admit.ts';
import { addCameraRoutes, type CameraDesk } from './camera-routes.ts';
import { limitConnections } from './crowding.ts';
import { addDialectRoutes } from './dialect.ts';
import { checkAddress, securityHeaders } from './door.ts';
import { notFound, sendError } from './errors.ts';
import { addGameRoutes } from './game-routes.ts';
import { addGatewayRoutes, type Inlet } from './gateway-routes.ts';
import { addHistoryRoutes } from './history-routes.ts';
import { parseJson } from './json.ts';
import { addKeyRoutes } from './key-routes.ts';
import { openKeys } from './keys.ts';
import { LIMITS } from './limits.ts';
import { addLinkRoutes } from './link-routes.ts';
import { createPace } from './pace.ts';
import { guardRoutes } from './routes.ts';
import { addSaveRoutes, type SaveReader } from './save-routes.ts';
import { openSockets, type SocketOptions } from './sockets.ts';

export interface ServerOptions extends SocketOptions {
  readonly archive: Archive;
  readonly hostKey: string;
  /** Where the server keeps things, such as the keys that the host hands out. */
  readonly shelf: (name: string) => Shelf;
  readonly inlets: readonly Inlet[];
  readonly camera?: CameraDesk | undefined;
  /** For uploads that are not records. */
  readonly saveReaders?: readonly SaveReader[];
  /** The folder of the built pages. */
  readonly pages: string;
  readonly listen: { readonly host: string; readonly port: number };
}

export interface Server {
  readonly port: number;
  /** Those under /api, like `GET /games/:id`. */
  readonly routes: readonly string[];
  close(): Promise<void>;
}

/** No route has a JSON schema, and loading Fastify's compilers for them would slow every start. */
const noCompiler = (): never => {
  throw new Error('Routes check their bodies with zod, not with JSON schemas.');
};
const NO_SCHEMAS = { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } };

export async function startServer(options: ServerOptions): Promise<Server> {
  const { table, archive, hosts } = options;
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestMs,
    forceCloseConnections: true,
    frameworkErrors: sendError,
    schemaController: NO_SCHEMAS,
  });
  limitConnections(app.server, LIMITS.connections);
  const keys = await openKeys(options.hostKey, options.shelf('keys'), table);
  const admit = createAdmit(keys);
  const pace = createPace();
  const sockets = openSockets(app.server, admit, pace, options);
  keys.watch((ids) => sockets.keysChanged(ids));

  const routes: string[] = [];

  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => Promise.reject(notFound()));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_: FastifyRequest, bytes: Buffer) => parseJson(bytes));
  app.addHook('onRequest', ({ headers }, reply, next) => {
    void reply.headers(securityHeaders(headers));
    next(checkAddress(headers, hosts));
  });

  app.get('/healthz', () => ({ ok: true }));
  await app.register(serveFiles, { root: options.pages, wildcard: false, preCompressed: true });
  await app.register(
    (api, _options, done) => {
      api.addHook('onRoute', ({ method, routePath }) => void routes.push(`${String(method)} ${routePath}`));
      guardRoutes(api, admit);
      addGameRoutes(api, table, pace);
      addHistoryRoutes(api, table, keys);
      addLinkRoutes(api, options.links);
      addCameraRoutes(api, options.camera);
      addKeyRoutes(api, table, keys, (id) => sockets.isOnline(id));
      addSaveRoutes(api, table, archive, options.saveReaders ?? []);
      for (const dialect of options.dialects)
        addDialectRoutes(api, table, dialect, options.shelf(`dialect:${dialect.game}`));
      void api.register((scope, _options, registered) => {
        addGatewayRoutes(scope, options.inlets);
        registered();
      });
      done();
    },
    { prefix: '/api' },
  );

  await app.listen(options.listen);
  return {
    port: (app.server.address() as AddressInfo).port,
    routes,
    async close() {
      sockets.close();
      await Promise.all([app.close(), keys.close()]);
    },
  };
}
