/**
 * What a guest and its host say to each other. Either may be lost, repeated or late.
 *
 * Each run of a process has a random name, and counts its messages. A message counts only if it names the
 * run that gets it and is the latest so far, so a replayed one does nothing. The envelopes must never change,
 * since they are how two versions find out that they differ.
 */
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Seat } from '@tablelit/core';
import type { Bus } from '@tablelit/mqtt';
import type { Answer, GameSummary, LinkShare, Person, RecentGame, Snapshot } from '@tablelit/protocol';
import type { Stop } from '@tablelit/runtime';
import { z } from 'zod';

/** It is never the wall clock, which a Pi with no network gets wrong. */
export interface Clock {
  now(): number;
  every(ms: number, work: () => void): Stop;
}

/** What both ends of a link are given. */
export interface EndOptions {
  readonly version: string;
  readonly kinds: readonly string[];
  readonly bus: Bus;
  readonly clock: Clock;
  readonly key: string;
  /** Called when the link's status may have changed. */
  readonly onChange: () => void;
  readonly onRollback: () => void;
}

export const HEARTBEAT_MS = 2000;
export const AWAY_MS = 7000;
/** How long a guest sends a request again before it gives up. */
export const PATIENCE_MS = 5000;

const count = z
  .int()
  .min(0)
  .max(2 ** 40);
const name = z.string().max(100);

export const guestEnvelope = z.looseObject({
  guest: name,
  /** Empty until the host has said who it is. */
  host: name,
  number: count,
  version: name,
});

/** `told` is on one that the guest knows to be lost. It is still reported, so that its revision is never used again. */
const checkpoint = z.object({ id: name, revision: count, mark: name, told: z.boolean().optional() });
export type Seen = z.output<typeof checkpoint>;

const sender = z.object({ name, seats: z.union([z.literal('host'), z.array(z.int())]) });

/** The table checks what is passed on to it. */
const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('submit'), game: name, command: z.unknown(), sender }),
  /** `replaces` is the game that the guest saw on that board, so that two boards do not start one each. */
  z.object({ type: z.literal('create'), newGame: z.looseObject({ game: z.string() }), replaces: name.nullable() }),
  z.object({ type: z.literal('setPlayer'), game: name, seat: z.int(), changes: z.unknown(), sender }),
  z.object({ type: z.literal('history'), game: name }),
  z.object({ type: z.literal('moment'), game: name, step: z.number() }),
  z.object({ type: z.literal('hint'), game: name, seat: z.int() }),
]);

export const guestBody = z.object({
  /** The host's clock, as last heard. A request that was held back for long is dropped. */
  time: z.number(),
  /** The editions that the guest has: of each place, and of the outline. */
  have: z.record(z.string(), count),
  /** The kinds of game that it can play. Left out, they are the host's. */
  kinds: z.array(z.string()).optional(),
  /** The latest that it has seen of its last few games, until the host has answered. */
  seen: z.array(checkpoint).max(100),
  /** The ids of the games that it lists, unless it has a request. */
  knows: z.array(name).max(100).optional(),
  request: z.object({ id: count, wish: request }).optional(),
  leaving: z.enum(['for now', 'for good']).optional(),
});

export type GuestRequest = z.input<typeof request>;
export type GuestBody = z.output<typeof guestBody>;

/** All that a guest may know of one of the host's games. */
export interface SharedGame {
  readonly summary: GameSummary;
  readonly mark: string;
  readonly spectator: Snapshot;
  /** One for each seat that is the guest's in this game. */
  readonly seats: readonly SeatSnapshot[];
  /** Those of its seats that can act, in the order that the table would choose between them. */
  readonly acting: readonly Seat[];
}

/** Each kind of game has two places: the host's board, and one for a game of the guest's that is not on it. */
export interface SharedPlace {
  readonly kind: string;
  readonly onBoard: boolean;
  /** Rises with every change, within one run of the host. */
  readonly edition: number;
  readonly game: SharedGame | null;
}

export function placeOf({ kind, onBoard }: Pick<SharedPlace, 'kind' | 'onBoard'>): string {
  return onBoard ? kind : `${kind} aside`;
}

