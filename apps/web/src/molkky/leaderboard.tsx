/** A day's leaderboard. The table counts it, as it does the statistics. */
import { seesAll } from '@tablelit/protocol';
import type { Career } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { downloadCsv } from '../shell/download.ts';
import { Icon } from '../shell/icon.tsx';
import { useKept } from '../shell/route.ts';
import { Table } from '../shell/table.tsx';
import { figure, lineOfCareer } from '../statistics/charts.tsx';
import { Caveats, useAnswer } from '../statistics/queries.tsx';
import { useTable } from '../table/connection.ts';
import { addDays, dayInWords, periodOf, useToday } from './days.ts';

const COLUMNS = ['Name', 'Won', 'Played', 'Average'];
/** The most that the table gives. */
const LIMIT = 500;
const BESIDE_A_RESULT = 8;
/** A date field reports a year while it is still being typed. */
const EARLIEST = '1970-01-01';

type Row = readonly [name: string, won: number, played: number, average: number];

/** By matches won, and then by the average throw. A team's throws are also its people's, so the two are ranked apart. */
function rankingsOf(careers: readonly Career[]): readonly { readonly title: string; readonly rows: readonly Row[] }[] {
  const rank = (some: readonly Career[]) =>
    some
      .map((career): Row => {
        const { points = 0, throws = 0 } = career.counts;
        return [lineOfCareer(career).name, career.won, career.finished, points / Math.max(1, throws)];
      })
      .sort((a, b) => b[1] - a[1] || b[3] - a[3]);
  const [teams, rest] = [true, false].map((isTeam) => rank(careers.filter(({ kind }) => (kind === 'team') === isTeam)));
  // A side that never listed its players may be one person or a team, so alone they get a title that fits both.
  const all = [
    { title: 'Teams', rows: teams ?? [] },
    { title: teams?.length ? 'Players' : 'Standings', rows: rest ?? [] },
  ];
  return all.filter(({ rows }) => rows.length > 0);
}

function useDay(day: string) {
  return useAnswer('GET /leaderboards/:game', { game: 'molkky', query: { ...periodOf(day), limit: LIMIT } });
}

function Ranking({ title, rows }: { readonly title: string; readonly rows: readonly Row[] }): JSX.Element {
  const cells = rows.map(([name, won, played, average]) => [<bdi>{name}</bdi>, won, played, average.toFixed(1)]);
  return <Table label={title} heads={COLUMNS} rows={cells} />;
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
        <button class="round" aria-label="The day before" data-repeats onClick={() => open(addDays(day, -1))}>
          ‹
        </button>
        <input
          type="date"
          aria-label="Day"
          min={EARLIEST}
          max="9998-12-31"
          value={day}
          onChange={(event) => open(event.currentTarget.value)}
        />
        <button
          class="round"
          aria-label="The day after"
          data-repeats
          aria-disabled={day >= today}
          onClick={() => day < today && open(addDays(day, 1))}
        >
          ›
        </button>
        <button aria-disabled={day === today} onClick={() => choose('')}>
          Today
        </button>
      </div>
      <Day key={day} day={day} isToday={day === today} />
    </>
  );
}

function Day({ day, isToday }: { readonly day: string; readonly isToday: boolean }): JSX.Element {
  const { answer, problem } = useDay(day);
  const rankings = rankingsOf(answer?.careers ?? []);
  const download = (title: string, rows: readonly Row[]) =>
    downloadCsv(`Mölkky ${day} ${title}`, [
      COLUMNS,
      ...rows.map(([name, won, played, average]) => [name, won, played, Math.round(100 * average) / 100]),
    ]);
  return (
    <>
      <p role="status">
        {isToday && 'Today, '}
        {dayInWords(day)}.{answer?.total === 0 && ` Nobody with a name ${isToday ? 'has played yet' : 'played'}.`}
      </p>
      <Caveats problem={problem} answer={answer} />
      {answer && answer.total > LIMIT && (
        <p class="problem">{`Only the ${LIMIT} with the most wins are shown, of ${figure(answer.total)}.`}</p>
      )}
      {rankings.map(({ title, rows }) => (
        <section key={title} class="card stack sheet">
          <h2>{title}</h2>
          <Ranking title={title} rows={rows} />
          <div class="row">
            <button aria-label={`Download as CSV: ${title}`} onClick={() => download(title, rows)}>
              <Icon name="download" /> Download as CSV
            </button>
          </div>
        </section>
      ))}
      {answer && (
        <small>
          A match counts on the day that it ends. A team with no name, like “Team 1”, counts for nobody, though its
          listed players do.{' '}
          {rankings.length > 1 && 'A team that has never listed its players is ranked among the players.'}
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
      {rankings.map(({ title, rows }) => (
        <div key={title}>
          <h2>{title} today</h2>
          <Ranking title={`${title} today`} rows={rows.slice(0, most)} />
          {rows.length > most && <small>And {rows.length - most} more.</small>}
        </div>
      ))}
    </section>
  );
}
