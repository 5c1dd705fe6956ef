/** One person in the Phones dialog, with their phone. */
import { findPerson, seatsOfKey, type Person, type SeatAccess, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { call, type ListedKey } from '../table/api.ts';
import { type Invitee } from './invitees.ts';
import { LetBackIn, stateOf } from './keys.tsx';

export interface Seating {
  readonly snapshot: Snapshot;
  readonly people: readonly Person[];
  readonly phones: readonly (ListedKey & SeatAccess)[];
}

/** The phones that play for someone. A team's are its own, and not those of its people. */
export function phonesOf(invitee: Pick<Invitee, 'person' | 'seats' | 'team'>, seating: Seating): Seating['phones'] {
  const { person, seats, team } = invitee;
  return seating.phones.filter((key) => {
    if (person && key.people?.some((id) => (findPerson(seating.people, id)?.id ?? id) === person)) return true;
    const goesBySeats = team === undefined && (key.everySeat ?? !key.people);
    return goesBySeats && seatsOfKey(key, seating.snapshot).some((seat) => seats.includes(seat));
  });
}

interface Props {
  readonly invitee: Invitee;
  readonly seating: Seating;
  /** There is none for someone who plays on another board. */
  readonly onInvite: (() => void) | undefined;
}

export function PersonRow({ invitee, seating, onInvite }: Props): JSX.Element {
  const { person, name, color, seats, team } = invitee;
  const phones = phonesOf(invitee, seating);
  const key = phones.find(({ held }) => held) ?? phones.find(({ online }) => online) ?? phones[0];
  const isShared = key && (key.everySeat ?? (key.people ?? []).length > 1);
  const notes = [
    team && t('phones.in-team', { team }),
    key ? stateOf(key) : t(onInvite ? 'phones.no-phone' : 'phones.other-board'),
    isShared && t('phones.shared'),
    seats.length === 0 && t('phones.next-game'),
  ];

  // A seat that is nobody's cannot be taken from a phone that plays every seat, since there is no person to take.
  const revocable = phones.filter(({ people }) => person !== undefined || !people);
  async function revoke(): Promise<void> {
    for (const { id } of revocable) {
      await (person ? call('DELETE /keys/:id/people/:person', { id, person }) : call('DELETE /keys/:id', { id }));
    }
  }

  return (
    <li class="person-row">
      {team === undefined && <Dot color={color} />}
      <span class="what">
        {name}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {onInvite && (
        <button
          aria-label={key ? t('phones.move.name', { name }) : t('phones.invite.name', { name })}
          onClick={onInvite}
        >
          {t(key ? 'phones.move' : 'phones.invite')}
        </button>
      )}
      {key?.held && <LetBackIn of="keys" id={key.id} name={t('phones.key.of', { name })} />}
      {revocable.length > 0 && (
        <button aria-label={t('phones.revoke.key', { name })} onClick={() => attempt(revoke())}>
          {t('phones.revoke')}
        </button>
      )}
    </li>
  );
}
