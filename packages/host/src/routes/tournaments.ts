import { seesAll, type Table } from '@tablelit/protocol';
import pLimit from 'p-limit';
import { requireTournament } from '../access.ts';
import { accepted, done, refusal } from '../errors.ts';
import { hashOf, makeKey, type Keys } from '../keys.ts';
import type { Handlers, Under } from './route.ts';

export function tournamentRoutes(table: Table, keys: Keys): Handlers<Under<'tournaments'>> {
  const { tournaments } = table;
  const inTurn = pLimit(1);

  function sharedKeyOf(id: string): string | undefined {
    const watchers = keys.list().filter((key) => key.role === 'spectator');
    return watchers.find(({ tournament, shared, held }) => tournament === id && shared && !held)?.shared;
  }

  async function share(id: string): Promise<string> {
    await accepted(tournaments.get(id));
    const known = sharedKeyOf(id);
    if (known) return known;
    const shared = makeKey();
    await keys.add({ role: 'spectator', tournament: id, shared }, hashOf(shared));
    return shared;
  }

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
    'GET /tournaments/:id/key': {
      forAnyone: true,
      async handle({ id }, caller) {
        if (caller.role === 'scorer') throw refusal('forbidden', 'host.scorer-only');
        await requireTournament(table, caller, id);
        return { key: sharedKeyOf(id) ?? null };
      },
    },
    'PUT /tournaments/:id/key': { handle: async ({ id }) => ({ key: await inTurn(share, id) }) },
    'POST /tournaments/:id/changes': { handle: ({ id, body }) => done(tournaments.change(id, body)) },
    'POST /tournaments/:id/preview': {
      handle: async ({ id, body }) => (await accepted(tournaments.preview(id, body))).consequences,
    },
  };
}
