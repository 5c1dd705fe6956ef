/** What stands beside every game's board: the players, the log, and notes about the seats. */
import type { Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { Secrets } from '../general/index.ts';
import type { GameProps, Screens } from '../screens.ts';
import { Dot } from '../shell/icon.tsx';
import { say, t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { colorOf, namesOf, playerName } from '../shell/words.ts';
import { call } from '../table/api.ts';

type SeenProps = GameProps & { readonly children: (seen: Snapshot) => ComponentChildren };

/** Screens that do not say what their game hides are given only what everyone at a shared page may see. */
export function WithoutSecrets({ snapshot, screens, children }: SeenProps): ComponentChildren {
  return screens.hands || screens.hidesNothing ? children(snapshot) : <Secrets snapshot={snapshot}>{children}</Secrets>;
}

type OwnProps = GameProps & { readonly own: readonly Seat[] };

export function Players({ snapshot, screens, own }: OwnProps): JSX.Element {
  return (
    <ul class="card players" aria-label={t('game.players')}>
      {snapshot.players.map(({ seat, color, name, bot }) => (
        <li key={seat}>
          <Dot color={color} />
          <span class="name">
            <bdi>{playerName(snapshot.players, seat)}</bdi>{' '}
            {own.includes(seat) && !bot && <span class="badge">{t('game.badge.you')}</span>}
            {name && bot && <span class="badge">{t('game.badge.bot')}</span>}
          </span>
          <span class="soft">{say(screens.standing?.(snapshot.view, seat) ?? '')}</span>
        </li>
      ))}
    </ul>
  );
}

const SETBACKS: Partial<Record<Snapshot['cause'], Text>> = {
  undo: phrase('game.log.undo'),
  rollback: phrase('game.log.rollback'),
};

/** The `reader` is the seat whose hand the page shows. */
export function Log({ snapshot, screens, reader }: GameProps & { readonly reader?: Seat | undefined }): JSX.Element {
  const { log, events, players, cause, view } = snapshot;
  const tell = (some: typeof log) =>
    some.flatMap((event) => screens.tell(event, (seat) => playerName(players, seat), view, reader) ?? []);
  const lines = tell(log).reverse();
  const setback = SETBACKS[cause];
  const news = setback ? [say(setback)] : tell(events).map(({ text }) => say(text));
  return (
    <section class="log stack">
      <h2>{t('game.log')}</h2>
      {/* Only the news is read out, not the whole list as it shifts. */}
      <p class="unseen" role="status">
        {news.join(' ')}
      </p>
      <ol tabIndex={0} aria-label={t('game.log.label')}>
        {setback && <li>{say(setback)}</li>}
        {lines.length === 0 && <li class="soft">{t('game.log.empty')}</li>}
        {lines.map(({ seat, text }, index) => (
          <li key={index}>
            <Dot color={colorOf(players, seat)} />
            {say(text)}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A bot can neither throw a stick nor hold real cards, and its advice is no better. */
export function suitsBots(screens: Screens, view: unknown): boolean {
  return screens.advise !== undefined && !screens.sharesSeats?.(view);
}

/** For a phone whose seats a bot has taken over. */
export function TakeBack({ snapshot: { id, players }, own }: Omit<OwnProps, 'screens'>): ComponentChildren {
  const takeBack = (seat: Seat) =>
    call('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: { bot: null } });
  return players
    .filter(({ seat, bot }) => bot && own.includes(seat))
    .map(({ seat }) => (
      <p key={seat} class="row">
        {own.length > 1 ? t('game.bot-plays.for', { name: playerName(players, seat) }) : t('game.bot-plays')}
        <button class="primary" onClick={() => attempt(takeBack(seat))}>
          {t('game.take-back')}
        </button>
      </p>
    ));
}

export function RematchNote({ rematch, players, result }: Snapshot): JSX.Element | null {
  if (!rematch) return null;
  const { fresh } = rematch;
  const runOut =
    fresh.length < players.length
      ? t('game.rematch.run-out.for', { names: namesOf(players, fresh) })
      : t('game.rematch.run-out');
  return (
    <p class="soft" role="status">
      {t('game.rematch.note')} {fresh.length > 0 && !result && runOut}
    </p>
  );
}
