import type { Seat } from '@tablelit/core';
import { findPerson, nameKey, type Invited, type LinkStatus, type Person, type Player } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inviteesBesides, inviteesIn, peopleOf, type Invitee } from '../phones/invitees.ts';
import { Picker } from '../phones/picker.tsx';
import type { GameProps } from '../screens.ts';
import { Copyable } from '../shell/copyable.tsx';
import { Choice, TextField } from '../shell/fields.tsx';
import { useOnce } from '../shell/toast.tsx';
import { listOf, oneLine } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { InvitePeopleButton } from './invite-people.tsx';
import { shareWords } from './words.ts';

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
  const sitters = listOf(seated.flatMap(({ name, team }) => (team === undefined ? name : [])));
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
        <p>
          On the other board's home page, choose <b>Join a board</b> and paste this. Or run <code>tablelit join</code>{' '}
          with it. It is a secret, and it is shown only now.
        </p>
        <Copyable label="The invite" text={made.invite} takesFocus />
        <p class="soft">
          Both boards must reach one broker.{' '}
          {lanAddresses.length === 0
            ? 'Unless this table was started with --mqtt, it needs --lan for that.'
            : 'Between two homes, that takes a VPN, or a broker given with --mqtt.'}
        </p>
        <p role="status">
          {link.guests.some(({ id, online }) => id === made.id && online)
            ? 'The other board has joined.'
            : 'Waiting for the other board…'}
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
                <span class="what">A board {shareWords(guest, people)}</span>
                <InvitePeopleButton guest={guest} people={people} game={game} />
              </li>
            ))}
          </ul>
          <h3>A new invite</h3>
        </>
      )}
      <Choice
        label="It plays"
        value={kind}
        choices={{ 'Every seat': 'all', 'Some people': 'some' }}
        onChange={setKind}
      />
      {kind === 'all' ? (
        <p class="soft">
          In games that hide nothing, either board acts for whoever is on turn. Where hands are secret, the other board
          sees and plays only those of {sitters ? `${sitters}, who sit here now` : 'the people of the first game'}, and
          of seats that are nobody's.
        </p>
      ) : (
        <>
          <Picker invitees={seated} chosen={chosen} onChange={setPicked} />
          {others.length > 0 && (
            <details open={seated.length === 0}>
              <summary>{seated.length > 0 ? 'People who are not in this game' : 'People'}</summary>
              <Picker invitees={others} chosen={chosen} onChange={setPicked} />
            </details>
          )}
          <TextField label="Someone new" autocomplete="off" maxLength={40} value={typed} onChange={setTyped} />
        </>
      )}
      <p class="soft">
        An invite outlives a game: the other board follows whatever this one plays.
        {kind !== 'all' &&
          (isBySeats && invitees.length > 0
            ? " It also plays these seats in later games, while they are nobody's."
            : ' It plays for these people, wherever they sit.')}
      </p>
      <button
        class="primary"
        disabled={kind !== 'all' && invitees.length === 0 && !name}
        onClick={() => once(async () => setMade(await call('POST /invites', { body: await whom(people) })))}
      >
        Make the invite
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
