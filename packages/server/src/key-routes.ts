import type { TableClient } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseBody } from './body.ts';
import { accepted, HttpError } from './errors.ts';
import type { Grant, Keys } from './keys.ts';
import type { ById } from './routes.ts';

const replace = z.boolean().optional();
const seats = z.array(z.int()).min(1).max(100);
const keyRequest = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('seat'), game: z.string(), seats, replace }),
  z.strictObject({ role: z.literal('spectator'), game: z.string().optional(), replace }),
  z.strictObject({ role: z.literal('gateway'), replace }),
]);

export function addKeyRoutes(
  api: FastifyInstance,
  table: TableClient,
  keys: Keys,
  isOnline: (id: string) => boolean,
): void {
  async function checkGrant(grant: Grant): Promise<void> {
    if (grant.role === 'gateway' || grant.game === undefined) return;
    const { players } = (await accepted(table.snapshot(grant.game, grant.role === 'seat' ? grant.seats : []))).snapshot;
    if (grant.role === 'seat' && !grant.seats.every((seat) => players.some((player) => player.seat === seat))) {
      throw new HttpError(422, 'unknown-seat', 'That seat is not in this game.');
    }
  }

  api.get('/keys', () => keys.list().map((key) => ({ ...key, online: isOnline(key.id) })));

  api.post('/keys', async ({ body }, reply) => {
    const { replace = false, ...grant } = parseBody(keyRequest, body);
    await checkGrant(grant);
    return reply.code(201).send(await keys.issue(grant, replace));
  });

  api.patch<ById>('/keys/:id', async ({ params, body }, reply) => {
    const place = parseBody(z.strictObject({ game: z.string(), seats: seats.exactOptional() }), body);
    const key = keys.list().find(({ id }) => id === params.id);
    if (key && key.role !== 'seat' && place.seats)
      throw new HttpError(400, 'malformed', 'Only a seat\'s key has "seats".');
    if (key && key.role !== 'gateway') await checkGrant({ ...key, ...place });
    await keys.move(params.id, place);
    return reply.code(204).send();
  });

  api.post<ById>('/keys/:id/admit', async ({ params }, reply) => {
    await keys.letBackIn(params.id);
    return reply.code(204).send();
  });

  api.delete<ById>('/keys/:id', async ({ params }, reply) => {
    await keys.revoke(params.id);
    return reply.code(204).send();
  });
}
