/** Finds out whom a key or an invite for some seats or some people is for. */
import type { Seat } from '@tablelit/core';
import { fail, type Answer } from './answer.ts';
import { findPerson, type Holder } from './people.ts';
import type { Admin, Review, Table } from './table.ts';

/**
 * The people who sit in those seats now. Someone with no name is seated in one that is nobody's, so that there is a person
 * to follow. A team's seat stands for the team, and not for its people, who may hold hands of their own in the next game.
 */
export async function claimSeats(
  table: Pick<Review, 'snapshot'> & Pick<Admin, 'setPlayer'>,
  id: string,
  wanted: readonly Seat[] | 'all',
): Promise<Answer<{ readonly holder: Holder; readonly seats: readonly Seat[] }>> {
  const before = await table.snapshot(id, []);
  if (!before.ok) return before;
  const { players } = before.snapshot;
  const isWanted = (seat: Seat) => wanted === 'all' || wanted.includes(seat);
  if (wanted !== 'all' && !wanted.every((seat) => players.some((player) => player.seat === seat))) {
    return fail('illegal', 'table.unknown-seat');
  }
  const everySeat = players.every(({ seat }) => isWanted(seat));
  const seats = players
    .filter(({ seat, bot, person }) => isWanted(seat) && !(everySeat && bot && !person))
    .map(({ seat }) => seat);

  for (const { seat } of players.filter(({ seat, person }) => seats.includes(seat) && !person)) {
    const seated = await table.setPlayer(id, seat, { person: null });
    if (!seated.ok) return seated;
  }
  const after = await table.snapshot(id, []);
  if (!after.ok) return after;
  const people = after.snapshot.players.flatMap(({ seat, person }) => (seats.includes(seat) && person) || []);
  return { ok: true, seats, holder: { people: [...new Set(people)], ...(everySeat && { everySeat }) } };
}

export async function holderOfPeople(
  table: Pick<Table, 'people'>,
  ids: readonly string[],
): Promise<Answer<{ holder: Holder }>> {
  const known = await table.people.list();
  const people = ids.map((id) => findPerson(known, id)?.id);
  if (!people.every((id) => id !== undefined)) return fail('missing', 'table.no-such-person');
  return { ok: true, holder: { people: [...new Set(people)] } };
}
