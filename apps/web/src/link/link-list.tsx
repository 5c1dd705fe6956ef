import type { GameSummary, LinkShare } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LetBackIn } from '../phones/keys.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { gameLink } from '../shell/route.ts';
import { attempt } from '../shell/toast.tsx';
import { when } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { kindOf, titleOf } from '../table/modules.ts';
import { InviteButton } from './invite-button.tsx';
import { InvitePeopleButton } from './invite-people.tsx';
import { shareWords, watchingWords } from './words.ts';

export function LinkList(): JSX.Element {
  const { link, following, boards } = useTable();
  const { host, guests } = link;
  // A guest's own people are no namesakes of its invite's.
  const people = useList('people')?.filter(({ id }) => !host || host.known.includes(id)) ?? [];
  const games = useList('games') ?? [];
  const playing = games.filter(({ id, over }) => !over && !host?.revoked && host?.playing.includes(id));
  // Before any game, an invite by seats has yet to find its people.
  const isEmpty = ({ people: ids, seats }: LinkShare) => ids.length === 0 && (games.length > 0 || seats.length === 0);

  /** Of two games of a kind, only one is on the board. */
  function nameOf(summary: GameSummary): string {
    const { id, game } = summary;
    if (!playing.some((other) => other.game === game && other.id !== id)) return titleOf(game);
    return boards[game]?.gameId === id ? `${titleOf(game)} on the board` : `${kindOf(summary)}, off the board`;
  }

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
              {host.online && isEmpty(host) && <small>{watchingWords(host)} The host can add some.</small>}
            </span>
            <Unlink label="Leave" unlink={() => call('DELETE /link', {})}>
              This board goes back to its own games. To join again, it needs an invite that still works.
            </Unlink>
          </li>
        )}
        {guests.map((guest) => (
          <li key={guest.id}>
            <span class="what">
              A board {shareWords(guest, people)}
              <small>
                {guest.held ? 'On hold' : guest.online ? 'Linked' : 'Away'} · Invited {when(guest.createdAt)}
              </small>
              {isEmpty(guest) && <small>{watchingWords(guest)}</small>}
            </span>
            <div class="row">
              {guest.held && <LetBackIn of="invites" id={guest.id} name={`A board ${shareWords(guest, people)}`} />}
              <InvitePeopleButton guest={guest} people={people} game={following.game} />
              <Unlink label="Revoke" unlink={() => call('DELETE /invites/:id', { id: guest.id })}>
                That board is shut out at once, and its invite stops working.
              </Unlink>
            </div>
          </li>
        ))}
      </ul>
      <div class="row">
        {/* The list of games is a long way up from where a board joins. */}
        {playing.map((summary) => (
          <a key={summary.id} class="button primary" href={gameLink(summary.id)}>
            Play {nameOf(summary)}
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
