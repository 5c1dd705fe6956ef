/** Catan's statistics. */
import { catanResources } from '@tablelit/core';
import type { JSX } from 'preact';
import { Table } from '../shell/table.tsx';
import {
  Bars,
  Chart,
  countOf,
  Feuds,
  figure,
  Grid,
  total,
  type ChartsProps,
  type Line,
} from '../statistics/charts.tsx';
import { allDice, Verdict, type Band } from '../statistics/luck.tsx';

function chanceOf(total: number): number {
  return (6 - Math.abs(total - 7)) / 36;
}

function band(name: string, ...numbers: number[]): Band {
  return { name, numbers, chance: numbers.reduce((sum, total) => sum + chanceOf(total), 0) };
}

/** Judging a 2 or a 12 by itself would take 180 rolls, which is more than a game has. */
export const CATAN_BANDS: readonly Band[] = [
  band('2, 3 or 4', 2, 3, 4),
  band('5 or 6', 5, 6),
  band('a 7', 7),
  band('8 or 9', 8, 9),
  band('10, 11 or 12', 10, 11, 12),
];

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const [income, stole] = [countOf('income'), countOf('stole')];
const [blocked, robbed, discarded] = [countOf('blocked'), countOf('robbed'), countOf('discarded')];
const lost = (line: Line) => blocked(line) + robbed(line) + discarded(line);
const howLost = (line: Line) =>
  `${figure(blocked(line))} blocked, ${figure(robbed(line))} stolen, ${figure(discarded(line))} discarded`;

export function Charts({ lines }: ChartsProps): JSX.Element {
  const columns = catanResources.map((resource) => ({ head: resource, value: countOf(resource) }));
  return (
    <>
      <Verdict lines={lines} bands={CATAN_BANDS} />
      <Rolls lines={lines} />
      <Bars
        title="Income"
        lines={lines}
        value={income}
        leaders="got the most cards from the dice"
        none="The dice have paid nobody."
      />
      {lines.some(income) && <Grid title="Income by resource" corner="Who got…" lines={lines} columns={columns} />}
      <Bars
        title="Lost to the robber"
        lines={lines}
        value={lost}
        note={howLost}
        leaders="lost the most cards"
        none="The robber has cost nobody a card. With real cards, thefts and discards are not counted."
      />
      <Bars
        title="Won with the robber"
        lines={lines}
        value={stole}
        leaders="stole the most cards"
        none="Nobody has stolen a card. With real cards, thefts are not counted."
      />
      {lines.some(stole) && <Feuds title="Who robbed whom" lines={lines} did="robbed" />}
    </>
  );
}

function Rolls({ lines }: ChartsProps): JSX.Element {
  const title = 'Rolls against expectation';
  const dice = allDice(lines);
  const rolls = total(Object.values(dice));
  if (rolls === 0) return <Chart title={title}>Nobody has rolled.</Chart>;
  const pillars = TOTALS.map((number) => ({ number, seen: dice[number] ?? 0, expected: rolls * chanceOf(number) }));
  const rows = pillars.map(({ number, seen, expected }) => [number, figure(seen), figure(expected, 1)]);
  const most = Math.max(...pillars.flatMap(({ seen, expected }) => [seen, expected]));
  return (
    <Chart
      title={title}
      finding={`The bars are what came up in ${figure(rolls)} ${rolls === 1 ? 'roll' : 'rolls'}, and the lines what fair dice average.`}
    >
      <div class="rolls" aria-hidden="true">
        {pillars.map(({ number, seen, expected }) => (
          <div key={number}>
            <span class="pillar" style={{ '--share': seen / most, '--expected': expected / most }} />
            {number}
          </div>
        ))}
      </div>
      <details>
        <summary>The rolls as a table</summary>
        <Table class="ranking" label={title} heads={['Number', 'Rolled', 'Expected']} rows={rows} />
      </details>
    </Chart>
  );
}
