import type { LinkSeats, LinkStatus } from '@tablelit/core';
import type { Answer } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseBody } from './body.ts';
import { accepted } from './errors.ts';
import type { ById } from './routes.ts';

/** This table's ties to other boards. */
export interface Links {
  invite(seats: LinkSeats, game?: string): Promise<Answer<{ readonly id: string; readonly invite: string }>>;
  revoke(id: string): Promise<Answer<object>>;
  letBackIn(id: string): Promise<Answer<object>>;
  join(invite: string): Promise<Answer<object>>;
  leave(): Promise<Answer<object>>;
  status(): LinkStatus;
  watch(listener: (status: LinkStatus) => void): () => void;
}

const seats = z.union([z.literal('all'), z.array(z.int().min(0).max(99)).min(1).max(100)], {
  error: 'expected a list of seats, like [1, 2], or "all"',
});

export function addLinkRoutes(api: FastifyInstance, links: Links): void {
  api.get('/link', () => links.status());

  api.post('/invites', async ({ body }, reply) => {
    const wish = parseBody(z.strictObject({ seats, game: z.string().optional() }), body);
    const { id, invite } = await accepted(links.invite(wish.seats, wish.game));
    return reply.code(201).send({ id, invite });
  });

  api.post<ById>('/invites/:id/admit', async ({ params }, reply) => {
    await accepted(links.letBackIn(params.id));
    return reply.code(204).send();
  });

  api.delete<ById>('/invites/:id', async ({ params }, reply) => {
    await accepted(links.revoke(params.id));
    return reply.code(204).send();
  });

  api.put('/link', async ({ body }, reply) => {
    await accepted(links.join(parseBody(z.strictObject({ invite: z.string() }), body).invite));
    return reply.code(204).send();
  });

  api.delete('/link', async (_request, reply) => {
    await accepted(links.leave());
    return reply.code(204).send();
  });
}
