import type { Table } from '@tablelit/protocol';
import { z } from 'zod';
import { accepted, done, parse } from '../errors.ts';
import type { Handlers, Under } from './route.ts';

const mergeRequest = z.strictObject({ into: z.string() });

export function peopleRoutes({ people }: Table): Handlers<Under<'people'>> {
  return {
    'GET /people': { handle: () => people.list() },
    'POST /people': { creates: true, handle: async ({ body }) => (await accepted(people.add(body))).person },
    'PATCH /people/:id': { handle: ({ id, body }) => done(people.change(id, body)) },
    'POST /people/:id/merge': { handle: ({ id, body }) => done(people.merge(id, parse(mergeRequest, body).into)) },
    'DELETE /people/:id': { handle: ({ id }) => done(people.forget(id)) },
  };
}
