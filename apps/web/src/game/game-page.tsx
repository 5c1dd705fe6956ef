import type { GameAction } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hardwareOf, screensOf, WithNarration } from '../games.tsx';
import { useRights, useSeatsLeftOut } from '../link/seats.ts';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import type { OpenGame } from '../settings/settings-form.tsx';
import { AfterPaint } from '../shell/after-paint.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Icon } from '../shell/icon.tsx';
import { lazy } from '../shell/lazy.tsx';
import { Notice, Page } from '../shell/page.tsx';
import { gameLink, tournamentLink, useRoute } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { attempt } from '../shell/toast.tsx';
import { useWakeLock } from '../shell/wake-lock.ts';
import { playerName } from '../shell/words.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { useGame, type Sending } from '../table/live.ts';
import { Log, Players, RematchNote, suitsBots, TakeBack, WithoutSecrets } from './beside-board.tsx';
import { Places, PlayAgain } from './ending.tsx';
import { useCover, useHint, useInView } from './hooks.ts';
import { OtherGames, useBoardTaker, Whereabouts } from './whereabouts.tsx';
import './game.css';

const Phones = lazy(async () => (await import('../phones/phones-dialog.tsx')).Phones);
const GameStatistics = lazy(async () => (await import('../statistics/pages.tsx')).GameStatistics);
const LinkButton = lazy(async () => (await import('../link/invite-button.tsx')).InviteButton);
const SaveButton = lazy(async () => (await import('./save-dialog.tsx')).SaveButton);
const MovedOn = lazy(async () => (await import('./moved-on.tsx')).MovedOn);
const UnseatedPhones = lazy(async () => (await import('../phones/unseated.tsx')).UnseatedPhones);
const StandIns = lazy(async () => (await import('../link/stand-in.tsx')).StandIns);
const MatchNote = lazy(async () => (await import('../tournament/in-game.tsx')).MatchNote);
const UndoResult = lazy(async () => (await import('../tournament/in-game.tsx')).UndoResult);
const Steps = lazy(async () => (await import('./steps.tsx')).Steps);

export function GamePage({ id }: { readonly id: string }): JSX.Element {
  const { snapshot, refusal, send } = useGame(id, (refused, { game, players }) =>
    screensOf(game)?.explain?.(refused, (seat) => playerName(players, seat)),
  );
  const latest = useTable().following.game;
  if (refusal) {
    return (
      <Notice title={t('game.cannot-show')}>
        <p>{say(refusal)}</p>
        {latest && latest.id !== id && (
          <a class="button primary" href={gameLink(latest.id)}>
            {t('game.to-latest')}
          </a>
        )}
      </Notice>
    );
  }
  if (!snapshot) return <Page>{null}</Page>;
  if (!screensOf(snapshot.game)) {
    return <Notice title={t('game.cannot-show')}>{t('game.no-module', { game: snapshot.game })}</Notice>;
  }
  return (
    <WithNarration game={snapshot.game}>{(screens) => <GameRoutes {...{ snapshot, screens, send }} />}</WithNarration>
  );
}

function GameRoutes({ snapshot, screens, send }: OpenGame): JSX.Element {
  const { id } = snapshot;
  const [, subject, part] = useRoute();
  if (subject === id && part === 'statistics') {
    return (
      <Page key={part} title={t('game.statistics.title', { game: screens.title })}>
        <GameStatistics snapshot={snapshot} screens={screens} />
      </Page>
    );
  }
  if (subject === id && part === 'steps') {
    return (
      <Page title={t('game.steps.title', { game: screens.title })}>
        <Steps id={id} screens={screens} />
      </Page>
    );
  }
  return (
    <WithoutSecrets snapshot={snapshot} screens={screens}>
      {(seen) => (
        <Playing
          snapshot={seen}
          screens={screens}
          send={(change, how) => send(change, { ...how, revision: seen.revision })}
        />
      )}
    </WithoutSecrets>
  );
}

