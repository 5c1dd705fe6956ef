/** What all the routes under /api share. */
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { requireHost, requirePerson } from './access.ts';
import { bearerOf, type Admit } from './admit.ts';
import type { Holder } from './keys.ts';

declare module 'fastify' {
  interface FastifyRequest {
    holder: Holder;
  }
  interface FastifyContextConfig {
    readonly anyPerson?: boolean;
    readonly gateways?: boolean;
  }
}

export interface ById {
  readonly Params: { readonly id: string };
}

/** A route is the host's alone, unless it has one of these options. */
export const FOR_ANY_PERSON = { config: { anyPerson: true } } as const;

export const FOR_GATEWAYS = { config: { gateways: true } } as const;

/** The key is checked before the body is read, and again after it, since it may be revoked while a slow body arrives. */
export function guardRoutes(api: FastifyInstance, admit: Admit): void {
  api.decorateRequest('holder');
  api.addHook('onRequest', (request, reply) => {
    void reply.header('cache-control', 'no-store');
    return check(request);
  });
  api.addHook('preHandler', check);

  async function check(request: FastifyRequest): Promise<void> {
    const { anyPerson, gateways } = request.routeOptions.config;

    request.holder = await admit(bearerOf(request.headers) ?? (gateways && gatewayKeyOf(request)), request.ip);
    if (anyPerson) requirePerson(request.holder);
    else if (!gateways || request.holder.role !== 'gateway') requireHost(request.holder);
  }
}

/**
 * Many gateways can be given only a URL, or a name and a password, of which the key may be either.
 * Ruuvi's also offers `Token KEY`, and the key alone.
 */
function gatewayKeyOf({ headers: { authorization = '' }, query }: FastifyRequest): unknown {
  const basic = /^Basic +(.+)$/i.exec(authorization)?.[1] ?? '';
  const [, name, password] = /^([^:]*):(.*)$/.exec(Buffer.from(basic, 'base64').toString()) ?? [];
  return (query as { key?: unknown }).key ?? (password || name) ?? authorization.replace(/^Token +/i, '');
}
