/** A series of games between bots, at a terminal: its progress bar, Ctrl-C and report. */
import { arrange, MOST_ACTIONS, runSeries, type Report, type Request, type Share } from '@tablelit/arena';
import type { Game } from '@tablelit/core';
import { readGames, type TableFlags } from '@tablelit/files';
import { importBot } from '@tablelit/files/modules';
import { createBar, INTERRUPTED, reserveStdout } from './terminal.ts';

export type SimulateFlags = Omit<Request, 'game'> & TableFlags & { readonly json?: boolean };

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const print = reserveStdout(flags);
  const report = await playWithBar(id, flags);
  print(flags.json ? JSON.stringify(report, null, 2) : describeReport(report));
  if (report.played < report.asked) process.exitCode = INTERRUPTED;
}

async function playWithBar(id: string, flags: SimulateFlags): Promise<Report> {
  const modules = await readGames(flags);
  const games = Object.fromEntries(modules.map(({ game }) => [game.id, game]));
  const game = modules.find((module) => module.game.id === id)?.game;
  if (game) games[id] = { ...game, bots: await loadBots(game, flags.bots) };
  const contest = arrange({ ...flags, game: id }, games);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const bar = createBar({ format: '{bar} {value} of {total} games, {eta_formatted} left', etaBuffer: 200 });
  bar.start(contest.games, 0);
  return runSeries(contest, { signal: stop.signal, onGame: (played) => bar.update(played) }).finally(() => bar.stop());
}

/** A name with a dot or a slash is a file, unless the game has a bot of that name. */
async function loadBots(game: Game, names: readonly string[] = []): Promise<Game['bots']> {
  const bots = { ...game.bots };
  for (const name of names) if (/[./\\]/.test(name)) bots[name] ??= await importBot(name);
  return bots;
}

const HEADINGS = { wins: 'Wins', shared: 'Shared' };

export function describeReport({ game, seed, fixedSeats, asked, played, unfinished, standings }: Report): string {
  const hasShared = standings.some(({ shared }) => shared.count > 0);
  const isAlone = standings.length === 1;
  const hasWins = !isAlone && (!hasShared || standings.some(({ wins }) => wins.count > 0));
  const kinds = [...(hasWins ? (['wins'] as const) : []), ...(hasShared ? (['shared'] as const) : [])];
  const rows = [
    ['Bot', ...kinds.flatMap((kind) => [HEADINGS[kind], 'Rate', '95% interval']), 'Mean', 'Slowest'],
    ...standings.map((standing) => [
      standing.bot,
      ...kinds.flatMap((kind) => cellsOf(standing[kind])),
      `${standing.meanMs.toFixed(3)} ms`,
      `${standing.slowestMs.toFixed(1)} ms`,
    ]),
  ];
  const count = played < asked ? `Stopped after ${played} of ${asked}` : played;
  return [
    `${count} ${asked === 1 ? 'game' : 'games'} of ${game}, from seed ${seed}.`,
    '',
    ...align(rows),
    '',
    'Mean and Slowest are the time of one decision.',
    ...(isAlone ? ['A bot that plays alone has nobody to beat, so it has no wins.'] : []),
    ...(hasShared ? ['A first place shared with others, in a tie or a team, is counted apart from the wins.'] : []),
    ...(hasShared && !fixedSeats ? ['The bots changed seats, and so partners. --fixed-seats keeps them.'] : []),
    ...(unfinished > 0 ? [`${unfinished} had not ended after ${MOST_ACTIONS} actions, and nobody won them.`] : []),
  ].join('\n');
}

function cellsOf({ count, rate, interval: [low, high] }: Share): readonly string[] {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  return [String(count), percent(rate), `${percent(low)} to ${percent(high)}`];
}

function align(rows: readonly (readonly string[])[]): readonly string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)))).join('   '),
  );
}
