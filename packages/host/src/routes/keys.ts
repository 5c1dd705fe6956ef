/** Letting others in: keys for phones and gateways, and invites for other boards. */
import type { BoardLinks, Grant, Table } from '@tablelit/protocol';
import { z } from 'zod';
import { accepted, done, parse, refusal } from '../errors.ts';
import type { Keys } from '../keys.ts';
import type { Handlers, Under } from './route.ts';

const replace = z.boolean().optional();
const seats = z.array(z.int()).min(1).max(100);
const keyRequest = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('seat'), game: z.string(), seats, replace }),
  z.strictObject({ role: z.literal('spectator'), game: z.string().optional(), replace }),
  z.strictObject({ role: z.literal('gateway'), replace }),
]);
const keyMove = z.strictObject({ game: z.string(), seats: seats.exactOptional() });

const inviteRequest = z.strictObject({
  seats: z.union([z.literal('all'), z.array(z.int().min(0).max(99)).min(1).max(100)], {
    error: 'expected a list of seats, like [1, 2], or "all"',
  }),
  game: z.string().optional(),
});
const joinRequest = z.strictObject({ invite: z.string() });

export function keyRoutes(table: Table, keys: Keys, isOnline: (id: string) => boolean): Handlers<Under<'keys'>> {
  async function checkGrant(grant: Grant): Promise<void> {
    if (grant.role === 'gateway' || grant.game === undefined) return;
    const { players } = (await accepted(table.snapshot(grant.game, grant.role === 'seat' ? grant.seats : []))).snapshot;
    if (grant.role === 'seat' && !grant.seats.every((seat) => players.some((player) => player.seat === seat))) {
      throw refusal('illegal', 'host.unknown-seat');
    }
  }

  return {
    'GET /keys': { handle: () => keys.list().map((key) => ({ ...key, online: isOnline(key.id) })) },
    'POST /keys': {
      creates: true,
      async handle({ body }) {
        const { replace = false, ...grant } = parse(keyRequest, body);
        await checkGrant(grant);
        return keys.issue(grant, replace);
      },
    },
    'PATCH /keys/:id': {
      async handle({ id, body }) {
        const place = parse(keyMove, body);
        const key = keys.list().find((one) => one.id === id);
        if (key && key.role !== 'seat' && place.seats) throw refusal('malformed', 'host.malformed.seats');
        if (key && key.role !== 'gateway') await checkGrant({ ...key, ...place });
        await keys.move(id, place);
      },
    },
    'POST /keys/:id/admit': { handle: ({ id }) => keys.letBackIn(id) },
    'DELETE /keys/:id': { handle: ({ id }) => keys.revoke(id) },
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
        const { seats, game } = parse(inviteRequest, body);
        const { id, invite } = await accepted(links.invite(seats, game));
        return { id, invite };
      },
    },
    'POST /invites/:id/admit': { handle: ({ id }) => done(links.letBackIn(id)) },
    'DELETE /invites/:id': { handle: ({ id }) => done(links.revoke(id)) },
  };
}
