/** A tournament's page, for its organiser, its scorers, its teams and its TV. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Dialog } from '../shell/dialog.tsx';
import { Notice, Page } from '../shell/page.tsx';
import { tournamentLink, useRoute } from '../shell/route.ts';
import { say, t } from '../shell/say.ts';
import { useScoped } from '../shell/state.ts';
import { stored } from '../shell/stored.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { Courts, FindTeam, NextUp, ScorersCourt } from './courts.tsx';
import { useTournament } from './live.ts';
import { MatchDialog } from './match-dialog.tsx';
import { MatchList, ViewerContext, type TournamentProps } from './match.tsx';
import { Organise } from './organise.tsx';
import { PaperButtons, Printout } from './paper.tsx';
import { Bracket, Pools, Ranking } from './tables.tsx';
import { Tv } from './tv.tsx';
import { titleOf } from './words.ts';
import './tournament.css';

const WIDE = matchMedia('(min-width: 56rem) and (min-height: 30rem) and (orientation: landscape)');
const AT_FIRST = 200;

function useIsWide(): boolean {
  const [, setChange] = useState<Event>();
  useLayoutEffect(() => {
    WIDE.addEventListener('change', setChange);
    return () => WIDE.removeEventListener('change', setChange);
  }, []);
  return WIDE.matches;
}

export function TournamentPage({ id }: { readonly id: string }): JSX.Element {
  const { access, state } = useTable();
  const { tournament, refusal } = useTournament(id);
  const [, , tab] = useRoute();
  const isWide = useIsWide();
  if (refusal) return <Notice title={t('tournament.cannot-show')}>{say(refusal)}</Notice>;
  if (!tournament) return <Page>{state === 'away' && <p class="column">{t('tournament.away')}</p>}</Page>;
  const isTv = isWide && (tab === 'tv' || (tab === undefined && access.role === 'spectator'));
  return (
    <Page title={tournament.name}>
      {isTv ? <Tv tournament={tournament} /> : <Tabs tournament={tournament} tab={tab} isWide={isWide} />}
      <Printout tournament={tournament} />
    </Page>
  );
}

/** A phone remembers its team. */
function useOwnTeam(id: string): readonly [number | undefined, (entrant: number | undefined) => void] {
  const [kept, keep] = useState(() => stored(() => localStorage.getItem('team')) ?? '');
  function pick(entrant: number | undefined): void {
    const next = entrant === undefined ? '' : `${id} ${entrant}`;
    stored(() => localStorage.setItem('team', next));
    keep(next);
  }
  return [kept.startsWith(id) ? Number(kept.slice(id.length)) : undefined, pick];
}

function Tabs({
  tournament,
  tab: asked,
  isWide,
}: TournamentProps & { tab: string | undefined; isWide: boolean }): JSX.Element {
  const { access } = useTable();
  const { id, name, pools, matches } = tournament;
  const isHost = access.role === 'host';
  const [own, setOwn] = useOwnTeam(id);
  const [openId, open] = useScoped<string | undefined>(asked ?? '', undefined);
  const viewer = useMemo(() => ({ own, open: isHost ? open : undefined }), [own, isHost, asked]);
  const opened = matches.find((match) => match.id === openId);
  const tabs = Object.entries({
    now: t('tournament.now'),
    pools: pools.length > 0 && (pools.length > 1 ? t('tournament.pools') : t('tournament.table')),
    bracket: matches.some(({ stage }) => stage.kind !== 'pool') && t('tournament.bracket'),
    matches: t('tournament.matches'),
    organise: isHost && t('tournament.organise'),
    tv: isWide && t('tournament.tv'),
  }).filter(([, label]) => label);
  const tab = tabs.find(([one]) => one === asked)?.[0] ?? 'now';

  return (
    <ViewerContext.Provider value={viewer}>
      <div class="tournament stack">
        <h1>{name}</h1>
        <nav aria-label={t('tournament.tabs')}>
          {tabs.map(([one, label]) => (
            <a key={one} href={`${tournamentLink(id)}/${one}`} aria-current={one === tab && 'page'}>
              {label}
            </a>
          ))}
        </nav>
        {tab === 'now' && (
          <>
            {isHost && !line.isLocal && matches.every(({ game, result }) => game === undefined && !result) && (
              <p class="soft">{t('tournament.first-step')}</p>
            )}
            {access.role === 'scorer' && <ScorersCourt tournament={tournament} court={access.court} />}
            <Ranking tournament={tournament} />
            {isHost && <Courts tournament={tournament} mayStart />}
            {access.role !== 'scorer' && <FindTeam tournament={tournament} own={own} onPick={setOwn} />}
            {!isHost && access.role !== 'scorer' && <Courts tournament={tournament} mayStart={false} />}
            <NextUp tournament={tournament} />
          </>
        )}
        {tab === 'pools' && <Pools tournament={tournament} />}
        {tab === 'bracket' && <Bracket tournament={tournament} />}
        {tab === 'matches' && <AllMatches tournament={tournament} />}
        {tab === 'organise' && <Organise tournament={tournament} />}
        {opened && (
          <Dialog title={titleOf(tournament, opened)} onClose={() => open(undefined)}>
            {(close) => <MatchDialog tournament={tournament} match={opened} close={close} />}
          </Dialog>
        )}
      </div>
    </ViewerContext.Provider>
  );
}

function AllMatches({ tournament }: TournamentProps): JSX.Element {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <PaperButtons tournament={tournament} />
      <MatchList tournament={tournament} matches={tournament.matches.slice(0, shown)} />
      {tournament.matches.length > shown && (
        <button onClick={() => setShown(4 * shown)}>{t('tournament.show-more')}</button>
      )}
    </>
  );
}
