import type { Seat } from '@tablelit/core';
import { playerName } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameProps } from '../screens.ts';
import { Copyable } from '../shell/copyable.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { Choice, Switch } from '../shell/fields.tsx';
import { useOnce } from '../shell/toast.tsx';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';

/** The game that it is opened from, if any, gives the names and the default. */
type Props = Partial<GameProps>;

export function InviteButton(props: Props): JSX.Element {
  return (
    <DialogButton title="Invite another board" label="Link a board">
      {() => <InviteForm {...props} />}
    </DialogButton>
  );
}

function InviteForm({ snapshot, screens }: Props): JSX.Element {
  const { settings, lanAddresses, link, boards } = useTable();
  const games = useList('games');
  // The invite is for the names that are shown here, so the request names their game.
  const game =
    snapshot ??
    games?.find(({ id, game, over }) => !over && boards[game]?.gameId === id) ??
    games?.find(({ over }) => over);
  const players =
    snapshot?.players ??
    settings.colors.map((color, seat) => game?.players.find((player) => player.seat === seat) ?? { seat, color });
  const [kind, setKind] = useState(snapshot && screens?.sharesSeats?.(snapshot.view) ? 'all' : 'some');
  const [seats, setSeats] = useState<readonly Seat[]>(players.slice(1, 2).map(({ seat }) => seat));
  const [made, setMade] = useState<{ id: string; invite: string }>();
  const once = useOnce();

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
      <Choice
        label="It plays"
        value={kind}
        choices={{ 'Every seat': 'all', 'Some seats': 'some' }}
        onChange={setKind}
      />
      {kind === 'all' ? (
        <p class="soft">Either board acts for the colour on turn, and the other board can see every hand.</p>
      ) : (
        players.map(({ seat }) => (
          <Switch
            key={seat}
            label={`Seat ${seat + 1}: ${playerName(players, seat)}`}
            value={seats.includes(seat)}
            onChange={(on) => setSeats(on ? [...seats, seat] : seats.filter((other) => other !== seat))}
          />
        ))
      )}
      <p class="soft">
        An invite outlives this game: the other board follows whatever this one plays.
        {kind !== 'all' && ' It plays a seat only in games where that seat has this name, or none.'}
      </p>
      <button
        class="primary"
        disabled={kind !== 'all' && seats.length === 0}
        onClick={() =>
          once(async () =>
            setMade(await call('POST /invites', { body: { seats: kind === 'all' ? kind : seats, game: game?.id } })),
          )
        }
      >
        Make the invite
      </button>
    </>
  );
}
