/** Picks the page that fits the connection, the key and the address. */
import './styles/font.css';
import './styles/base.css';
import './styles/forms.css';
import './styles/stage.css';
import { seesAll } from '@tablelit/protocol';
import { render, type JSX } from 'preact';
import { CameraPage } from './camera/index.tsx';
import { GamePage } from './game/game-page.tsx';
import { WaitingDialog } from './game/waiting.tsx';
import { screensOf, WithNarration, WithScreens } from './games.tsx';
import { SettingsButton } from './settings/settings-dialog.tsx';
import { startLanguage } from './shell/language.ts';
import { lazy } from './shell/lazy.tsx';
import { Notice, Page } from './shell/page.tsx';
import { useRoute } from './shell/route.ts';
import { say, t } from './shell/say.ts';
import { useStore } from './shell/state.ts';
import { guardTaps, noteChanges } from './shell/taps.ts';
import { moveOn, Toast } from './shell/toast.tsx';
import { connection, TableContext, useTable } from './table/connection.ts';
import { line, setLine, type Line } from './table/line.ts';

// A player's phone goes straight to its game, and needs none of these.
const HomePage = lazy(async () => (await import('./home/home-page.tsx')).HomePage);
const NewGamePage = lazy(async () => (await import('./home/new-game-page.tsx')).NewGamePage, Page);
const HistoryPage = lazy(async () => (await import('./statistics/history-page.tsx')).HistoryPage, Page);
const Careers = lazy(async () => (await import('./statistics/pages.tsx')).Careers, Page);
const PeoplePage = lazy(async () => (await import('./people/people-page.tsx')).PeoplePage, Page);
const TournamentPage = lazy(async () => (await import('./tournament/page.tsx')).TournamentPage, Page);
const NewTournamentPage = lazy(async () => (await import('./tournament/new-page.tsx')).NewTournamentPage, Page);
const BoardPage = lazy(async () => (await import('./board/board-page.tsx')).BoardPage, Page);

export function start(chosen: Line): void {
  setLine(chosen);
  guardTaps();
  // Before the click's own handler, which may have something new to say.
  addEventListener('click', moveOn, { capture: true });
  void startLanguage(() => noteChanges(() => render(<App />, document.body)));
}

function App(): JSX.Element {
  const now = useStore(connection);
  return (
    <>
      {now ? (
        <TableContext.Provider value={now}>
          <Routes />
          <WaitingDialog />
        </TableContext.Provider>
      ) : (
        <line.Outside />
      )}
      <Toast />
    </>
  );
}

function Routes(): JSX.Element {
  const { access, following } = useTable();
  const route = useRoute();
  const [page = '', subject = ''] = route;
  const screens = screensOf(subject);
  const isHost = access.role === 'host';
  // A phone has only its games, as has a screen for one. Any other shows the game that it follows, until someone takes it to another page.
  const isFollowing = access.role === 'seat' || 'game' in access || (!isHost && route.length === 0);
  const game = page === 'game' ? subject : isFollowing ? following.game?.id : undefined;
  // A screen that follows the table shows a whole tournament, and not whichever of its matches began last.
  const followed =
    'tournament' in access ? access.tournament : isFollowing && seesAll(access) && following.game?.tournament;
  const tournament = page === 'tournament' ? subject : page !== 'game' && followed;

  if (tournament) return <TournamentPage key={tournament} id={tournament} />;
  if (game !== undefined) return <GamePage key={game} id={game} />;
  if (isFollowing)
    return (
      <Notice title={t('shell.waiting.title')}>
        <p>{t('shell.waiting')}</p>
      </Notice>
    );
  if (isHost && page === 'new' && screens)
    return (
      <WithScreens key={`new ${subject}`} game={subject}>
        {(loaded) => <NewGamePage game={subject} screens={loaded} />}
      </WithScreens>
    );
  if (isHost && page === 'board' && screens?.DrawnBoard)
    return (
      <WithNarration key={`board ${subject}`} game={subject}>
        {(loaded) => <BoardPage game={subject} screens={loaded} />}
      </WithNarration>
    );
  if (isHost && page === 'new-tournament') return <NewTournamentPage />;
  if (isHost && page === 'camera') return <CameraPage />;
  if (isHost && page === 'history') return <HistoryPage />;
  if (isHost && page === 'people') return <PeoplePage />;
  if (page === 'statistics') return <Careers game={subject} />;
  const own = Object.entries(screensOf(page)?.pages ?? {}).find(([name]) => name === subject)?.[1];
  if (own && (isHost || !own.hostOnly)) {
    return (
      <Notice key={subject} title={say(own.title)}>
        <own.Content />
      </Notice>
    );
  }
  return (
    <Page tools={<SettingsButton />}>
      <HomePage />
    </Page>
  );
}
