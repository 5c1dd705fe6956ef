import type { Seat } from '@tablelit/core';
import { seatsOf, type Holder, type Seated } from './people.ts';

/** `game` and `seats` are where its people sat when it was given. A key with no `people` has just those seats. */
export interface SeatAccess extends Partial<Holder> {
  readonly role: 'seat';
  readonly game?: string;
  readonly seats?: readonly Seat[];
}

/**
 * It watches the `game` with that id and its sequels, the `board` of that kind of game, or a `tournament` and its matches.
 * With none of these, it follows the table.
 */
export interface SpectatorAccess {
  readonly role: 'spectator';
  readonly game?: string;
  readonly board?: string;
  readonly tournament?: string;
  /** For the key that a tournament's teams share: the key itself, which its screens show to everyone. */
  readonly shared?: string;
}

/** It starts, scores and corrects the matches of one `court`, or with none those of any. */
export interface ScorerAccess {
  readonly role: 'scorer';
  readonly tournament: string;
  readonly court?: number;
}

/** What a key lets its holder do. */
export type Access =
  { readonly role: 'host' } | SeatAccess | SpectatorAccess | ScorerAccess | { readonly role: 'gateway' };

/** Someone with a key. The id names the key without being it. */
export type Caller = Access & { readonly id: string };

/** Seats stand for whoever sits in them now. A `code` is the one that a waiting screen shows. */
export type Grant =
  | { readonly role: 'seat'; readonly people: readonly string[] }
  | { readonly role: 'seat'; readonly game: string; readonly seats: readonly Seat[] | 'all' }
  | (SpectatorAccess & { readonly code?: string })
  | ScorerAccess
  | { readonly role: 'gateway' };

/** A `held` key came back with a backup, and does not work until the host lets it back in. */
export type IssuedKey = Exclude<Access, { role: 'host' }> & {
  readonly id: string;
  readonly createdAt: string;
  readonly held?: true;
};

/** What a screen with no key is given. The key works once the host has entered the code. */
export interface ScreenCode {
  readonly code: string;
  readonly key: string;
}

/** The seats of a game that a key may see and act for. A scorer has them all, in any game that the host lets it into. */
export function seatsOfKey(access: Access, game: Seated & { readonly id: string }): readonly Seat[] {
  const all = game.players.map(({ seat }) => seat);
  if (access.role !== 'seat') return access.role === 'host' || access.role === 'scorer' ? all : [];
  if (access.people) return seatsOf({ ...access, people: access.people }, game);
  return access.game === game.id ? all.filter((seat) => access.seats?.includes(seat)) : [];
}

/** Whether a key may see every game, and so all that is summed across them. With a `kind`, every game of that kind. */
export function seesAll(access: Access, kind?: string): boolean {
  if (access.role !== 'spectator') return access.role === 'host';
  return (access.game ?? access.tournament) === undefined && (access.board ?? kind) === kind;
}
