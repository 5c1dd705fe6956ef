/** The statistics of one game, and of all games of a kind. */
import { seesAll } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { WithScreens } from '../games.tsx';
import type { GameProps, KindProps } from '../screens.ts';
import { Page } from '../shell/page.tsx';
import { gameLink, useKept } from '../shell/route.ts';
import { rich, t } from '../shell/say.ts';
import { Table } from '../shell/table.tsx';
import { formatNumber, someNamesOf } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { titleOf } from '../table/modules.ts';
import { Chart, figure, lineOfCareer, linesOfGame } from './charts.tsx';
import { Caveats, SearchField, useAnswer } from './queries.tsx';

/** One game's charts, which follow it as it is played. */
export function GameStatistics({ snapshot, screens }: GameProps): JSX.Element {
  const { id, game, revision, players, result } = snapshot;
  const { access } = useTable();
  const { answer, problem } = useAnswer('GET /games/:id/history', { id }, revision);
  return (
    <div class="statistics stack">
      <div class="row headline">
        <h1>
          {result ? t('stats.game.over') : t('stats.game.so-far')}
          <small>
            {screens.title} · {someNamesOf(players)}
          </small>
        </h1>
        <a class="button" href={gameLink(id)}>
          {t('stats.game.back')}
        </a>
        {seesAll(access, game) && (
          <a class="button" href={`#/statistics/${game}`}>
            {t('stats.game.all')}
          </a>
        )}
      </div>
      <Caveats problem={problem} />
      <div class="charts">
        {answer && screens.Charts && (
          <screens.Charts
            lines={linesOfGame(answer.tallies, players)}
            statistics={{ value: answer.statistics, players }}
          />
        )}
      </div>
    </div>
  );
}

const LISTED = 12;

/** Every game of one kind, summed by person. For a kind that the table lacks, it shows the first. */
export function Careers({ game: wanted }: { readonly game: string }): JSX.Element {
  const [words, setWords] = useKept('words', '');
  const { modules: all, access } = useTable();
  // A screen that follows one board is shown that game alone.
  const modules = all.filter(({ id }) => access.role !== 'spectator' || (access.board ?? id) === id);
  const game = (modules.find(({ id }) => id === wanted) ?? modules[0])?.id ?? '';
  return (
    <Page title={t('stats.title')}>
      <div class="statistics stack">
        <div class="row headline">
          <h1>
            {t('stats.title')} <small>{t('stats.subtitle')}</small>
          </h1>
          <nav class="row" aria-label={t('stats.kind')}>
            {modules.map(({ id }) => (
              <a
                key={id}
                class={id === game ? 'button primary' : 'button'}
                aria-current={id === game && 'page'}
                href={`#/statistics/${id}`}
              >
                {titleOf(id)}
              </a>
            ))}
          </nav>
        </div>
        <SearchField label={t('stats.find')} value={words} onChange={setWords} />
        <WithScreens key={game} game={game}>
          {(screens) => <Sums game={game} screens={screens} words={words} />}
        </WithScreens>
        {access.role === 'host' && (
          <p class="soft">{rich('stats.people', { a: (words) => <a href="#/people">{words}</a> })}</p>
        )}
      </div>
    </Page>
  );
}

function Sums({ game, screens, words }: KindProps & { readonly words: string }): JSX.Element {
  const { answer, problem } = useAnswer('GET /leaderboards/:game', { game, query: { words, limit: LISTED } });
  const { careers = [], total = 0 } = answer ?? {};
  const hasDraws = careers.some(({ drawn }) => drawn > 0);
  const heads = [
    t('stats.head.name'),
    t('stats.head.won'),
    ...(hasDraws ? [t('stats.head.drawn')] : []),
    t('stats.head.finished'),
    t('stats.head.share'),
  ];
  const rows = careers.map((career) => [
    <>
      <bdi>{lineOfCareer(career).name}</bdi> {career.kind === 'team' && <span class="badge">{t('stats.team')}</span>}
    </>,
    figure(career.won),
    ...(hasDraws ? [figure(career.drawn)] : []),
    figure(career.finished),
    career.finished > 0 ? formatNumber(career.won / career.finished, { style: 'percent' }) : '–',
  ]);
  const none = words ? t('stats.nobody') : t('stats.empty', { game: screens.title });
  return (
    <>
      <Caveats problem={problem} answer={answer} />
      <p class="soft" role="status">
        {answer && total === 0 && none}
        {total > LISTED && t('stats.only-best', { listed: LISTED, total })}
      </p>
      {total > 0 && (
        <div class="charts">
          <Chart title={t('stats.leaderboard')}>
            <Table class="ranking" label={t('stats.leaderboard')} heads={heads} rows={rows} />
          </Chart>
          {screens.Charts && <screens.Charts lines={careers.map(lineOfCareer)} />}
        </div>
      )}
    </>
  );
}
