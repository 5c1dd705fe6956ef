/** The home page: a card for each game, the lists, and what the host must see to. */
import type { GameSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useCamera } from '../camera/index.tsx';
import { describeGame } from '../game/whereabouts.tsx';
import { screensOf, WithScreens } from '../games.tsx';
import type { KindProps } from '../screens.ts';
import { lazy } from '../shell/lazy.tsx';
import { gameLink } from '../shell/route.ts';
import { rich, say, t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call, useList } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { TournamentList } from '../tournament/list.tsx';
import { Backups } from './backups.tsx';
import { KeyList } from './key-list.tsx';
import { GameList, SaveList } from './lists.tsx';
import './home.css';

const LinkList = lazy(async () => (await import('../link/link-list.tsx')).LinkList);

export function HomePage(): JSX.Element {
  const { access, modules } = useTable();
  const [listed, tournaments] = [useList('games'), useList('tournaments')];
  // Both lists arrive before anything is shown, so that nothing moves under a finger.
  const games = tournaments && listed;
  const tournamentList = tournaments && <TournamentList tournaments={tournaments} />;
  const hasTournament = tournaments?.[0]?.over === false;
  const isHost = access.role === 'host';
  const followed = access.role === 'spectator' ? access.board : undefined;
  const hasCamera = useCamera();
  // With a game under way, getting back to it comes first.
  const isPlaying = games?.some(({ over }) => !over);
  return (
    <div class="home">
      <h1>{isHost ? t('home.title') : t('home.title.watch')}</h1>
      {isHost && <DamageNotice />}
      {isHost && <HeldNotice />}
      {line.HomeTop && <line.HomeTop />}
      {isHost && games && <HostsGame games={games} />}
      {games && hasTournament && tournamentList}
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
        <div class="stack lists">
          {!isHost && (
            <div class="row">
              {modules.map(({ id }) => (followed ?? id) === id && <PageLinks key={id} game={id} />)}
            </div>
          )}
          {isHost && (
            <div class="row">
              <a class="button" href="#/people">
                {t('home.people')}
              </a>
              {hasCamera && (
                <a class="button" href="#/camera">
                  {t('home.camera')}
                </a>
              )}
            </div>
          )}
          {!isPlaying && <GameList games={games} />}
          {!hasTournament && tournamentList}
          {isHost && <SaveList />}
          {isHost && !line.isLocal && <LinkList />}
          {isHost && !line.isLocal && <KeyList games={games} />}
          {isHost && <Backups />}
          {line.HomeFoot && <line.HomeFoot />}
        </div>
      )}
    </div>
  );
}

/** On a linked guest, the latest of the host's games that can be played here. */
function HostsGame({ games }: { readonly games: readonly GameSummary[] }): JSX.Element | null {
  const { link, following } = useTable();
  const game = [following.game, ...games].find((one) => one && !one.over && link.host?.playing.includes(one.id));
  if (!game || link.host?.revoked) return null;
  return (
    <div key={game.id} class="card row">
      <p>{t('home.hosts-game', { game: describeGame(game) })}</p>
      <a class="button primary" href={gameLink(game.id)}>
        {t('home.hosts-game.go')}
      </a>
    </div>
  );
}

function GameCard({ game, screens }: KindProps): JSX.Element {
  return (
    <section class="box">
      <screens.Art game={game} settings={useTable().settings} />
      <div class="stack">
        <h2>{screens.title}</h2>
        <p>{say(screens.problem ?? screens.blurb)}</p>
        <div class="row">
          <a class="button primary" href={`#/new/${game}`} aria-label={t('home.new.title', { game: screens.title })}>
            {t('home.new')}
          </a>
          <PageLinks game={game} />
          {screens.DrawnBoard && (
            <a class="button" href={`#/board/${game}`} aria-label={t('home.drawn-board.of', { game: screens.title })}>
              {t('home.drawn-board')}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}

function PageLinks({ game }: { readonly game: string }): readonly JSX.Element[] {
  const { access, boards, tools } = useTable();
  const pages = Object.entries(screensOf(game)?.pages ?? {}).filter(
    ([, { hostOnly, needs = game }]) =>
      (access.role === 'host' || !hostOnly) && (needs in boards || tools.includes(needs)),
  );
  return pages.map(([name, { title }]) => (
    <a key={name} class="button" href={`#/${game}/${name}`}>
      {say(title)}
    </a>
  ));
}

function DamageNotice(): JSX.Element | null {
  const notices = useList('damage/notices') ?? [];
  const once = useOnce();
  if (notices.length === 0) return null;
  return (
    <section class="problem stack" role="status">
      <h2>{t('home.damage')}</h2>
      {notices.map((notice) => (
        <p key={notice.message}>{say(notice)}</p>
      ))}
      {line.isLocal ? (
        <p>{t('home.damage.local')}</p>
      ) : (
        <p>{rich('home.damage.served', { code: (command) => <code>{command}</code> })}</p>
      )}
      <div class="row">
        <button onClick={() => once(() => call('DELETE /damage', {}))}>{t('home.damage.accept')}</button>
      </div>
    </section>
  );
}

/** The lists of keys and links are at the foot of a long page. */
function showFirst(): void {
  const first = document.querySelector<HTMLElement>('[data-held]');
  first?.closest('section')?.scrollIntoView();
  first?.focus();
}

function HeldNotice(): JSX.Element | null {
  const { guests } = useTable().link;
  const count = [...(useList('keys') ?? []), ...guests].filter(({ held }) => held).length;
  if (count === 0) return null;
  return (
    <div class="problem row" role="status">
      <p>{t('home.held', { count })}</p>
      <button onClick={showFirst}>{t('home.held.show')}</button>
    </div>
  );
}
