import type { JSX } from 'preact';
import { useCamera } from '../camera/index.tsx';
import { screensOf, WithScreens } from '../games.tsx';
import { LinkList } from '../link/index.ts';
import type { Screens } from '../screens.ts';
import { useTable } from '../shell/table-context.ts';
import { useList } from '../table/api.ts';
import { DamageNotice } from './damage-notice.tsx';
import { GameList } from './game-list.tsx';
import { HeldNotice } from './held-notice.tsx';
import { KeyList } from './key-list.tsx';
import { SaveList } from './save-list.tsx';
import './home.css';

export function HomePage(): JSX.Element {
  const { access, modules } = useTable();
  const games = useList('games');
  const isHost = access.role === 'host';
  const hasCamera = useCamera();
  // With a game under way, getting back to it comes first.
  const isPlaying = games?.some(({ over }) => !over);
  return (
    <div class="home">
      <h1>{isHost ? 'What shall we play?' : 'Pick a game to watch'}</h1>
      {isHost && <DamageNotice />}
      {isHost && <HeldNotice />}
      {games && isPlaying && <GameList games={games} />}
      {isHost && games && (
        <div class="boxes">
          {modules.map(({ id }) => (
            <WithScreens key={id} game={id}>
              {(screens) => <GameCard game={id} screens={screens} />}
            </WithScreens>
          ))}
        </div>
      )}
      {games && (
        <div class="stack shelves">
          {!isHost && (
            <div class="row">
              {modules.map(({ id }) => (
                <PageLinks key={id} game={id} />
              ))}
            </div>
          )}
          {isHost && hasCamera && (
            <div class="row">
              <a class="button" href="#/camera">
                Set up the dice camera
              </a>
            </div>
          )}
          {!isPlaying && <GameList games={games} />}
          {isHost && <SaveList />}
          {isHost && <LinkList />}
          {isHost && <KeyList games={games} />}
        </div>
      )}
    </div>
  );
}

function GameCard({ game, screens }: { readonly game: string; readonly screens: Screens }): JSX.Element {
  return (
    <section class="box">
      <screens.Art game={game} settings={useTable().settings} />
      <div class="stack">
        <h2>{screens.title}</h2>
        <p>{screens.problem ?? screens.blurb}</p>
        <div class="row">
          <a class="button primary" href={`#/new/${game}`} aria-label={`New game of ${screens.title}`}>
            New game
          </a>
          <PageLinks game={game} />
          {screens.DrawnBoard && (
            <a class="button" href={`#/board/${game}`} aria-label={`Drawn board: ${screens.title}`}>
              Drawn board
            </a>
          )}
        </div>
      </div>
    </section>
  );
}

function PageLinks({ game }: { readonly game: string }): JSX.Element {
  const { access, boards, tools } = useTable();
  const pages = Object.entries(screensOf(game)?.pages ?? {}).filter(
    ([, { hostOnly, needs = game }]) =>
      (access.role === 'host' || !hostOnly) && (needs in boards || tools.includes(needs)),
  );
  return (
    <>
      {pages.map(([name, { title }]) => (
        <a key={name} class="button" href={`#/${game}/${name}`}>
          {title}
        </a>
      ))}
    </>
  );
}
