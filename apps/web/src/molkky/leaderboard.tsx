/** A day's leaderboard. The table counts it, as it does the statistics. */
import type { Key } from '@tablelit/messages';
import { seesAll } from '@tablelit/protocol';
import type { Career } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { useKept } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { Table } from '../shell/table.tsx';
import { formatNumber } from '../shell/words.ts';
import { lineOfCareer } from '../statistics/charts.tsx';
import { Caveats, useAnswer } from '../statistics/queries.tsx';
import { useTable } from '../table/connection.ts';
import { addDays, dayInWords, periodOf, useToday } from './days.ts';
import './molkky.css';

const COLUMNS: readonly Key[] = [
  'molkky.leaders.name',
  'molkky.leaders.won',
  'molkky.leaders.played',
  'molkky.leaders.average',
];
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
/** The most that the table gives. */
const LIMIT = 500;
const BESIDE_A_RESULT = 8;
/** A date field reports a year while it is still being typed. */
const EARLIEST = '1970-01-01';

type Row = readonly [name: string, won: number, played: number, average: number];

interface Ranked {
  readonly kind: 'teams' | 'players' | 'all';
  readonly rows: readonly Row[];
}

/** By matches won, and then by the average throw. A team's throws are also its people's, so the two are ranked apart. */
function rankingsOf(careers: readonly Career[]): readonly Ranked[] {
  const rank = (some: readonly Career[]) =>
    some
      .map((career): Row => {
        const { points = 0, throws = 0 } = career.counts;
        return [lineOfCareer(career).name, career.won, career.finished, points / Math.max(1, throws)];
      })
      .sort((a, b) => b[1] - a[1] || b[3] - a[3]);
  const [teams, rest] = [true, false].map((isTeam) => rank(careers.filter(({ kind }) => (kind === 'team') === isTeam)));
  // A side that never listed its players may be one person or a team, so alone they get a title that fits both.
  const all: readonly Ranked[] = [
    { kind: 'teams', rows: teams ?? [] },
    { kind: teams?.length ? 'players' : 'all', rows: rest ?? [] },
  ];
  return all.filter(({ rows }) => rows.length > 0);
}

function useDay(day: string) {
  return useAnswer('GET /leaderboards/:game', { game: 'molkky', query: { ...periodOf(day), limit: LIMIT } });
}

function Ranking({ title, rows }: { readonly title: string; readonly rows: readonly Row[] }): JSX.Element {
  const cells = rows.map(([name, won, played, average]) => [
    <bdi>{name}</bdi>,
    won,
    played,
    formatNumber(average, ONE_DECIMAL),
  ]);
  return <Table label={title} heads={COLUMNS.map((key) => t(key))} rows={cells} />;
}

export function Leaderboard(): JSX.Element {
  const today = useToday();
  // Today is kept as no date, so that a screen which is left on it moves on at midnight.
  const [chosen, choose] = useKept('day', '');
  const day = chosen || today;
  function open(wanted: string): void {
    if (/^\d{4}-/.test(wanted) && wanted >= EARLIEST) choose(wanted === today ? '' : wanted);
  }
  return (
    <>
      <div class="days">
        <button
          class="round"
          aria-label={t('molkky.leaders.day-before')}
          data-repeats
          onClick={() => open(addDays(day, -1))}
        >
          ‹
        </button>
        <input
          type="date"
          aria-label={t('molkky.leaders.day')}
          min={EARLIEST}
          max="9998-12-31"
          value={day}
          onChange={(event) => open(event.currentTarget.value)}
        />
        <button
          class="round"
          aria-label={t('molkky.leaders.day-after')}
          data-repeats
          aria-disabled={day >= today}
          onClick={() => day < today && open(addDays(day, 1))}
        >
          ›
        </button>
        <button aria-disabled={day === today} onClick={() => choose('')}>
          {t('molkky.leaders.today')}
        </button>
      </div>
      <Day key={day} day={day} isToday={day === today} />
    </>
  );
}

function Day({ day, isToday }: { readonly day: string; readonly isToday: boolean }): JSX.Element {
  const { answer, problem } = useDay(day);
  const rankings = rankingsOf(answer?.careers ?? []);
  const titleOf = (kind: Ranked['kind']) => t('molkky.leaders.ranking', { kind });
  const download = (title: string, rows: readonly Row[]) =>
    downloadCsv(`Mölkky ${day} ${title}`, [
      COLUMNS.map((key) => t(key)),
      ...rows.map(([name, won, played, average]) => [name, won, played, Math.round(100 * average) / 100]),
    ]);
  return (
    <>
      <p role="status">
        {t(isToday ? 'molkky.leaders.date-today' : 'molkky.leaders.date', { date: dayInWords(day) })}
        {answer?.total === 0 && ` ${t(isToday ? 'molkky.leaders.nobody-yet' : 'molkky.leaders.nobody')}`}
      </p>
      <Caveats problem={problem} answer={answer} />
      {answer && answer.total > LIMIT && (
        <p class="problem">{t('molkky.leaders.only', { most: LIMIT, total: answer.total })}</p>
      )}
      {rankings.map(({ kind, rows }) => (
        <section key={kind} class="card stack sheet">
          <h2>{titleOf(kind)}</h2>
          <Ranking title={titleOf(kind)} rows={rows} />
          <div class="row">
            <button
              aria-label={t('molkky.leaders.download', { title: titleOf(kind) })}
              onClick={() => download(titleOf(kind), rows)}
            >
              <Icon name="download" /> {t('molkky.download-csv')}
            </button>
          </div>
        </section>
      ))}
      {answer && (
        <small>
          {t('molkky.leaders.counting')} {rankings.length > 1 && t('molkky.leaders.unlisted')}
        </small>
      )}
    </>
  );
}

/** The top of today's leaderboard, for a screen that shows a result. A key for one game may not read it. */
export function Today(): JSX.Element | null {
  const { access } = useTable();
  const today = useToday();
  return seesAll(access, 'molkky') ? <Leaders key={today} day={today} /> : null;
}

function Leaders({ day }: { readonly day: string }): JSX.Element | null {
  const rankings = rankingsOf(useDay(day).answer?.careers ?? []);
  if (rankings.length === 0) return null;
  const most = BESIDE_A_RESULT / rankings.length;
  return (
    <section class="card stack sheet">
      {rankings.map(({ kind, rows }) => (
        <div key={kind}>
          <h2>{t('molkky.leaders.ranking-today', { kind })}</h2>
          <Ranking title={t('molkky.leaders.ranking-today', { kind })} rows={rows.slice(0, most)} />
          {rows.length > most && <small>{t('molkky.leaders.more', { count: rows.length - most })}</small>}
        </div>
      ))}
    </section>
  );
}
