import type { GameRecord, Text } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import { z } from 'zod';
import { accepted, done, parse, refusal } from '../errors.ts';
import { started } from './games.ts';
import type { Handlers, Under } from './route.ts';

const saveRequest = z.strictObject({ name: z.string(), from: z.string() });

const importQuery = z.object({ deleted: z.union([z.boolean(), z.stringbool()]).optional() });

type Reading = { readonly record: GameRecord } | { readonly refusal: Text } | undefined;

/** Reads another program's save. It gives `undefined` for a body that is not that program's. */
export type SaveReader = (body: unknown) => Reading | Promise<Reading>;

async function recordFrom(body: unknown, readers: readonly SaveReader[]): Promise<GameRecord> {
  for (const read of readers) {
    const reading = await read(body);
    if (reading && 'refusal' in reading) throw refusal('illegal', 'host.bad-save', { reason: reading.refusal });
    if (reading) return reading.record;
  }
  // The archive checks it.
  return body as GameRecord;
}

export function saveRoutes(
  table: Table,
  readers: readonly SaveReader[],
): Handlers<Under<'saves' | 'backup' | 'damage'>> {
  const { archive } = table;
  const add = async (name: string, record: GameRecord) => (await accepted(archive.add(name, record))).save;
  return {
    'GET /saves': { handle: () => archive.list() },
    'POST /saves': {
      creates: true,
      async handle({ body }) {
        const { name, from } = parse(saveRequest, body);
        const { record } = await accepted(table.record(from));
        return add(name, { ...record, meta: { ...record.meta, from } });
      },
    },
    'POST /saves/upload': {
      creates: true,
      handle: async ({ body, query }) => add(query?.name ?? 'Uploaded game', await recordFrom(body, readers)),
    },
    'GET /saves/:id': { handle: async ({ id }) => (await accepted(archive.record(id))).record },
    'POST /saves/:id/load': { creates: true, handle: ({ id }) => started(archive.load(id)) },
    'DELETE /saves/:id': { handle: ({ id }) => done(archive.remove(id)) },
    'GET /backup': { handle: () => archive.copy() },
    'POST /backup': {
      async handle({ body = new Uint8Array(), query = {} }) {
        return (await accepted(archive.import(body as Uint8Array, parse(importQuery, query)))).imported;
      },
    },
    'GET /damage': { handle: () => archive.damage.list() },
    'GET /damage/notices': { handle: () => archive.damage.notices() },
    'DELETE /damage': { handle: () => done(archive.damage.accept()) },
  };
}
