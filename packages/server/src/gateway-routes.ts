import type { FastifyInstance } from 'fastify';
import { HttpError } from './errors.ts';
import { FOR_GATEWAYS } from './routes.ts';

/** Takes what gateways post. */
export interface Inlet {
  /** Under /api. */
  readonly paths: readonly string[];
  /** Throws an error that says why a body is no gateway's message. */
  receive(bytes: Uint8Array): void;
}

/** A Ruuvi Gateway posts every 10 s unless an answer names other seconds. It forgets them when it restarts. */
const RATE_HEADER = { 'x-ruuvi-gateway-rate': '1' };

/** Give it a scope of its own: gateways send binary under any content type, so it takes every body as bytes. */
export function addGatewayRoutes(scope: FastifyInstance, inlets: readonly Inlet[]): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  scope.addHook('onSend', (_request, reply, payload, done) => {
    void reply.headers(RATE_HEADER);
    done(null, payload);
  });
  for (const inlet of inlets) {
    for (const path of inlet.paths) {
      scope.post<{ Body: Buffer | undefined }>(path, FOR_GATEWAYS, ({ body = Buffer.alloc(0) }, reply) => {
        try {
          inlet.receive(body);
        } catch (error) {
          throw new HttpError(400, 'malformed', (error as Error).message);
        }
        return reply.send();
      });
    }
  }
}
