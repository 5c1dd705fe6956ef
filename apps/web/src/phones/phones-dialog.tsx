/** The Phones dialog, where the host hands out seats by QR code. */
import { seatsOfPerson } from '@tablelit/controls';
import type { Seat } from '@tablelit/core';
import type { Grant, Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Copyable } from '../shell/copyable.tsx';
import { Dot } from '../shell/icon.tsx';
import { attempt } from '../shell/toast.tsx';
import { namesOf } from '../shell/words.ts';
import { call, useList, type ListedKey } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { bringPhones, gameOf, LetBackIn, phonesFit, RevokeButton } from './keys.tsx';
import './invitation.css';

/** The button that was pressed is gone, so the keyboard goes on from here. */
const focus = (button: HTMLElement | null) => button?.focus();

interface Props {
  readonly snapshot: Snapshot;
  /** Those that are played at this board, and not at a linked one. */
  readonly seats: readonly Seat[];
}

export function Phones({ snapshot, seats: ours }: Props): JSX.Element | null {
  const { id: game, players } = snapshot;
  const games = useList('games');
  const keys = useList('keys');
  const [invited, setInvited] = useState<{ id: string; key: string; purpose: string }>();
  if (!keys) return null;

  async function invite(access: Grant, purpose: string): Promise<void> {
    setInvited({ ...(await call('POST /keys', { body: { ...access, replace: true } })), purpose });
  }

  if (invited) {
    const arrived = keys.some(({ id, online }) => id === invited.id && online);
    return (
      <>
        <h3 aria-live="polite">{arrived ? 'The phone is in.' : `Scan this ${invited.purpose}`}</h3>
        {!arrived && <Invitation secret={invited.key} />}
        <button class="primary" ref={focus} onClick={() => setInvited(undefined)}>
          Done
        </button>
      </>
    );
  }

  const seatsOf = (seat: Seat) =>
    seatsOfPerson(players, seat).filter((other) => ours.includes(other) === ours.includes(seat));
  const people = players.filter(({ seat, bot }) => !bot && seatsOf(seat)[0] === seat);
  const all = ours.length < players.length ? "this board's seats" : 'every seat';
  const here = keys.filter((key) => gameOf(key) === game);
  const seated = keys.filter((key) => key.role === 'seat');
  const last = games?.find(({ id }) => id === seated.at(-1)?.game);
  const earlier =
    last && !seated.some((key) => key.game === game) && phonesFit(keys, last, snapshot) ? last : undefined;
  return (
    <>
      <p class="soft">A phone plays its seat, and the host still can. Moving a seat shuts its old phone out.</p>
      {earlier && (
        <button onClick={() => attempt(bringPhones(earlier.id, game))}>
          Bring the phones from {namesOf(earlier.players)}'s game
        </button>
      )}
      <ul class="list">
        {people.map(({ seat, color }) => {
          const seats = seatsOf(seat);
          const isOurs = ours.includes(seat);
          const name = namesOf(players, seats);
          const key = here.find((issued) => issued.role === 'seat' && issued.seats.includes(seat));
          const verb = key ? 'Move' : 'Invite';
          return (
            <li key={seat}>
              <Dot color={color} />
              <span class="what">
                {name}
                <small>{!isOurs ? 'On another board' : stateOf(key)}</small>
              </span>
              {isOurs && (
                <button
                  aria-label={`${verb} ${name}`}
                  onClick={() => attempt(invite({ role: 'seat', game, seats }, `to play as ${name}`))}
                >
                  {verb}
                </button>
              )}
              {key?.held && <LetBackIn of="keys" id={key.id} name={`${name}'s key`} />}
              {key && <RevokeButton id={key.id} name={`${name}'s key`} />}
            </li>
          );
        })}
      </ul>
      {ours.length > 1 && (
        <button onClick={() => attempt(invite({ role: 'seat', game, seats: ours }, `to play ${all}`))}>
          Give one phone {all}
        </button>
      )}
      <button onClick={() => attempt(invite({ role: 'spectator', game }, 'to watch'))}>Invite someone to watch</button>
    </>
  );
}

function stateOf(key: ListedKey | undefined): string {
  if (!key) return 'No phone';
  return key.held ? 'On hold' : key.online ? 'Connected' : 'Not connected';
}

/** Where other devices reach the table: an IP address where there is one, since names often fail on phones. */
export function useOrigin(): string {
  const { lanAddresses } = useTable();
  const address = lanAddresses.includes(location.hostname) ? location.hostname : lanAddresses[0];
  return address && location.protocol === 'http:' ? `http://${address}:${location.port || 80}` : location.origin;
}

/** A key as a QR code and a link. */
function Invitation({ secret }: { readonly secret: string }): JSX.Element {
  const { lanAddresses } = useTable();
  const origin = useOrigin();
  const link = `${origin}/#key=${secret}`;
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <div class="invitation stack">
      {lanAddresses.length === 0 && (
        <p class="problem">
          Phones cannot reach this table yet. Put this computer on their network, and start Tablelit with{' '}
          <code>--lan</code>
        </p>
      )}
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="A QR code of the link" shape-rendering="crispEdges">
        <path d={modules} />
      </svg>
      <details>
        <summary>No camera? Send the link</summary>
        <Copyable label="The link" text={link} />
      </details>
    </div>
  );
}
