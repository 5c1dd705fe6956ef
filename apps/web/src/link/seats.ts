/** Which seats are this page's to play, given its key and the boards that are linked. */
import type { Seat } from '@tablelit/core';
import { seatsOfKey, type LinkStatus, type Snapshot } from '@tablelit/protocol';
import { createStore, useStore, type Store } from '../shell/state.ts';
import { useTable } from '../table/connection.ts';

type Guest = LinkStatus['guests'][number];

/** The ids of the guests that are away, and for whom the host has chosen to play on this page. */
export const standingInFor: Store<readonly string[]> = createStore<readonly string[]>([]);

/** A guest with every seat shares them with the host, so they are not lent. */
export function seatsLentTo({ seats, seatsIn }: Guest, game: string): readonly Seat[] {
  return (seats !== 'all' && seatsIn[game]) || [];
}

/** The seats of a game that the host's page leaves to guests, whether they are there or away. */
export function useSeatsLeftOut(id: string | null): readonly Seat[] {
  const { access, link } = useTable();
  const playedHere = useStore(standingInFor);
  if (access.role !== 'host' || id === null) return [];
  return link.guests.flatMap((guest) => (!guest.online && playedHere.includes(guest.id) ? [] : seatsLentTo(guest, id)));
}

interface Rights {
  /** The seats that this page's key may act for. */
  readonly held: readonly Seat[];
  /** Whether it may also do what no seat may, such as change the rules. */
  readonly isOwner: boolean;
  /** Whether it may undo anyone's move, and correct an earlier one. */
  readonly mayCorrect: boolean;
}

/** On a linked board, the host's key has that board's seats, and no more rights than they have. */
export function useRights(snapshot: Snapshot): Rights {
  const { access, link } = useTable();
  const { id } = snapshot;
  const remote = link.host?.games.includes(id) ? link.host : undefined;
  const held = seatsOfKey(access, snapshot).filter((seat) => !remote || remote.seatsIn[id]?.includes(seat));
  const isOwner = access.role === 'host' && !remote;
  return { held, isOwner, mayCorrect: isOwner || access.role === 'scorer' };
}
