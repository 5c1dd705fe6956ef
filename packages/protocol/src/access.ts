import type { Seat } from '@tablelit/core';

/** What a key lets its holder do. `game` is a game's id; a spectator with none may watch them all. */
export type Access =
  | { readonly role: 'host' }
  | { readonly role: 'seat'; readonly game: string; readonly seats: readonly Seat[] }
  | { readonly role: 'spectator'; readonly game?: string }
  | { readonly role: 'gateway' };

/** Someone with a key. The id names the key without being it. */
export type Caller = Access & { readonly id: string };

export type Grant = Exclude<Access, { role: 'host' }>;

/** A `held` key came back with a backup, and does not work until the host lets it back in. */
export type IssuedKey = Grant & { readonly id: string; readonly createdAt: string; readonly held?: true };
