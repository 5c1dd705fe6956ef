/** Letting others in: keys for phones and gateways, and invites for other boards. */
import type { BoardLinks, Grant, IssuedKey, Table } from '@tablelit/protocol';
import pLimit from 'p-limit';
import { z } from 'zod';
import { accepted, done, parse, refusal } from '../errors.ts';
import { rightsOf, takePeople } from '../grants.ts';
import { hashOf, makeKey, type Keys } from '../keys.ts';
import type { ScreenCodes } from '../screen-codes.ts';
import type { Handlers, Under } from './route.ts';

const replace = z.boolean().optional();
const seats = z.array(z.int()).min(1).max(100);
const seatsOrAll = (list: typeof seats) =>
  z.union([z.literal('all'), list], { error: 'expected a list of seats, like [1, 2], or "all"' });
const people = z.array(z.string().max(100)).min(1).max(100);

const peopleGrant = z.strictObject({ role: z.literal('seat'), people, replace });
const otherGrant = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('seat'), game: z.string(), seats: seatsOrAll(seats), replace }),
  z
    .strictObject({
      role: z.literal('spectator'),
      game: z.string().optional(),
      board: z.string().optional(),
      tournament: z.string().optional(),
      code: z.string().max(20).optional(),
      replace,
    })
    .refine(
      ({ game, board, tournament }) => [game, board, tournament].filter((one) => one !== undefined).length < 2,
      'expected only one of "game", "board" and "tournament"',
    ),
  z.strictObject({
    role: z.literal('scorer'),
    tournament: z.string(),
    court: z.int().min(1).max(64).optional(),
    replace,
  }),
  z.strictObject({ role: z.literal('gateway'), replace }),
]);
const moveToGame = z.strictObject({ game: z.string(), seats: seatsOrAll(seats).exactOptional() });
const moveToBoard = z.strictObject({ board: z.string().nullable() });
const moveToTournament = z.strictObject({ tournament: z.string() });

const peopleInvite = z.strictObject({ people });
const seatsInvite = z.strictObject({
  seats: seatsOrAll(z.array(z.int().min(0).max(99)).min(1).max(100)),
  game: z.string().optional(),
});
const joinRequest = z.strictObject({ invite: z.string() });

/** A body's form is picked by one field, so that a refusal speaks of the form that was meant. */
const has = (body: unknown, field: string) => field in Object(body);

export function keyRoutes(
  table: Table,
  keys: Keys,
  codes: ScreenCodes,
  isOnline: (id: string) => boolean,
): Handlers<Under<'keys'>> {
  // Two grants for one empty seat must find one person there.
  const inTurn = pLimit(1);

  function keyOf(id: string): IssuedKey {
    const key = keys.list().find((one) => one.id === id);
    if (key) return key;
    throw refusal('missing', 'host.no-such-key');
  }

  async function issue(grant: Grant, replace: boolean): Promise<{ id: string; key?: string }> {
    const rights = await rightsOf(table, grant);
    if (grant.role === 'spectator' && grant.code !== undefined) {
      return { id: await codes.redeem(grant.code, (hash) => keys.add(rights, hash)) };
    }
    if (replace && rights.role === 'seat') await takePeople(table, keys, rights.people ?? []);
    const key = makeKey();
    return { id: await keys.add(rights, hashOf(key)), key };
  }

  async function move(id: string, body: unknown): Promise<void> {
    const shape = has(body, 'board') ? moveToBoard : has(body, 'tournament') ? moveToTournament : moveToGame;
    const to = parse<z.infer<typeof shape>>(shape, body);
    const key = keyOf(id);
    if (key.role === 'scorer' || 'shared' in key) throw refusal('malformed', 'host.malformed.tournament');
    if (key.role !== 'seat' && 'seats' in to) throw refusal('malformed', 'host.malformed.seats');
    if (key.role !== 'spectator' && !('game' in to)) throw refusal('malformed', 'host.malformed.board');
    if (key.role === 'gateway') return;
    if ('tournament' in to) return keys.replace(id, await rightsOf(table, { role: 'spectator', ...to }));
    if ('board' in to)
      return keys.replace(id, await rightsOf(table, { role: 'spectator', board: to.board ?? undefined }));
    const wanted = key.role === 'seat' ? (to.seats ?? key.seats) : undefined;
    if (key.role === 'seat' && !wanted?.length) throw refusal('malformed', 'host.malformed.no-seats');
    return keys.replace(
      id,
      await rightsOf(
        table,
        wanted ? { role: 'seat', game: to.game, seats: wanted } : { role: 'spectator', game: to.game },
      ),
    );
  }

  return {
    'GET /keys': { handle: () => keys.list().map((key) => ({ ...key, online: isOnline(key.id) })) },
    'POST /keys': {
      creates: true,
      handle({ body }) {
        const { replace = false, ...grant } = has(body, 'people') ? parse(peopleGrant, body) : parse(otherGrant, body);
        return inTurn(() => issue(grant, replace));
      },
    },
    'PATCH /keys/:id': { handle: ({ id, body }) => inTurn(() => move(id, body)) },
    'POST /keys/:id/admit': { handle: ({ id }) => keys.letBackIn(id) },
    'DELETE /keys/:id': {
      handle({ id }) {
        keyOf(id);
        return keys.narrow((key) => (key.id === id ? undefined : key));
      },
    },
    'DELETE /keys/:id/people/:person': { handle: ({ id, person }) => takePeople(table, keys, [person], keyOf(id).id) },
  };
}

export function linkRoutes(links: BoardLinks): Handlers<Under<'link' | 'invites'>> {
  return {
    'GET /link': { handle: () => links.status() },
    'PUT /link': { handle: ({ body }) => done(links.join(parse(joinRequest, body).invite)) },
    'DELETE /link': { handle: () => done(links.leave()) },
    'POST /invites': {
      creates: true,
      async handle({ body }) {
        const whom = has(body, 'people') ? parse(peopleInvite, body) : parse(seatsInvite, body);
        const { id, invite } = await accepted(
          'people' in whom ? links.invite(whom) : links.invite(whom.seats, whom.game),
        );
        return { id, invite };
      },
    },
    'POST /invites/:id/admit': { handle: ({ id }) => done(links.letBackIn(id)) },
    'DELETE /invites/:id': { handle: ({ id }) => done(links.revoke(id)) },
    'PUT /invites/:id/people/:person': { handle: ({ id, person }) => done(links.addPerson(id, person)) },
    'DELETE /invites/:id/people/:person': { handle: ({ id, person }) => done(links.takePerson(id, person)) },
  };
}
