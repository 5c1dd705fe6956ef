/** Whom an invite is for, and which seats that gives its guest in each game. */
import type { Seat } from '@tablelit/core';
import { claimSeats, isNobodys, isSeatOf, peopleIn, seatsOf } from '@tablelit/protocol';
import type { Answer, Holder, LinkSeats, Seated, Table } from '@tablelit/protocol';

export interface Terms extends Holder {
  /** As it was invited. An invite that was made for people has none. */
  readonly seats: LinkSeats;
}

/** An invite by seats has no holder until there is a game to find its people in. */
export function termsOf({ seats, holder }: { seats: LinkSeats; holder?: Holder | undefined }): Terms {
  return { people: [], ...holder, seats, ...(seats === 'all' && { everySeat: true }) };
}

/** Seat numbers count only where nobody sits, so they never lead to a person's hand. */
export function seatsOfInvite(terms: Terms, game: Seated): readonly Seat[] {
  const { everySeat, seats, except = [] } = terms;
  const own = seatsOf(terms, game);
  const isInvited = (seat: Seat) => everySeat === true || seats === 'all' || seats.includes(seat);
  const takesFreeSeats = own.every(isInvited);
  return game.players
    .filter(
      (player) =>
        own.includes(player.seat) ||
        (everySeat && game.hidesNothing && !isSeatOf(except, { ...player, members: [] })) ||
        (takesFreeSeats && isInvited(player.seat) && isNobodys(player)),
    )
    .map(({ seat }) => seat);
}

/** Those of `fresh` who sit in seats that the guest would have without them. */
export function newcomersOf(terms: Terms, game: Seated, fresh: readonly string[]): readonly string[] {
  const players = game.players.map(({ person, members = [], ...player }) => ({
    ...player,
    ...(person !== undefined && !fresh.includes(person) && { person }),
    members: members.filter((member) => !isSeatOf(fresh, { seat: player.seat, members: [member] })),
  }));
  const own = seatsOfInvite(terms, { ...game, players });
  const sitting = game.players.filter(({ seat }) => own.includes(seat)).flatMap(peopleIn);
  return fresh.filter((id) => sitting.includes(id));
}

/** Seats that the game lacks are left for later games. */
export async function holderOfSeats(table: Table, game: string, seats: LinkSeats): Promise<Answer<{ holder: Holder }>> {
  if (seats === 'all') return claimSeats(table, game, seats);
  const found = await table.snapshot(game, []);
  if (!found.ok) return found;
  const present = seats.filter((seat) => found.snapshot.players.some((player) => player.seat === seat));
  return present.length > 0 ? claimSeats(table, game, present) : { ok: true, holder: { people: [] } };
}

/** Whoever is the only one to sit in a seat in any of these games. One that is nobody's in all of them is claimed in the first. */
export async function holderInAll(
  table: Table,
  games: readonly (Seated & { readonly id: string })[],
  seats: readonly Seat[],
): Promise<Answer<{ holder: Holder }>> {
  const players = games.flatMap((game) => game.players);
  const sittersOf = (seat: Seat) => new Set(players.flatMap((one) => (one.seat === seat && one.person) || []));
  const free = seats.filter((seat) => sittersOf(seat).size === 0);
  const isInFirst = (seat: Seat) => games[0]?.players.some((one) => one.seat === seat && one.person);
  const sure = seats.filter((seat) => sittersOf(seat).size === 1);
  const found = await holderOfSeats(table, games[0]?.id ?? '', [...free, ...sure.filter(isInFirst)]);
  if (!found.ok) return found;
  const people = [...new Set([...found.holder.people, ...sure.flatMap((seat) => [...sittersOf(seat)])])];
  return { ok: true, holder: { ...found.holder, people } };
}
