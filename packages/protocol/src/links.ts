import type { Seat, Worded } from '@tablelit/core';
import type { Stop } from '@tablelit/runtime';
import type { Answer } from './answer.ts';

/** The seats that a linked board plays. With `all`, any board acts for whoever is on turn. */
export type LinkSeats = readonly Seat[] | 'all';

/** How a table stands with other boards. It is a guest of one host, or has guests of its own, or neither. */
export interface LinkStatus {
  /** `games` are the ids of those that are the host's, and `playing` of those on its boards. `seats` are known once it has answered. */
  readonly host: {
    readonly online: boolean;
    readonly seats: LinkSeats;
    readonly games: readonly string[];
    readonly playing: readonly string[];
    /** By a game's id: those of `seats` that are not this board's there, as when they have someone else's name. */
    readonly withheld?: Readonly<Record<string, readonly Seat[]>>;
  } | null;
  readonly guests: readonly {
    readonly id: string;
    readonly seats: LinkSeats;
    readonly createdAt: string;
    readonly online: boolean;
    /** The same, for the games on this table's boards. */
    readonly withheld?: Readonly<Record<string, readonly Seat[]>>;
    /** The invite came back with a backup, and does not work until the host lets it back in. */
    readonly held?: true;
  }[];
  /** Whether a board that is part of the game has gone away. */
  readonly away: boolean;
  /** What everyone at this table should know. */
  readonly notices: readonly string[];
  /** The same with their keys and values, if there are any. */
  readonly noticeTexts?: readonly Worded[];
}

/** What a host's pages can do about other boards. */
export interface BoardLinks {
  /** The seats are for the names that they have in `game`, or else in the newest game on a board. */
  invite(seats: LinkSeats, game?: string): Promise<Answer<{ readonly id: string; readonly invite: string }>>;
  /** The invite stops working at once, even if this then fails for want of a disk. */
  revoke(id: string): Promise<Answer<object>>;
  /** Frees an invite that is held after a backup was restored. */
  letBackIn(id: string): Promise<Answer<object>>;
  join(invite: string): Promise<Answer<object>>;
  leave(): Promise<Answer<object>>;
  status(): LinkStatus;
  watch(listener: (status: LinkStatus) => void): Stop;
}
