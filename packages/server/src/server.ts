import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import serveFiles from '@fastify/static';
import { refusal, screensAddress } from '@tablelit/host';
import { parseJson } from '@tablelit/host/json';
import { limitConnections } from '@tablelit/runtime';
import Fastify, { type FastifyRequest } from 'fastify';
import { addGatewayRoutes, addHostRoutes, guardRoutes, sendError, type GatewayRoutes } from './api.ts';
import { createAuthenticate } from './authenticate.ts';
import { createRateLimit, LIMITS } from './limits.ts';
import { checkAddress, securityHeaders } from './origin.ts';
import { addOriginalRoutes } from './original-api.ts';
import { openSockets, type SocketOptions } from './sockets.ts';

export interface ServerOptions extends SocketOptions {
  readonly gateways: GatewayRoutes;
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
  const { host, hostNames } = options;
  const app = Fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestMs,
    forceCloseConnections: true,
    frameworkErrors: sendError,
    schemaController: NO_SCHEMAS,
  });
  limitConnections(app.server, LIMITS.connections);
  const authenticate = createAuthenticate(host);
  const rateLimit = createRateLimit();
  const closeSockets = openSockets(app.server, authenticate, rateLimit, options);
  const routes: string[] = [];

  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => Promise.reject(refusal('missing', 'host.not-found')));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, ({ routeOptions }: FastifyRequest, bytes: Buffer) =>
    routeOptions.url === '/api/backup' ? Promise.resolve(bytes) : parseJson(bytes),
  );
  app.addHook('onRequest', ({ headers }, reply, next) => {
    void reply.headers(securityHeaders(headers));
    next(checkAddress(headers, hostNames));
  });

  app.get('/healthz', () => ({ ok: true }));
  app.post('/screen-code', ({ ip }, reply) =>
    reply.code(201).header('cache-control', 'no-store').send(host.makeScreenCode(ip)),
  );
  await app.register(serveFiles, { root: options.pages, preCompressed: true, decorateReply: false });
  // The file is read for each request, so its author only has to reload the page.
  app.get('/screens/:file', async ({ url }, reply) => {
    const screens = host.modules.find((module) => url === `/${screensAddress(module)}`)?.screens;
    const href = typeof screens === 'object' ? screens.href : screens;
    const script = href && (await readFile(new URL(href)).catch(() => undefined));
    if (!script) throw refusal('missing', 'host.not-found');
    return reply.type('text/javascript; charset=utf-8').header('cache-control', 'no-cache').send(script);
  });
  app.get<{ Params: { game: string; language: string } }>('/translations/:game/:language.json', async ({ params }) => {
    const { translations = {} } = host.modules.find(({ game }) => game.id === params.game) ?? {};
    const [, messages = {}] = Object.entries(translations).find(([tag]) => tag === params.language) ?? [];
    const { default: compile } = await import('icu-minify/compile');
    // The prefix keeps them apart from the pages' own keys.
    return Object.fromEntries(Object.entries(messages).map(([key, pattern]) => [`own:${key}`, compile(pattern)]));
  });
  await app.register(
    (api, _options, done) => {
      api.addHook('onRoute', ({ method, routePath }) => void routes.push(`${String(method)} ${routePath}`));
      guardRoutes(api, authenticate);
      addHostRoutes(api, host, rateLimit);
      for (const original of options.originals) addOriginalRoutes(api, host.table, original);
      void api.register((scope, _options, registered) => {
        addGatewayRoutes(scope, options.gateways);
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
      closeSockets();
      await app.close();
    },
  };
}
