/** An invite is one word that holds all that a board needs in order to join. Both boards store theirs. */
import { createHash, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Key } from '@tablelit/messages';
import { isBrokerUrl, type BrokerAddress } from '@tablelit/mqtt';
import type { Holder, LinkSeats } from '@tablelit/protocol';
import { z } from 'zod';
import type { Seen } from './messages.ts';

export interface Invite {
  readonly key: string;
  readonly broker: BrokerAddress;
}

/** All of these follow from an invite's key. */
export interface Pairing {
  /** Public: it names the invite, its topics, and its login to an embedded broker. */
  readonly id: string;
  readonly password: string;
  readonly secret: Buffer;
  readonly prefix: string;
  readonly toHost: string;
  readonly toGuest: string;
}

const START = 'tablelit';
const FORMAT = 1;
const LONGEST = 100_000;

const inviteShape: z.ZodType<Invite> = z.object({
  key: z.string().min(20),
  broker: z.object({
    urls: z.array(z.string().refine(isBrokerUrl)).min(1),
    username: z.string().optional(),
    password: z.string().optional(),
    ca: z.string().optional(),
  }),
});

export function makeKey(): string {
  return randomBytes(32).toString('base64url');
}

export function pairingOf(key: string): Pairing {
  const derive = (purpose: string, length: number) => Buffer.from(hkdfSync('sha256', key, START, purpose, length));
  const id = derive('id', 8).toString('hex');
  const prefix = `tablelit/link/${id}/`;
  const password = derive('password', 18).toString('base64url');
  return { id, password, secret: derive('messages', 32), prefix, toHost: `${prefix}host`, toGuest: `${prefix}guest` };
}

export function isPassword(given: string, wanted: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(wanted));
}

export function makeInvite(invite: Invite): string {
  return `${START}${FORMAT}_${deflateSync(JSON.stringify(invite)).toString('base64url')}`;
}

/** Returns the key of a refusal for text that is no invite. Mail and chat may have quoted it or broken its line. */
export function parseInvite(text: string): Invite | Key {
  const [, format, body = ''] = /tablelit(\d+)_([\w-]*)/i.exec(text.replace(/[\s>\u00ad\u200b]/g, '')) ?? [];
  if (format === undefined) return 'link.bad-invite';
  if (Number(format) !== FORMAT) return 'link.bad-invite.version';
  try {
    const json = inflateSync(Buffer.from(body, 'base64url'), { maxOutputLength: LONGEST }).toString();
    return inviteShape.parse(JSON.parse(json));
  } catch {
    return 'link.bad-invite.damaged';
  }
}

/** The guest's own games that it has turned to since the host turned to the game `of`. */
export interface Ahead {
  readonly of: string | undefined;
  readonly ids: readonly string[];
}

export interface StoredInvite {
  readonly id: string;
  readonly key: string;
  readonly seats: LinkSeats;
  readonly createdAt: string;
  /** An invite by seats has none until there is a game to find its people in. */
  readonly holder?: Holder | undefined;
  /** It came back with a backup, and does not work until the host lets it back in. */
  readonly held?: true | undefined;
}

/** It is kept until its board has been told. */
export interface RevokedInvite extends Pick<StoredInvite, 'id' | 'key'> {
  readonly revokedAt: string;
}

export interface Joined extends Invite {
  readonly seen: readonly Seen[];
  readonly ahead?: Ahead;
  readonly revoked?: true;
}

export interface StoredLinks {
  readonly invites: readonly StoredInvite[];
  readonly revoked?: readonly RevokedInvite[] | undefined;
  readonly joined: Joined | null;
}

/** Holds each invite of a backup that did not work in the data that the backup replaced. Each has the people that it had there. */
export function vetRestored({ invites, revoked, joined }: StoredLinks, replaced: unknown): StoredLinks {
  const latest = (replaced ?? {}) as Partial<StoredLinks>;
  const known = Array.isArray(latest.invites) ? (latest.invites as readonly (StoredInvite | null)[]) : [];
  const works = (key: string) => known.some((other) => other?.key === key && !other.held);
  const holderOf = (key: string) =>
    known.find((other) => other?.key === key && Array.isArray(other.holder?.people))?.holder;
  return {
    invites: invites.map((invite) => ({
      ...invite,
      holder: holderOf(invite.key) ?? invite.holder,
      held: works(invite.key) ? undefined : true,
    })),
    revoked,
    // Another board's invite is that board's to revoke, so it is dropped only if this one is known to have left.
    joined: latest.joined === undefined ? joined : latest.joined?.key === joined?.key ? latest.joined : null,
  };
}

export function withInvite(id: string, changes: Partial<StoredInvite>): (links: StoredLinks) => StoredLinks {
  return (links) => ({ ...links, invites: links.invites.map((one) => (one.id === id ? { ...one, ...changes } : one)) });
}
