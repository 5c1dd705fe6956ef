import type { Seat } from '@tablelit/core';
import { findPerson, nameKey, type Invited, type LinkStatus, type Person, type Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inviteesBesides, inviteesIn, peopleOf, type Invitee } from '../phones/invitees.ts';
import { Picker } from '../phones/picker.tsx';
import type { GameProps } from '../screens.ts';
import { Copyable } from '../shell/copyable.tsx';
import { Choice, TextField } from '../shell/fields.tsx';
import { rich, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { oneLine } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { InvitePeopleButton } from './invite-people.tsx';
import { boardWords } from './words.ts';

/** The game that it is opened from, if any, gives the names and the default. */
type Props = Partial<GameProps>;

export function InviteForm({ snapshot, screens }: Props): JSX.Element | null {
  const { lanAddresses, link, following } = useTable();
  const people = useList('people');
  // The invite is for the people who are shown here, so the request names their game.
  const game = snapshot ?? following.game;
  const [kind, setKind] = useState(snapshot && screens?.sharesSeats?.(snapshot.view) ? 'all' : 'some');
  const [picked, setPicked] = useState<readonly string[]>();
  const [typed, setTyped] = useState('');
  const [made, setMade] = useState<{ id: string; invite: string }>();
  const once = useOnce();
  if (!people) return null;

  const players = game?.players ?? [];
  const seated = inviteesIn(players, people);
  const others = inviteesBesides(
    seated,
    people.filter(({ name }) => name),
  );
  const chosen = picked ?? likelyGuest(seated, players, link);
  const invitees = [...seated, ...others].filter(({ id }) => chosen.includes(id));
  const sitters = seated.flatMap(({ name, team }) => (team === undefined ? name : []));
  const name = oneLine(typed).trim();
  // Where nobody has a name, the board must find its seats again in the next game that buttons start.
  const isBySeats = !name && invitees.every(({ person }) => findPerson(people, person ?? '')?.name === undefined);

  async function whom(known: readonly Person[]): Promise<Invited> {
    if (kind === 'all') return { seats: 'all', game: game?.id };
    if (isBySeats) return { seats: invitees.flatMap(({ seats }) => seats), game: game?.id };
    const bearer = known.find((one) => one.name && nameKey(one.name) === nameKey(name));
    const added = name ? [bearer ?? (await call('POST /people', { body: { name } }))] : [];
    return { people: [...(await peopleOf(invitees, game)), ...added.map(({ id }) => id)] };
  }

  if (made) {
    return (
      <>
        <p>{rich('link.invite.paste', { b: (words) => <b>{words}</b>, code: (words) => <code>{words}</code> })}</p>
        <Copyable label={t('link.invite.text')} text={made.invite} takesFocus />
        <p class="soft">{t(lanAddresses.length === 0 ? 'link.invite.broker.no-lan' : 'link.invite.broker')}</p>
        <p role="status">
          {link.guests.some(({ id, online }) => id === made.id && online)
            ? t('link.invite.joined')
            : t('link.invite.waiting')}
        </p>
      </>
    );
  }
  return (
    <>
      {link.guests.length > 0 && (
        <>
          <ul class="list">
            {link.guests.map((guest) => (
              <li key={guest.id}>
                <span class="what">{boardWords(guest, people)}</span>
                <InvitePeopleButton guest={guest} people={people} game={game} />
              </li>
            ))}
          </ul>
          <h3>{t('link.invite.new')}</h3>
        </>
      )}
      <Choice
        label={t('link.invite.plays')}
        value={kind}
        choices={{ [t('link.invite.every-seat')]: 'all', [t('link.invite.some')]: 'some' }}
        onChange={setKind}
      />
      {kind === 'all' ? (
        <p class="soft">
          {sitters.length > 0
            ? t('link.invite.every-seat.sitters', { names: sitters })
            : t('link.invite.every-seat.first-game')}
        </p>
      ) : (
        <>
          <Picker invitees={seated} chosen={chosen} onChange={setPicked} />
          {others.length > 0 && (
            <details open={seated.length === 0}>
              <summary>{t(seated.length > 0 ? 'link.invite.others' : 'people.title')}</summary>
              <Picker invitees={others} chosen={chosen} onChange={setPicked} />
            </details>
          )}
          <TextField label={t('people.new')} autocomplete="off" maxLength={40} value={typed} onChange={setTyped} />
        </>
      )}
      <p class="soft">
        {t('link.invite.outlives')}{' '}
        {kind !== 'all' && t(isBySeats && invitees.length > 0 ? 'link.invite.by-seats' : 'link.invite.by-people')}
      </p>
      <button
        class="primary"
        disabled={kind !== 'all' && invitees.length === 0 && !name}
        onClick={() => once(async () => setMade(await call('POST /invites', { body: await whom(people) })))}
      >
        {t('link.invite.make')}
      </button>
    </>
  );
}

/** The first person is taken to be the host. A bot's seat, or one that another board has, is never the guess. */
function likelyGuest(
  seated: readonly Invitee[],
  players: readonly Player[],
  { guests }: LinkStatus,
): readonly string[] {
  const isPlayed = (seat: Seat) => players.some((player) => player.seat === seat && !player.bot);
  const [, ...others] = seated.filter(({ seats, team }) => team === undefined && seats.every(isPlayed));
  const free = others.find(({ person }) => !guests.some(({ people }) => person && people.includes(person)));
  return free ? [free.id] : [];
}