function Playing({ snapshot, screens, send }: OpenGame): JSX.Element {
  const { access, boards, following, link } = useTable();
  const { id, tournament } = snapshot;
  const { hardware } = screens;
  const isScorer = access.role === 'scorer';
  const isHost = access.role === 'host';
  const { held, isOwner, mayCorrect } = useRights(snapshot);
  const own = isHost || isScorer ? [] : held;
  const lent = useSeatsLeftOut(id);
  const here = held.filter((seat) => !lent.includes(seat));
  const seats = here.filter((seat) => !snapshot.players.some((player) => player.seat === seat && player.bot));
  const cover = useCover(snapshot, screens.hands, { here, seats });
  const [hint, askHint] = useHint(snapshot, screens, cover?.isOn ?? false);
  const seen = cover?.isOn && screens.hands ? screens.hands.cover(snapshot) : snapshot;
  const reader = cover?.isOn ? undefined : seats.find((seat) => seat === snapshot.seat);
  const noteMove = useInView(snapshot, seats);
  const remote = link.host?.games.includes(id);
  const isLeft = remote && link.host?.online && !link.host.playing.includes(id) && !snapshot.result;
  const { undoBy, result } = snapshot;
  useWakeLock(!result);
  const mayUndo = undoBy !== null && (mayCorrect || seats.some((seat) => seat === undoBy));
  // Undo takes back a person's last move, which is the same one while only bots play on.
  const toUndo = snapshot.players.some(({ bot }) => bot) ? undoBy : snapshot.revision;
  const wayBack = tournament && !('game' in access && access.role === 'spectator') && (
    <a class={result ? 'button primary' : 'button'} href={tournamentLink(tournament)}>
      {result && isScorer ? t('game.next-match') : t('game.to-tournament')}
    </a>
  );
  const ending = result && (tournament ? wayBack : <PlayAgain snapshot={snapshot} screens={screens} />);
  const board = snapshot.offBoard ? undefined : boards[snapshot.game];
  const taker = useBoardTaker({ snapshot, screens });
  // A note that went with the first move would shift the page under another's finger.
  const [wasNew] = useState(snapshot.revision === 0);
  const hasPhones = isHost && !line.isLocal;
  const [showsPhones, setShowsPhones] = useState(false);
  const banner = (
    <>
      {isLeft && <p class="problem">{t('game.left-host')}</p>}
      {isHost ? <MovedOn snapshot={snapshot} taker={taker} /> : <Whereabouts snapshot={snapshot} taker={taker} />}
      {tournament && <MatchNote snapshot={snapshot} />}
      {hasPhones && wasNew && !result && !tournament && (
        <UnseatedPhones snapshot={snapshot} onSeat={() => setShowsPhones(true)} />
      )}
    </>
  );

  function act(action: GameAction, how?: Sending): void {
    const isHidden = cover && (cover.isOn || action.seat !== snapshot.seat);
    const name = playerName(snapshot.players, action.seat);
    noteMove();
    send({ action }, { ...how, reword: (refused) => (isHidden ? screens.hands?.explain(refused, name) : undefined) });
  }

  const log = <Log snapshot={snapshot} screens={screens} reader={reader} />;
  const tools = (
    <>
      {seats.length > 0 && !result && !tournament && suitsBots(screens, snapshot.view) && (
        <button class="hint" aria-disabled={snapshot.actions.length === 0} onClick={askHint}>
          {t('game.hint')}
        </button>
      )}
      {!isScorer && <SettingsButton game={{ snapshot, screens, send }} />}
    </>
  );

  return (
    <Page title={screens.title} tools={tools} game={snapshot} banner={banner}>
      <screens.Play snapshot={seen} seats={seats} cover={cover} hint={hint} act={act} ending={ending}>
        <Places {...snapshot} />
        {screens.problem && <p class="problem">{say(screens.problem)}</p>}
        <RematchNote {...snapshot} />
        {isHost && !result && link.guests.length > 0 && <StandIns snapshot={snapshot} />}
        {!result && <TakeBack snapshot={snapshot} own={own} />}
        {held.length > 0 && (
          <div class="row">
            {tournament && result && mayCorrect && !('waiting' in snapshot && snapshot.waiting) ? (
              <UndoResult snapshot={snapshot} />
            ) : (
              <button data-question={toUndo} aria-disabled={!mayUndo} onClick={() => send({ undo: true })}>
                <Icon name="undo" /> {t('game.undo')}
              </button>
            )}
            {hasPhones && (
              <button aria-haspopup="dialog" onClick={() => setShowsPhones(true)}>
                <Icon name="phone" /> {t('game.phones')}
              </button>
            )}
            {isOwner && !line.isLocal && !result && !tournament && following.game?.id !== id && (
              <button onClick={() => attempt(call('POST /games/:id/screens', { id }))}>
                {t('game.bring-screens')}
              </button>
            )}
            {isOwner && <SaveButton snapshot={snapshot} />}
            {isOwner && !line.isLocal && !link.host && !result && board?.gameId === id && (
              <LinkButton snapshot={snapshot} screens={screens} />
            )}
            {isOwner && !link.host && board && hardwareOf(boards, snapshot.game) && !result && (
              <button
                aria-disabled={board.gameId === id}
                onClick={() => attempt(call('POST /games/:id/board', { id }))}
              >
                {board.gameId === id ? t('game.hardware.has', { hardware }) : t('game.hardware.take', { hardware })}
              </button>
            )}
          </div>
        )}
        {showsPhones && (
          <Dialog title={t('game.phones')} onClose={() => setShowsPhones(false)}>
            {() => <Phones snapshot={snapshot} />}
          </Dialog>
        )}
        {link.host && !remote && <p class="soft">{t('game.only-here')}</p>}
        {!isHost && !result && !taker && board?.gameId && board.gameId !== id && board.hardware.length > 0 && (
          <p class="soft">{t('game.hardware.taken', { hardware })}</p>
        )}
        {!result && screens.standing && <Players snapshot={snapshot} screens={screens} own={own} />}
        {!result && wayBack}
        {access.role === 'seat' && <OtherGames snapshot={snapshot} />}
        {screens.Charts && (
          <a class="button" href={`${gameLink(id)}/statistics`}>
            {t('game.statistics')}
          </a>
        )}
        {/* A log that may tell of a hand must change at once when that is covered. */}
        {screens.hidesNothing ? <AfterPaint>{log}</AfterPaint> : log}
      </screens.Play>
    </Page>
  );
}
