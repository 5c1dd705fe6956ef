import { findPerson, type Person, type Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import { Select } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { personLabel, personName } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { phonesOf, type Seating } from './person-row.tsx';

/** Buttons start a game without saying who plays. Once the host has said it, those people's phones come by themselves. */
export function WhoSits({ seating }: { readonly seating: Seating }): JSX.Element | null {
  const { snapshot, people } = seating;
  const { id, players, hidesNothing } = snapshot;
  const { held } = useRights(snapshot);
  const linked = useTable().link.guests.flatMap((guest) => guest.people.map((one) => findPerson(people, one)));
  const isOpen = ({ seat, person, bot }: Player) =>
    held.includes(seat) && !bot && findPerson(people, person ?? '')?.name === undefined;
  // A seat stays listed once it is filled, so that a wrong pick can be put right.
  const [wereOpen] = useState(() => players.filter(isOpen));

  const deviceOf = (one: Person) =>
    phonesOf({ person: one.id, seats: [] }, seating).length > 0 ? 'phone' : linked.includes(one) && 'board';
  function labelOf(one: Person): string {
    const [name, device] = [personLabel(one, people), deviceOf(one)];
    return device ? t('phones.who-sits.device', { name, device }) : name;
  }
  const known = [...people.filter(deviceOf), ...people.filter((one) => one.name && !deviceOf(one))];

  function fieldFor(player: Player): JSX.Element | [] {
    const { seat, person = '', color } = player;
    const before = wereOpen.find((one) => one.seat === seat) ?? (isOpen(player) ? player : undefined);
    if (!before) return [];
    // Only a game that names its sides has teams, and where hands are secret a person holds just one.
    const isFree = (one: Person) => hidesNothing ?? !players.some((other) => other.person === one.id);
    const offered = known.filter((one) => one.id === person || ((!one.team || before.name) && isFree(one)));
    if (offered.every((one) => one.id === person)) return [];
    const value = offered.some((one) => one.id === person) ? person : '';
    const choices = Object.fromEntries(offered.map((one) => [labelOf(one), one.id]));
    return (
      <Select
        key={seat}
        label={before.name ?? personName({ color })}
        value={value}
        choices={value ? choices : { [t('phones.who-sits.choose')]: '', ...choices }}
        onChange={(chosen) =>
          chosen && call('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: { person: chosen } })
        }
      />
    );
  }

  const fields = players.flatMap(fieldFor);
  if (fields.length === 0) return null;
  return (
    <section class="stack">
      <h3>{t('phones.who-sits')}</h3>
      <p class="soft">{t('phones.who-sits.note')}</p>
      {fields}
    </section>
  );
}
