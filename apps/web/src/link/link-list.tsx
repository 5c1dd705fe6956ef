import type { LinkShare, Person } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../games.tsx';
import { namesOfPeople } from '../phones/invitees.ts';
import { LetBackIn } from '../phones/keys.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { gameLink } from '../shell/route.ts';
import { attempt } from '../shell/toast.tsx';
import { listOf, when } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { InviteButton } from './invite-dialog.tsx';

/** An invite that has no people yet goes by its seats. */
function shareWords({ seats, people: ids }: LinkShare, people: readonly Person[]): string {
  if (seats === 'all') return 'with every seat';
  const names = namesOfPeople(people, ids);
  if (names.length > 0 || seats.length === 0) return `for ${listOf(names) || 'nobody here'}`;
  const numbers = seats.toSorted((a, b) => a - b).map((seat) => `${seat + 1}`);
  return `with ${seats.length > 1 ? 'seats' : 'seat'} ${listOf(numbers)}`;
}

export function LinkList(): JSX.Element {
  const { host, guests } = useTable().link;
  const people = useList('people') ?? [];
  const playing = useList('games')?.filter(({ id, over }) => !over && !host?.revoked && host?.playing.includes(id));
  return (
    <section class="card stack">
      <h2>Linked boards</h2>
      {!host && guests.length === 0 && <p class="soft">Play one game on boards in different rooms or homes.</p>}
      {guests.some(({ held }) => held) && (
        <p class="soft">An invite on hold came back with a backup. You may have revoked it since.</p>
      )}
      <ul class="list">
        {host && (
          <li>
            <span class="what">
              This board is a guest
              <small>
                {host.revoked
                  ? 'The host has revoked its invite'
                  : host.online
                    ? `Linked, ${shareWords(host, people)}`
                    : 'Not linked just now'}
              </small>
            </span>
            <Unlink label="Leave" unlink={() => call('DELETE /link', {})}>
              This board goes back to its own games. To join again, it needs an invite that still works.
            </Unlink>
          </li>
        )}
        {guests.map(({ id, online, held, createdAt, ...share }) => (
          <li key={id}>
            <span class="what">
              A board {shareWords(share, people)}
              <small>
                {held ? 'On hold' : online ? 'Linked' : 'Away'} · Invited {when(createdAt)}
              </small>
            </span>
            <div class={held && 'row'}>
              {held && <LetBackIn of="invites" id={id} name={`A board ${shareWords(share, people)}`} />}
              <Unlink label="Revoke" unlink={() => call('DELETE /invites/:id', { id })}>
                That board is shut out at once, and its invite stops working.
              </Unlink>
            </div>
          </li>
        ))}
      </ul>
      <div class="row">
        {/* The list of games is a long way up from where a board joins. */}
        {playing?.map(({ id, game }) => (
          <a key={id} class="button primary" href={gameLink(id)}>
            Play {titleOf(game)}
          </a>
        ))}
        {!host && <InviteButton />}
        {guests.length === 0 && (
          <DialogButton title="Join a board" label="Join a board">
            {(close) => <JoinForm onJoined={close} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}

function Unlink({
  label,
  unlink,
  children,
}: {
  label: string;
  unlink: () => Promise<unknown>;
  children: string;
}): JSX.Element {
  return (
    <DialogButton title={`${label} this link?`} label={label}>
      {() => (
        <>
          <p>{children}</p>
          <button class="primary" onClick={() => attempt(unlink())}>
            {label} it
          </button>
        </>
      )}
    </DialogButton>
  );
}

function JoinForm({ onJoined }: { readonly onJoined: () => void }): JSX.Element {
  const [invite, setInvite] = useState('');
  return (
    <>
      <label class="field">
        Paste the invite from the other board's page
        <textarea
          rows={5}
          spellcheck={false}
          value={invite}
          onInput={(event) => setInvite(event.currentTarget.value)}
        />
      </label>
      <p class="soft">This board then follows that one's games. Its own are kept.</p>
      <button class="primary" onClick={() => attempt(call('PUT /link', { body: { invite } }).then(onJoined))}>
        Join
      </button>
    </>
  );
}
