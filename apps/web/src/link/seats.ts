import type { Seat } from '@tablelit/core';
import type { LinkStatus, Snapshot } from '@tablelit/protocol';
import { useTable } from '../table/connection.ts';

type Invite = Pick<LinkStatus['guests'][number], 'seats' | 'withheld'>;

function hasSeat({ seats, withheld }: Invite, game: string, seat: Seat): boolean {
  return seats === 'all' || (seats.includes(seat) && !withheld?.[game]?.includes(seat));
}

/** The seats of a game that the host's page leaves to guests, for as long as they are there. */
export function useLentSeats(id: string | null): readonly Seat[] {
  const { access, boards, link } = useTable();
  if (access.role !== 'host' || id === null || !Object.values(boards).some(({ gameId }) => gameId === id)) return [];
  return link.guests.flatMap((guest) =>
    guest.online && guest.seats !== 'all' ? guest.seats.filter((seat) => hasSeat(guest, id, seat)) : [],
  );
}

interface Rights {
  /** The seats that this page's key may act for and rename. */
  readonly held: readonly Seat[];
  /** Whether it may also do what no seat may, such as change the rules or correct an earlier move. */
  readonly isOwner: boolean;
}

/** On a linked board, the host's key has that board's seats, and no more rights than they have. */
export function useRights({ id, players }: Snapshot): Rights {
  const { access, link } = useTable();
  const remote = link.host?.games.includes(id) ? link.host : undefined;
  const ofKey = access.role === 'host' ? players.map(({ seat }) => seat) : access.role === 'seat' ? access.seats : [];
  const held = ofKey.filter((seat) => !remote || hasSeat(remote, id, seat));
  return { held, isOwner: access.role === 'host' && !remote };
}
