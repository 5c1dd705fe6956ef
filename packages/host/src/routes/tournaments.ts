import { seesAll, type Table } from '@tablelit/protocol';
import { requireTournament } from '../access.ts';
import { accepted, done, refusal } from '../errors.ts';
import type { Handlers, Under } from './route.ts';

export function tournamentRoutes(table: Table): Handlers<Under<'tournaments'>> {
  const { tournaments } = table;
  return {
    'GET /tournaments': {
      forAnyone: true,
      handle: async (_, caller) =>
        (await tournaments.list()).filter(
          ({ id, game }) => seesAll(caller, game) || ('tournament' in caller && caller.tournament === id),
        ),
    },
    'POST /tournaments': {
      creates: true,
      handle: async ({ body }) => ({ id: (await accepted(tournaments.create(body))).id }),
    },
    'GET /tournaments/:id': {
      forAnyone: true,
      async handle({ id }, caller) {
        await requireTournament(table, caller, id);
        return (await accepted(tournaments.get(id))).tournament;
      },
    },
    'DELETE /tournaments/:id': { handle: ({ id }) => done(tournaments.remove(id)) },
    'POST /tournaments/:id/matches/:match/start': {
      forAnyone: true,
      isCommand: true,
      async handle({ id, match }, caller) {
        if (caller.role !== 'host' && caller.role !== 'scorer') throw refusal('forbidden', 'host.host-only.start');
        await requireTournament(table, caller, id);
        return {
          id: (await accepted(tournaments.start(id, match, caller.role === 'scorer' ? caller.court : undefined))).id,
        };
      },
    },
    'POST /tournaments/:id/changes': { handle: ({ id, body }) => done(tournaments.change(id, body)) },
    'POST /tournaments/:id/preview': {
      handle: async ({ id, body }) => (await accepted(tournaments.preview(id, body))).consequences,
    },
  };
}
