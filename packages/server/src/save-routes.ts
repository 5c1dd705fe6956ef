import { Readable } from 'node:stream';
import type { GameRecord } from '@tablelit/core';
import type { Archive, TableClient } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseBody } from './body.ts';
import { accepted, HttpError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { sendLong } from './long-json.ts';
import type { ById } from './routes.ts';

const saveRequest = z.strictObject({ name: z.string(), from: z.string() });

type Reading = { readonly record: GameRecord } | { readonly refusal: string } | undefined;

/** Reads another program's save. It gives `undefined` for a body that is not that program's. */
export type SaveReader = (body: unknown) => Reading | Promise<Reading>;

async function recordFrom(body: unknown, readers: readonly SaveReader[]): Promise<GameRecord> {
  for (const read of readers) {
    const reading = await read(body);
    if (reading && 'refusal' in reading) throw new HttpError(422, 'bad-save', reading.refusal);
    if (reading) return reading.record;
  }
  // The archive checks it.
  return body as GameRecord;
}

export function addSaveRoutes(
  api: FastifyInstance,
  table: TableClient,
  archive: Archive,
  readers: readonly SaveReader[],
): void {
  api.get('/saves', () => archive.list());

  api.post('/saves', async ({ body }, reply) => {
    const { name, from } = parseBody(saveRequest, body);
    const { record } = await accepted(table.record(from));
    const { save } = await accepted(archive.add(name, { ...record, meta: { ...record.meta, from } }));
    return reply.code(201).send(save);
  });

  api.post<{ Querystring: { name?: string } }>(
    '/saves/upload',
    { bodyLimit: LIMITS.uploadBytes },
    async ({ body, query }, reply) => {
      const { save } = await accepted(archive.add(query.name ?? 'Uploaded game', await recordFrom(body, readers)));
      return reply.code(201).send(save);
    },
  );

  api.get<ById>('/saves/:id', async ({ params }, reply) =>
    sendLong(reply, (await accepted(archive.record(params.id))).record),
  );

  api.post<ById>('/saves/:id/load', async ({ params }, reply) => {
    const { id, revision } = await accepted(archive.load(params.id));
    return reply.code(201).send({ id, revision });
  });

  api.delete<ById>('/saves/:id', async ({ params }, reply) => {
    await accepted(archive.remove(params.id));
    return reply.code(204).send();
  });

  api.get('/backup', (_request, reply) =>
    reply.type('application/vnd.sqlite3').send(Readable.from(archive.copy(), { objectMode: false })),
  );

  api.get('/damage', () => archive.damage.list());

  api.delete('/damage', async (_request, reply) => {
    await accepted(archive.damage.accept());
    return reply.code(204).send();
  });
}
