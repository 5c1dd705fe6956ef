import type { Change, Command, NewGame, Settings } from '@tablelit/core';
import type { PlayerChanges, TableClient } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { requireSeats, senderOf } from './access.ts';
import { accepted, HttpError } from './errors.ts';
import { sendLong } from './long-json.ts';
import type { Pace } from './pace.ts';
import { FOR_ANY_PERSON, type ById } from './routes.ts';

/** The table checks the bodies, so they pass through as they came. */
export function addGameRoutes(api: FastifyInstance, table: TableClient, pace: Pace): void {
  api.post<{ Body: NewGame }>('/games', async (request, reply) => {
    const { id, revision } = await accepted(table.create(request.body));
    return reply.code(201).send({ id, revision });
  });

  api.get<ById & { Querystring: { seat?: unknown } }>(
    '/games/:id',
    FOR_ANY_PERSON,
    async ({ holder, params, query }) => {
      const seats = query.seat === undefined ? [] : [parseSeat(query.seat)];
      requireSeats(holder, params.id, seats);
      const { snapshot } = await accepted(table.snapshot(params.id, seats));
      if (seats.every((seat) => snapshot.players.some((player) => player.seat === seat))) return snapshot;
      throw new HttpError(404, 'unknown-seat', 'That seat is not in this game.');
    },
  );

  api.post<ById & { Body: Command }>('/games/:id/commands', FOR_ANY_PERSON, async ({ holder, params, body }) => {
    await pace(holder);
    const { revision, events, dropped } = await accepted(table.submit(params.id, body, senderOf(holder, params.id)));
    return { revision, events, dropped };
  });

  api.get<ById>('/games/:id/history', FOR_ANY_PERSON, async ({ holder, params }, reply) => {
    requireSeats(holder, params.id, []);
    return sendLong(reply, (await accepted(table.history(params.id))).history);
  });

  api.get<ById & { Querystring: { seat?: unknown } }>(
    '/games/:id/hint',
    FOR_ANY_PERSON,
    async ({ holder, params, query }) => {
      const seat = parseSeat(query.seat);
      requireSeats(holder, params.id, [seat]);
      return (await accepted(table.hint(params.id, seat))).hint;
    },
  );

  api.get<ById & { Params: { step: string } }>('/games/:id/steps/:step', FOR_ANY_PERSON, async ({ holder, params }) => {
    requireSeats(holder, params.id, []);
    if (!/^\d{1,9}$/.test(params.step)) throw new HttpError(400, 'malformed', 'A step is a number, like 0.');
    return (await accepted(table.moment(params.id, Number(params.step)))).moment;
  });

  api.post<ById & { Body: Pick<NewGame, 'onBoard'> }>('/games/:id/rematch', async ({ params, body }, reply) => {
    const { id, revision } = await accepted(table.rematch(params.id, body));
    return reply.code(201).send({ id, revision });
  });

  api.post<ById & { Body: { step: number } }>('/games/:id/play-on', async ({ params, body }, reply) => {
    const { id, revision } = await accepted(table.playOn(params.id, body));
    return reply.code(201).send({ id, revision });
  });

  api.post<ById & { Body: Change }>('/games/:id/preview', async ({ params, body }, reply) =>
    sendLong(reply, (await accepted(table.preview(params.id, body))).preview),
  );

  api.get<ById>('/games/:id/record', async ({ params }, reply) =>
    sendLong(reply, (await accepted(table.record(params.id))).record),
  );

  api.patch<ById & { Params: { seat: string }; Body: PlayerChanges }>(
    '/games/:id/players/:seat',
    FOR_ANY_PERSON,
    async ({ holder, params, body }, reply) => {
      const seat = parseSeat(params.seat);
      requireSeats(holder, params.id, [seat]);
      await pace(holder);
      await accepted(table.setPlayer(params.id, seat, body, senderOf(holder, params.id)));
      return reply.code(204).send();
    },
  );

  api.post<ById>('/games/:id/board', async ({ params }, reply) => {
    await accepted(table.putOnBoard(params.id));
    return reply.code(204).send();
  });

  api.get('/settings', FOR_ANY_PERSON, () => table.settings());
  api.patch<{ Body: Partial<Settings> }>(
    '/settings',
    async ({ body }) => (await accepted(table.configure(body))).settings,
  );
}

function parseSeat(text: unknown): number {
  if (typeof text === 'string' && /^\d{1,3}$/.test(text)) return Number(text);
  throw new HttpError(400, 'malformed', 'A seat is a number, like 0.');
}
