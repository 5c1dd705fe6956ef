/** Picks the page that fits the connection, the key and the address. */
import type { Welcome } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CameraPage } from './camera/index.tsx';
import { GamePage } from './game/game-page.tsx';
import { screensOf, WithScreens } from './games.tsx';
import { SettingsButton } from './settings/settings-dialog.tsx';
import { TextField } from './shell/fields.tsx';
import { lazy } from './shell/lazy.tsx';
import { Notice, Page } from './shell/page.tsx';
import { useRoute } from './shell/route.ts';
import { useStore } from './shell/state.ts';
import { Toast } from './shell/toast.tsx';
import { callTable, connection, TableContext } from './table/connection.ts';
import { switchKey } from './table/socket.ts';

// A player's phone goes straight to its game, and needs none of these.
const HomePage = lazy(async () => (await import('./home/home-page.tsx')).HomePage);
const NewGamePage = lazy(async () => (await import('./home/new-game-page.tsx')).NewGamePage);
const HistoryPage = lazy(async () => (await import('./statistics/history-page.tsx')).HistoryPage);
const Careers = lazy(async () => (await import('./statistics/pages.tsx')).Careers);
const BoardPage = lazy(async () => (await import('./board/board-page.tsx')).BoardPage);

export function App(): JSX.Element {
  const now = useStore(connection);
  return (
    <>
      {now.state === 'calling' && (
        <Notice title="Calling the table…">Is it running, and are you on its network?</Notice>
      )}
      {now.state === 'held' && (
        <Notice title="Waiting for the host">{now.reason} This page then opens by itself.</Notice>
      )}
      {now.state === 'shut-out' && <NoKeyPage reason={now.reason} />}
      {'access' in now && (
        <TableContext.Provider value={now}>
          <Routes access={now.access} />
        </TableContext.Provider>
      )}
      <Toast />
    </>
  );
}

function Routes({ access }: Pick<Welcome, 'access'>): JSX.Element {
  const [page = '', subject = ''] = useRoute();
  const screens = screensOf(subject);
  const isHost = access.role === 'host';
  // A key for one game goes straight to it, wherever the host moves it.
  const game = ('game' in access ? access.game : undefined) ?? (page === 'game' ? subject : undefined);

  if (game !== undefined) return <GamePage key={game} id={game} />;
  if (isHost && page === 'new' && screens)
    return (
      <WithScreens key={`new ${subject}`} game={subject}>
        {(loaded) => <NewGamePage game={subject} screens={loaded} />}
      </WithScreens>
    );
  if (isHost && page === 'board' && screens?.DrawnBoard)
    return (
      <WithScreens key={`board ${subject}`} game={subject}>
        {(loaded) => <BoardPage game={subject} screens={loaded} />}
      </WithScreens>
    );
  if (isHost && page === 'camera') return <CameraPage />;
  if (isHost && page === 'history') return <HistoryPage />;
  if (page === 'statistics') return <Careers game={subject} />;
  const own = Object.entries(screensOf(page)?.pages ?? {}).find(([name]) => name === subject)?.[1];
  if (own && (isHost || !own.hostOnly)) {
    return (
      <Notice key={subject} title={own.title}>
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

function NoKeyPage({ reason }: { readonly reason: string | null }): JSX.Element {
  const [pasted, setPasted] = useState('');
  const enter = (event: Event) => {
    event.preventDefault();
    const text = pasted.trim();
    switchKey(new URLSearchParams(text.split('#')[1]).get('key') ?? text);
    callTable();
  };
  return (
    <Notice title="This table needs a key">
      {reason && <p class="problem">{reason}</p>}
      <section class="card stack">
        <h2>Joining a game?</h2>
        <p>
          Ask the host to open the game and tap <strong>Phones</strong>. Then scan the QR code for your seat, or the one
          for watching.
        </p>
      </section>
      <form class="card stack" onSubmit={enter}>
        <h2>Running the table?</h2>
        <p>
          Open the link that Tablelit printed when it started. To see it again, run <code>tablelit link</code> on the
          computer with the board. In a checkout, that is <code>node dist/cli.js link</code>.
        </p>
        <TextField
          label="Or paste a link or key"
          required
          autocomplete="off"
          autocapitalize="none"
          value={pasted}
          onChange={setPasted}
        />
        <button class="primary">Come in</button>
      </form>
    </Notice>
  );
}
