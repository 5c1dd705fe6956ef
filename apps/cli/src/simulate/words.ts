/** A report as a table for people. */
import { MOST_ACTIONS, type Report, type Share } from '@tablelit/arena';

export function describeReport({ game, seed, fixedSeats, asked, played, unfinished, standings }: Report): string {
  const hasShared = standings.some(({ shared }) => shared.count > 0);
  const hasWins = !hasShared || standings.some(({ wins }) => wins.count > 0);
  const rows = [
    [
      'Bot',
      ...(hasWins ? ['Wins', 'Rate', '95% interval'] : []),
      ...(hasShared ? ['Shared', 'Rate', '95% interval'] : []),
      'Mean',
      'Slowest',
    ],
    ...standings.map(({ bot, wins, shared, meanMs, slowestMs }) => [
      bot,
      ...(hasWins ? cellsOf(wins) : []),
      ...(hasShared ? cellsOf(shared) : []),
      `${meanMs.toFixed(3)} ms`,
      `${slowestMs.toFixed(1)} ms`,
    ]),
  ];
  const count = played < asked ? `Stopped after ${played} of ${asked}` : played;
  return [
    `${count} ${asked === 1 ? 'game' : 'games'} of ${game}, from seed ${seed}.`,
    '',
    ...align(rows),
    '',
    'Mean and Slowest are the time of one decision.',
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
