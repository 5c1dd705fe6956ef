import type { GameSummary, LinkShare } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LetBackIn } from '../phones/keys.tsx';
import { DialogButton } from '../shell/dialog.tsx';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { when } from '../shell/words.ts';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { kindOf, titleOf } from '../table/modules.ts';
import { InviteButton } from './invite-button.tsx';
import { InvitePeopleButton } from './invite-people.tsx';
import { boardWords, linkedWords, watchingWords } from './words.ts';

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
  function playWords(summary: GameSummary): string {
    const { id, game } = summary;
    if (!playing.some((other) => other.game === game && other.id !== id))
      return t('link.play', { game: titleOf(game) });
    return boards[game]?.gameId === id
      ? t('link.play.on-board', { game: titleOf(game) })
      : t('link.play.off-board', { game: kindOf(summary) });
  }

  return (
    <section class="card stack">
      <h2>{t('link.title')}</h2>
      {!host && guests.length === 0 && <p class="soft">{t('link.intro')}</p>}
      {guests.some(({ held }) => held) && <p class="soft">{t('link.held-note')}</p>}
      <ul class="list">
        {host && (
          <li>
            <span class="what">
              {t('link.guest')}
              <small>
                {host.revoked
                  ? t('link.guest.revoked')
                  : host.online
                    ? linkedWords(host, people)
                    : t('link.guest.offline')}
              </small>
              {host.online && isEmpty(host) && (
                <small>
                  {watchingWords(host)} {t('link.watching.ask')}
                </small>
              )}
            </span>
            <Unlink
              label={t('link.leave')}
              title={t('link.leave.title')}
              confirm={t('link.leave.yes')}
              unlink={() => call('DELETE /link', {})}
            >
              {t('link.leave.outcome')}
            </Unlink>
          </li>
        )}
        {guests.map((guest) => (
          <li key={guest.id}>
            <span class="what">
              {boardWords(guest, people)}
              <small>
                {t(guest.held ? 'phones.key.held' : guest.online ? 'link.online' : 'link.away')} ·{' '}
                {t('phones.invited', { time: when(guest.createdAt) })}
              </small>
              {isEmpty(guest) && <small>{watchingWords(guest)}</small>}
            </span>
            <div class="row">
              {guest.held && <LetBackIn of="invites" id={guest.id} name={boardWords(guest, people)} />}
              <InvitePeopleButton guest={guest} people={people} game={following.game} />
              <Unlink
                label={t('phones.revoke')}
                title={t('link.revoke.title')}
                confirm={t('link.revoke.yes')}
                unlink={() => call('DELETE /invites/:id', { id: guest.id })}
              >
                {t('link.revoke.outcome')}
              </Unlink>
            </div>
          </li>
        ))}
      </ul>
      <div class="row">
        {/* The list of games is a long way up from where a board joins. */}
        {playing.map((summary) => (
          <a key={summary.id} class="button primary" href={gameLink(summary.id)}>
            {playWords(summary)}
          </a>
        ))}
        {!host && <InviteButton />}
        {guests.length === 0 && (
          <DialogButton title={t('link.join')} label={t('link.join')}>
            {(close) => <JoinForm onJoined={close} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}

interface UnlinkProps {
  readonly label: string;
  readonly title: string;
  readonly confirm: string;
  readonly unlink: () => Promise<unknown>;
  readonly children: string;
}

function Unlink({ label, title, confirm, unlink, children }: UnlinkProps): JSX.Element {
  return (
    <DialogButton title={title} label={label}>
      {() => (
        <>
          <p>{children}</p>
          <button class="primary" onClick={() => attempt(unlink())}>
            {confirm}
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
        {t('link.join.paste')}
        <textarea
          rows={5}
          spellcheck={false}
          value={invite}
          onInput={(event) => setInvite(event.currentTarget.value)}
        />
      </label>
      <p class="soft">{t('link.join.note')}</p>
      <button class="primary" onClick={() => attempt(call('PUT /link', { body: { invite } }).then(onJoined))}>
        {t('link.join.submit')}
      </button>
    </>
  );
}
