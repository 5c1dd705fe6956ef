/** The statistics of one game, or of several summed by seat. */
import type { LudoSeatStatistics, LudoStatistics } from '@tablelit/core/ludo';
import type { Key } from '@tablelit/messages';
import type { Player } from '@tablelit/protocol';
import { Dot, formatNumber, playerName, t, Table } from '@tablelit/web/parts';
import type { JSX } from 'preact';

interface Props {
  readonly games: readonly LudoStatistics[];
  readonly players: readonly Player[];
}

type Count = (seat: LudoSeatStatistics) => number;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

const COLUMNS: readonly (readonly [Key, Count])[] = [
  ['chip.count.rolls', ({ rolls }) => sum(rolls)],
  ['chip.count.sixes', ({ rolls }) => rolls[5] ?? 0],
  ['chip.count.pips', ({ pips }) => pips],
  ['chip.count.empty', ({ emptyRolls }) => sum(emptyRolls)],
];

export function Counts({ games, players }: Props): JSX.Element {
  const lines = games.flatMap((game) => game.players);
  const totalOf = (seat: number, count: Count) => sum(lines.filter((line) => line.seat === seat).map(count));
  const nameOf = (seat: number) => playerName(players, seat);
  const seated = players.filter(({ seat }) => lines.some((line) => line.seat === seat));
  const rowsOf = (cellsOf: (seat: number) => readonly (number | string)[]) =>
    seated.map(({ seat, color }) => [
      <>
        <Dot color={color} /> <bdi>{nameOf(seat)}</bdi>
      </>,
      ...cellsOf(seat),
    ]);
  const countsOf = (seat: number) => COLUMNS.map(([, count]) => formatNumber(totalOf(seat, count)));
  const kicksOf = (seat: number) =>
    seated.map(({ seat: victim }) => (victim === seat ? '–' : totalOf(seat, ({ captures }) => captures[victim] ?? 0)));
  const victims = seated.map(({ seat, color }) => (
    <>
      <Dot color={color} />
      <span class="unseen">{nameOf(seat)}</span>
    </>
  ));
  return (
    <div class="stack">
      <Table heads={[t('chip.count.who'), ...COLUMNS.map(([head]) => t(head))]} rows={rowsOf(countsOf)} />
      {lines.some(({ losses }) => losses > 0) ? (
        <Table heads={[t('chip.count.kicks'), ...victims]} rows={rowsOf(kicksOf)} />
      ) : (
        <p class="soft">{t('chip.count.no-kicks')}</p>
      )}
    </div>
  );
}
