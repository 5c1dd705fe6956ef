/** The routes under /api: the host's own, and the gateways'. */
import { Readable } from 'node:stream';
import { failureOf, refusal, requireHost, requirePerson, toRefused, type Host } from '@tablelit/host';
import { asJsonList, isLong, jsonParts } from '@tablelit/host/json';
import { fail, LARGEST_FILES, type Caller, type Failure, type RequestOf, type Route } from '@tablelit/protocol';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { bearerOf, gatewayKeyOf, type Authenticate } from './authenticate.ts';
import { LIMITS, type RateLimit } from './limits.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller;
  }
  /** A route is the host's alone, unless it has one of these. */
  interface FastifyContextConfig {
    readonly forAnyone?: boolean | undefined;
    readonly forGateways?: boolean;
  }
}

export const STATUS: Readonly<Record<Failure['kind'], number>> = {
  malformed: 400,
  unidentified: 401,
  forbidden: 403,
  missing: 404,
  stale: 409,
  'too-large': 413,
  illegal: 422,
  'too-many': 429,
  internal: 500,
  away: 503,
  storage: 507,
};

export function sendError(error: Error, _request: unknown, reply: FastifyReply): void {
  const failure = failureFrom(error);
  // Hanging up on a sender who is still sending would lose the answer. Node throws the rest of the body away.
  if (failure.kind === 'too-large') reply.removeHeader('connection');
  void reply.code(STATUS[failure.kind]).send(toRefused(failure));
}

function failureFrom(error: Partial<FastifyError>): Failure {
  const { statusCode = 500, message: reason = '' } = error;
  if (statusCode === 413) return fail('too-large', 'server.too-large');
  if (statusCode === 403 || statusCode === 404) return fail('missing', 'host.not-found');
  return statusCode < 500 ? fail('malformed', 'server.malformed', { reason }) : failureOf(error);
}

/** The key is checked before the body is read, and again after it, since it may be revoked while a slow body arrives. */
export function guardRoutes(api: FastifyInstance, authenticate: Authenticate): void {
  api.decorateRequest('caller');
  api.addHook('onRequest', (request, reply) => {
    void reply.header('cache-control', 'no-store');
    return check(request);
  });
  api.addHook('preHandler', check);

  async function check(request: FastifyRequest): Promise<void> {
    const { headers, query, ip } = request;
    const { forAnyone, forGateways } = request.routeOptions.config;
    request.caller = await authenticate(bearerOf(headers) ?? (forGateways && gatewayKeyOf(headers, query)), ip);
    if (forAnyone) requirePerson(request.caller);
    else if (!forGateways || request.caller.role !== 'gateway') requireHost(request.caller);
  }
}

export function addHostRoutes(api: FastifyInstance, host: Host, rateLimit: RateLimit): void {
  for (const route of Object.keys(host.routes) as Route[]) {
    const [method, url] = route.split(' ') as [string, string];
    const { forAnyone, isCommand, creates } = host.routes[route];
    api.route({
      method,
      url,
      config: { forAnyone },
      bodyLimit: (LARGEST_FILES as Partial<Record<Route, number>>)[route] ?? LIMITS.bodyBytes,
      async handler({ caller, params, query, body }, reply) {
        if (isCommand) await rateLimit(caller);
        const answer = await host.request(caller, route, { ...(params as RequestOf<Route>), ...{ query, body } });
        return send(reply.code(creates ? 201 : answer === undefined ? 204 : 200), route, answer);
      },
    });
  }
}

function send(reply: FastifyReply, route: Route, answer: unknown): FastifyReply {
  const stream = answer as AsyncIterable<object>;
  if (route === 'GET /backup')
    return reply.type('application/vnd.sqlite3').send(Readable.from(stream, { objectMode: false }));
  if (route === 'GET /history/export') return reply.type('application/json').send(Readable.from(asJsonList(stream)));
  return isLong(answer)
    ? reply.type('application/json; charset=utf-8').send(Readable.from(jsonParts(answer)))
    : reply.send(answer);
}

/** By its path under /api, what takes a gateway's post. It throws an error that says why a body is no such message. */
export type GatewayRoutes = Readonly<Record<string, (bytes: Uint8Array) => void>>;

/** A Ruuvi Gateway posts every 10 s unless an answer names other seconds. It forgets them when it restarts. */
const RATE_HEADER = { 'x-ruuvi-gateway-rate': '1' };

/** Give it a scope of its own: gateways send binary under any content type, so it takes every body as bytes. */
export function addGatewayRoutes(scope: FastifyInstance, routes: GatewayRoutes): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  scope.addHook('onSend', (_request, reply, payload, done) => {
    void reply.headers(RATE_HEADER);
    done(null, payload);
  });
  for (const [path, receive] of Object.entries(routes)) {
    scope.post<{ Body?: Buffer }>(path, { config: { forGateways: true } }, ({ body = Buffer.alloc(0) }, reply) => {
      try {
        receive(body);
      } catch (error) {
        throw refusal('malformed', 'server.malformed.readings', { reason: (error as Error).message });
      }
      return reply.send();
    });
  }
}
