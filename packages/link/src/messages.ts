/**
 * What a guest and its host say to each other. Either may be lost, repeated or late.
 *
 * Each run of a process has a random name, and counts its messages. A message counts only if it names the
 * run that gets it and is the latest so far, so a replayed one does nothing. The envelopes must never change,
 * since they are how two versions find out that they differ.
 */
import type { Seat } from '@tablelit/core';
import type { Answer, GameSummary, LinkSeats, Snapshot } from '@tablelit/protocol';
import { z } from 'zod';
import type { SeatSnapshot } from './differences.ts';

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
const position = z.object({ id: name, revision: count, mark: name, told: z.boolean().optional() });
export type Seen = z.output<typeof position>;

/** The table checks what is passed on to it. */
const request = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('submit'),
    game: name,
    command: z.unknown(),
    sender: z.object({
      name,
      seats: z.union([z.literal('host'), z.array(z.int())]),
      isBoard: z.literal(true).optional(),
    }),
  }),
  /** `replaces` is the game that the guest saw on that board, so that two boards do not start one each. */
  z.object({ type: z.literal('create'), newGame: z.looseObject({ game: name }), replaces: name.nullable() }),
  z.object({ type: z.literal('setPlayer'), game: name, seat: z.int(), changes: z.unknown() }),
  z.object({ type: z.literal('history'), game: name }),
  z.object({ type: z.literal('moment'), game: name, step: z.number() }),
  z.object({ type: z.literal('hint'), game: name, seat: z.int() }),
]);

export const guestBody = z.object({
  /** The host's clock, as last heard. A request that was held back for long is dropped. */
  time: z.number(),
  /** By kind of game: the edition of the board that the guest has. */
  have: z.record(name, count),
  /** The latest that it has seen of its last few games, until the host has answered. */
  seen: z.array(position).max(100),
  /** The ids of the games that it lists, unless it has a request. */
  knows: z.array(name).max(100).optional(),
  request: z.object({ id: count, wish: request }).optional(),
  leaving: z.enum(['for now', 'for good']).optional(),
});

export type Wish = z.input<typeof request>;
export type GuestBody = z.output<typeof guestBody>;

/** All that a guest may know of the game on one of the host's boards. */
export interface SharedGame {
  readonly summary: GameSummary;
  readonly mark: string;
  readonly spectator: Snapshot;
  /** One for each seat that is the guest's in this game. */
  readonly seats: readonly SeatSnapshot[];
  /** Those of its seats that can act, in the order that the table would choose between them. */
  readonly acting: readonly Seat[];
}

/** Those of an invite's seats that have someone else's name in one game. */
export interface Withheld {
  readonly game: Pick<GameSummary, 'id' | 'over'>;
  readonly seats: readonly Seat[];
}

export interface SharedBoard {
  readonly kind: string;
  /** Rises with every change, within one run of the host. */
  readonly edition: number;
  readonly game: SharedGame | null;
}

interface HostEnvelope {
  readonly guest: string;
  readonly host: string;
  /** The number of the guest's last message. */
  readonly heard: number;
  readonly time: number;
  readonly version: string;
}

export interface HostNews {
  readonly type: 'news';
  readonly number: number;
  readonly seats: LinkSeats;
  /** Whole, and only those that the guest lacks. So an answer never comes before what it caused. */
  readonly boards: readonly SharedBoard[];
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
  | { readonly type: 'leaving' | 'revoked'; readonly number: number };

export type HostMessage = HostEnvelope & HostBody;
