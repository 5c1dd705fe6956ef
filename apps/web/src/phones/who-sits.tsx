import type { Seat } from '@tablelit/core';
import { personName, type Person, type Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../shell/fields.tsx';
import { call } from '../table/api.ts';
import { findPerson, nameAmong } from './invitees.ts';
import { phonesOf, type Seating } from './person-row.tsx';

interface Props {
  readonly seating: Seating;
  /** Those that are played at this board. */
  readonly seats: readonly Seat[];
}

/** Buttons start a game without saying who plays. Once the host has said it, those people's phones come by themselves. */
export function WhoSits({ seating, seats }: Props): JSX.Element | null {
  const { snapshot, people } = seating;
  const { id, players, hidesNothing } = snapshot;
  const isOpen = ({ seat, person, bot }: Player) =>
    seats.includes(seat) && !bot && findPerson(people, person ?? '')?.name === undefined;
  // A seat stays listed once it is filled, so that a wrong pick can be put right.
  const [wereOpen] = useState(() => players.filter(isOpen));
  const hasPhone = (one: Person) => phonesOf({ person: one.id, seats: [] }, seating).length > 0;
  const known = [...people.filter(hasPhone), ...people.filter((one) => one.name && !hasPhone(one))];

  const fields = players.flatMap((player) => {
    const { seat, person, color } = player;
    const before = wereOpen.find((one) => one.seat === seat) ?? (isOpen(player) ? player : undefined);
    // Only a game that names its sides has teams, and where hands are secret a person holds one.
    const fits = (one: Person) =>
      one.id === person ||
      ((!one.team || before?.name !== undefined) &&
        (hidesNothing ?? !players.some((other) => other.person === one.id)));
    const offered = known.filter(fits);
    if (!before || offered.every((one) => one.id === person)) return [];
    const choices = {
      ...(!offered.some((one) => one.id === person) && { 'Choose…': '' }),
      ...Object.fromEntries(
        offered.map((one) => [`${nameAmong(people, one)}${hasPhone(one) ? ' · phone' : ''}`, one.id]),
      ),
    };
    const seatThere = (chosen: string) =>
      chosen && call('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: { person: chosen } });
    return (
      <Select
        key={seat}
        label={before.name ?? personName({ color })}
        value={offered.find((one) => one.id === person)?.id ?? ''}
        choices={choices}
        onChange={seatThere}
      />
    );
  });
  if (fields.length === 0) return null;
  return (
    <section class="stack">
      <h3>Who sits where?</h3>
      <p class="soft">Their phones then join this game, with no new scan.</p>
      {fields}
    </section>
  );
}
