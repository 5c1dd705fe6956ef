/** An invite is one word that holds all that a board needs in order to join. */
import { hkdfSync, randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { isBrokerUrl, type BrokerAddress } from '@tablelit/mqtt';
import { z } from 'zod';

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

export function makeInvite(invite: Invite): string {
  return `${START}${FORMAT}_${deflateSync(JSON.stringify(invite)).toString('base64url')}`;
}

/** Returns why it is none, if it is none. Mail and chat may have quoted it or broken its line. */
export function parseInvite(text: string): Invite | string {
  const [, format, body = ''] = /tablelit(\d+)_([\w-]*)/i.exec(text.replace(/[\s>\u00ad\u200b]/g, '')) ?? [];
  if (format === undefined) return `This is not an invite. An invite is one long word that starts with "${START}".`;
  if (Number(format) !== FORMAT) return 'This invite is from another version of Tablelit. Update both boards.';
  try {
    const json = inflateSync(Buffer.from(body, 'base64url'), { maxOutputLength: LONGEST }).toString();
    return inviteShape.parse(JSON.parse(json));
  } catch {
    return 'This invite is cut short or mistyped. Copy all of it again.';
  }
}
