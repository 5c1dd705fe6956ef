import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GameSummary, Leaderboard, PastGames } from '@tablelit/protocol';
import { runTable, type RunningTable } from '@tablelit/testing/command';
import type { Benchmark, Context, Figure } from '../benchmark.ts';
import { request } from '../shared/command.ts';
import { percentile } from '../shared/percentile.ts';
import { countGames, storeGames } from '../shared/stored-games.ts';

const GAMES = 10_000;
const STARTS = 7;
const ASKS = 20;
/** What two medians of the same start differ by. */
const START_NOISE = 1.1;

/** Each with how many its answer must hold at least. */
const QUESTIONS: readonly (readonly [label: string, path: string, least: number])[] = [
  ["The home page's games", '/games?recent=80', 80],
  ['History, first page', '/history', 50],
  ['History, last page', '/history?before=51', 50],
  ['Search for a name', '/history?words=player137', 50],
  ['Search that finds nothing', '/history?words=player+nobody', 0],
  ['Leaderboard', '/leaderboards/catan', 50],
  [
    'Leaderboard of a day with no games',
    '/leaderboards/molkky?since=2000-01-01T00:00:00Z&until=2000-01-02T00:00:00Z',
    0,
  ],
  ['People', '/people', 300],
  ['Leaderboard of one name', '/leaderboards/ludo?words=player137', 1],
];

export const history: Benchmark = {
  name: 'history',
  summary: 'history, search, leaderboards and start-up with 10,000 stored games',
  programs: [],
  async run(context) {
    const [full, empty] = [join(context.folder, 'full'), join(context.folder, 'empty')];
    const file = join(full, 'tablelit.db');
    mkdirSync(full);
    await storeGames(file, GAMES);
    const counting = await timed(() => countGames(file));

    const starts: Record<'full' | 'empty', number[]> = { full: [], empty: [] };
    while (starts.full.length < STARTS) {
      starts.empty.push(await timeStart(context, empty));
      starts.full.push(await timeStart(context, full));
    }
    const [withNone, withAll] = [percentile(starts.empty, 50), percentile(starts.full, 50)];

    const table = await serve(context, full);
    const answers: Figure[] = [];
    for (const question of QUESTIONS) answers.push(await timeQuestion(table, ...question));
    const { total } = await request<PastGames>(table, 'GET', '/history');
    if (total !== GAMES) throw new Error(`The history has ${total} games, not ${GAMES}.`);
    const everyGame = await timed(() => request(table, 'GET', '/games'));
    await table.stop('SIGKILL');

    const noSlower = { unit: 'ms', atMost: Math.round(START_NOISE * withNone) };
    return [
      ...answers,
      { label: 'All games in one list', value: everyGame, unit: 'ms' },
      { label: `Start with no games, median of ${STARTS}`, value: withNone, unit: 'ms' },
      { label: `Start with them all, median of ${STARTS}`, value: withAll, ...noSlower },
      { label: 'Start with them all, after a kill', value: await timeStart(context, full), ...noSlower },
      { label: 'Counting them all from nothing', value: counting / 1000, unit: 's' },
      { label: 'The database', value: statSync(file).size / 1e6, unit: 'MB' },
    ];
  },
};

async function timed(work: () => Promise<unknown>): Promise<number> {
  const from = performance.now();
  await work();
  return performance.now() - from;
}

async function serve(context: Context, folder: string): Promise<RunningTable> {
  const table = await runTable(['serve', '--data', folder]);
  context.defer(() => table.stop('SIGKILL'));
  return table;
}

async function timeStart(context: Context, folder: string): Promise<number> {
  const from = performance.now();
  const table = await serve(context, folder);
  await request(table, 'GET', '/settings');
  const ms = performance.now() - from;
  await table.stop();
  return ms;
}

async function timeQuestion(table: RunningTable, label: string, path: string, least: number): Promise<Figure> {
  async function ask(): Promise<void> {
    const answer = await request<PastGames | Leaderboard | GameSummary[]>(table, 'GET', path);
    const { length } = Array.isArray(answer) ? answer : 'games' in answer ? answer.games : answer.careers;
    if (length < least) throw new Error(`${path} answered with ${length}, not ${least} or more.`);
  }
  const times: number[] = [];
  while (times.length < ASKS) times.push(await timed(ask));
  return { label: `${label}, worst of ${ASKS}`, value: percentile(times, 100), unit: 'ms', atMost: 100 };
}
