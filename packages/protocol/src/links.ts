import type { Seat, Worded } from '@tablelit/core';
import type { Stop } from '@tablelit/runtime';
import type { Answer } from './answer.ts';

/** The seats that a linked board plays. With `all`, any board acts for whoever is on turn. */
export type LinkSeats = readonly Seat[] | 'all';

export type Invited = { readonly people: readonly string[] } | { readonly seats: LinkSeats; readonly game?: string };

/** What a linked board plays. */
export interface LinkShare {
  /** As it was invited. An invite that was made for people has none. */
  readonly seats: LinkSeats;
  readonly people: readonly string[];
  /** It was invited for `all`, or for every seat of a game. */
  readonly everySeat?: true;
  /** The people that were taken from an invite for every seat. */
  readonly except?: readonly string[];
  /** By the id of each game that it is shown: the seats that it plays there. They are its own while it is away, too. */
  readonly seatsIn: Readonly<Record<string, readonly Seat[]>>;
}

/** How a table stands with other boards. It is a guest of one host, or has guests of its own, or neither. */
export interface LinkStatus {
  /** `games` are the ids of those that are the host's, and `playing` of those that can be played here. The share is known once it has answered. */
  readonly host:
    | (LinkShare & {
        readonly online: boolean;
        readonly games: readonly string[];
        readonly playing: readonly string[];
        /** The ids of the people in this board's list who belong to the host's table. */
        readonly known: readonly string[];
        /** The kinds of game that the host lacks, which are this board's own. */
        readonly lacks: readonly string[];
        /** The host has revoked this board's invite. */
        readonly revoked?: true;
      })
    | null;
  readonly guests: readonly (LinkShare & {
    readonly id: string;
    readonly createdAt: string;
    readonly online: boolean;
    /** The invite came back with a backup, and does not work until the host lets it back in. */
    readonly held?: true;
  })[];
  /** Whether a board that is part of the game has gone away. */
  readonly away: boolean;
  /** What everyone at this table should know. */
  readonly notices: readonly string[];
  /** The same with their keys and values, if there are any. */
  readonly noticeTexts?: readonly Worded[];
}

/** What a host's pages can do about other boards. */
export interface BoardLinks {
  /** Seats stand for whoever sits in them in `game`, or else in the table's latest game. */
  invite(
    whom: LinkSeats | { readonly people: readonly string[] },
    game?: string,
  ): Promise<Answer<{ readonly id: string; readonly invite: string }>>;
  /** The invite stops working at once, even if this then fails for want of a disk. */
  revoke(id: string): Promise<Answer<object>>;
  /** The invite's board plays this person too, and sees their hand. */
  addPerson(id: string, person: string): Promise<Answer<object>>;
  /** The invite loses this person at once, even if this then fails for want of a disk. With nobody left, it still watches. */
  takePerson(id: string, person: string): Promise<Answer<object>>;
  /** Frees an invite that is held after a backup was restored. */
  letBackIn(id: string): Promise<Answer<object>>;
  join(invite: string): Promise<Answer<object>>;
  leave(): Promise<Answer<object>>;
  status(): LinkStatus;
  watch(listener: (status: LinkStatus) => void): Stop;
}