/** What a guest knows of the host's table beyond single games. */
export interface Outline extends Omit<LinkShare, 'seatsIn'> {
  readonly edition: number;
  /** The invite's people, and those of the games that it was shown. */
  readonly known: readonly Person[];
  /** Those games, the one that the table turned to last first. */
  readonly order: readonly Pick<RecentGame, 'id' | 'follows'>[];
}

/** The outline's name among the editions, which no place has. */
export const OUTLINE = '';

export interface HostNews {
  readonly type: 'news';
  readonly number: number;
  /** The kinds of game that the host has. */
  readonly kinds?: readonly string[];
  /** Whole, and only those that the guest lacks. So an answer never comes before what it caused. */
  readonly places: readonly SharedPlace[];
  readonly outline?: Outline;
  /** The games in which the guest had seen moves that the host no longer has. */
  readonly lost: readonly string[];
  /** The games that the guest lists, and the host has deleted. */
  readonly deleted?: readonly string[];
  readonly answer?: { readonly id: number; readonly value: Answer<object> };
}

export type HostBody =
  | HostNews
  /** To a guest that named no run, or another. */
  | { readonly type: 'hello' }
  /** In place of news, while the invite waits to be let back in. */
  | { readonly type: 'held' }
  /** Any run of the host may say this. */
  | { readonly type: 'revoked' }
  | { readonly type: 'leaving'; readonly number: number };

export type HostMessage = HostBody & {
  readonly guest: string;
  readonly host: string;
  /** The number of the guest's last message. */
  readonly heard: number;
  readonly time: number;
  readonly version: string;
};

/** A view's fields are compared one by one, if it has the spectator's fields. */
type SeatSnapshot = Partial<Snapshot> & { readonly viewChanges?: object };

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changesFrom(base: object, other: object): object {
  const before = base as Readonly<Record<string, unknown>>;
  return Object.fromEntries(Object.entries(other).filter(([key, value]) => !isDeepStrictEqual(before[key], value)));
}

/** Seats' snapshots are mostly the spectator's, and sending only what differs halves the cost of a move. */
export function shrink(spectator: Snapshot, { view, ...rest }: Snapshot): SeatSnapshot {
  const base = spectator.view;
  const hasAllFields = isRecord(base) && isRecord(view) && Object.keys(base).every((key) => key in view);
  return { ...changesFrom(spectator, rest), ...(hasAllFields ? { viewChanges: changesFrom(base, view) } : { view }) };
}

export function grow(spectator: Snapshot, { viewChanges, ...changes }: SeatSnapshot): Snapshot {
  return { ...spectator, ...changes, ...(viewChanges && { view: { ...(spectator.view as object), ...viewChanges } }) };
}

/** Quicker than AES on a Pi 4, which has no instructions for that. */
const CIPHER = 'chacha20-poly1305';
const NONCE = 12;
const TAG = 16;
/** Lengths are rounded up to this, so that a message's size does not spell out the name of a card. */
const BLOCK = 512;
const LONGEST = 32_000_000;

/**
 * Anyone on a broker may read and write a topic, so every message is encrypted and authenticated.
 * The topic is signed too, so a message cannot be sent back the way it came.
 */
export function seal(secret: Buffer, topic: string, message: object): Buffer {
  const packed = deflateSync(JSON.stringify(message), { level: 1 });
  const padded = Buffer.concat([packed], Math.ceil(packed.length / BLOCK) * BLOCK);
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(CIPHER, secret, nonce, { authTagLength: TAG });
  cipher.setAAD(Buffer.from(topic), { plaintextLength: padded.length });
  return Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]);
}

/** `undefined` for anything that was not sealed with this secret for this topic. */
export function unseal(secret: Buffer, topic: string, sealed: Buffer): unknown {
  try {
    const body = sealed.subarray(NONCE, -TAG);
    const decipher = createDecipheriv(CIPHER, secret, sealed.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAAD(Buffer.from(topic), { plaintextLength: body.length }).setAuthTag(sealed.subarray(-TAG));
    const padded = Buffer.concat([decipher.update(body), decipher.final()]);
    return JSON.parse(inflateSync(padded, { maxOutputLength: LONGEST }).toString());
  } catch {
    return undefined;
  }
}

export function shareOf(
  { seats, people, everySeat, except }: Omit<LinkShare, 'seatsIn'>,
  seatsIn: LinkShare['seatsIn'],
): LinkShare {
  return { seats, people, ...(everySeat && { everySeat }), ...(except && { except }), seatsIn };
}
