import type { Seat } from '@tablelit/core';
import type { Player } from '@tablelit/protocol';

/** Seats that have one name are one person's, who plays them all from any of their buttons, or from one phone. */
export function seatsOfPerson(players: readonly Player[], seat: Seat): readonly Seat[] {
  const personOf = ({ name, bot }: Player) => (bot === undefined ? name?.toLowerCase() : undefined);
  const person = players.filter((player) => player.seat === seat).map(personOf)[0];
  return person === undefined
    ? [seat]
    : players.filter((player) => personOf(player) === person).map(({ seat }) => seat);
}
