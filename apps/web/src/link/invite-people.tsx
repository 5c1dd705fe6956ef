/** The host hands people over to a board that is linked already, and takes them back. */
import type { GameSummary, LinkStatus, Person } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { inviteesBesides, inviteesIn, peopleOf, type Invitee } from '../phones/invitees.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { Switch } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { boardWords } from './words.ts';

interface Props {
  readonly guest: LinkStatus['guests'][number];
  readonly people: readonly Person[];
  /** Its people come first. */
  readonly game: Pick<GameSummary, 'id' | 'players'> | null | undefined;
}

export function InvitePeopleButton(props: Props): JSX.Element {
  const { guest, people } = props;
  const label = t(guest.people.length > 0 ? 'link.people.change' : 'link.people.add');
  return (
    <DialogButton
      title={t('link.people.title')}
      label={label}
      name={t('link.people.name', { action: label, board: boardWords(guest, people) })}
    >
      {() => <InvitePeople {...props} />}
    </DialogButton>
  );
}

function InvitePeople({ guest, people, game }: Props): JSX.Element {
  const once = useOnce();
  const has = ({ person }: Pick<Invitee, 'person'>) => person !== undefined && guest.people.includes(person);
  const seated = inviteesIn(game?.players ?? [], people);
  const others = inviteesBesides(
    seated,
    people.filter(({ id, name }) => name ?? has({ person: id })),
  );

  // An invite for every seat plays these too, though it was never given their cards.
  const isShared = ({ person = '' }: Invitee) => guest.everySeat && !has({ person }) && !guest.except?.includes(person);
  const shared = seated.filter((one) => one.person && one.team === undefined && isShared(one));

  async function change(invitee: Invitee, isOn: boolean): Promise<void> {
    const route = isOn ? 'PUT /invites/:id/people/:person' : 'DELETE /invites/:id/people/:person';
    for (const person of await peopleOf([invitee], game)) await call(route, { id: guest.id, person });
  }

  // A seat keeps its switch, and so the focus, when it gets a person.
  const switchOf = (invitee: Invitee) => (
    <Switch
      key={invitee.team === undefined ? (invitee.seats[0] ?? invitee.id) : invitee.id}
      label={invitee.name}
      hint={
        invitee.team
          ? t('phones.in-team', { team: invitee.team })
          : isShared(invitee)
            ? t('link.people.shared')
            : undefined
      }
      value={has(invitee)}
      onChange={(isOn) => once(() => change(invitee, isOn))}
    />
  );
  return (
    <>
      <p class="soft">{t('link.people.note')}</p>
      {seated.map(switchOf)}
      {shared.map((one) => (
        <button key={one.id} onClick={() => once(() => change(one, false))}>
          {t('link.people.take', { name: one.name })}
        </button>
      ))}
      {others.length > 0 && seated.length > 0 && <h3>{t('phones.not-in-game')}</h3>}
      {others.map(switchOf)}
    </>
  );
}
