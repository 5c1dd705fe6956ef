/** Catan's statistics. */
import { catanWords } from '@tablelit/controls';
import { catanResources } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { say, t } from '../shell/say.ts';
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

function band(...numbers: [number, ...number[]]): Band {
  const name = phrase('catan.chart.band', { lowest: numbers[0] });
  return { name, numbers, chance: numbers.reduce((sum, total) => sum + chanceOf(total), 0) };
}

/** Judging a 2 or a 12 by itself would take 180 rolls, which is more than a game has. */
export const CATAN_BANDS: readonly Band[] = [band(2, 3, 4), band(5, 6), band(7), band(8, 9), band(10, 11, 12)];

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const [income, stole] = [countOf('income'), countOf('stole')];
const [blocked, robbed, discarded] = [countOf('blocked'), countOf('robbed'), countOf('discarded')];
const lost = (line: Line) => blocked(line) + robbed(line) + discarded(line);
const howLost = (line: Line) =>
  t('catan.chart.lost.how', { blocked: blocked(line), robbed: robbed(line), discarded: discarded(line) });

export function Charts({ lines }: ChartsProps): JSX.Element {
  const columns = catanResources.map((resource) => ({
    head: say(catanWords.resourceName(resource)),
    value: countOf(resource),
  }));
  return (
    <>
      <Verdict lines={lines} bands={CATAN_BANDS} />
      <Rolls lines={lines} />
      <Bars
        title={t('catan.chart.income')}
        lines={lines}
        value={income}
        leaders={(names) => t('catan.chart.income.leaders', { names })}
        none={t('catan.chart.income.none')}
      />
      {lines.some(income) && (
        <Grid
          title={t('catan.chart.resources')}
          corner={t('catan.chart.resources.corner')}
          lines={lines}
          columns={columns}
        />
      )}
      <Bars
        title={t('catan.chart.lost')}
        lines={lines}
        value={lost}
        note={howLost}
        leaders={(names) => t('catan.chart.lost.leaders', { names })}
        none={t('catan.chart.lost.none')}
      />
      <Bars
        title={t('catan.chart.stole')}
        lines={lines}
        value={stole}
        leaders={(names) => t('catan.chart.stole.leaders', { names })}
        none={t('catan.chart.stole.none')}
      />
      {lines.some(stole) && <Feuds title={t('catan.chart.feuds')} lines={lines} did="robbed" />}
    </>
  );
}

function Rolls({ lines }: ChartsProps): JSX.Element {
  const title = t('catan.chart.rolls');
  const dice = allDice(lines);
  const rolls = total(Object.values(dice));
  if (rolls === 0) return <Chart title={title}>{t('catan.chart.rolls.none')}</Chart>;
  const pillars = TOTALS.map((number) => ({ number, seen: dice[number] ?? 0, expected: rolls * chanceOf(number) }));
  const rows = pillars.map(({ number, seen, expected }) => [number, figure(seen), figure(expected, 1)]);
  const most = Math.max(...pillars.flatMap(({ seen, expected }) => [seen, expected]));
  return (
    <Chart title={title} finding={t('catan.chart.rolls.finding', { rolls })}>
      <div class="rolls" aria-hidden="true">
        {pillars.map(({ number, seen, expected }) => (
          <div key={number}>
            <span class="pillar" style={{ '--share': seen / most, '--expected': expected / most }} />
            {number}
          </div>
        ))}
      </div>
      <details>
        <summary>{t('catan.chart.rolls.table')}</summary>
        <Table
          class="ranking"
          label={title}
          heads={[t('catan.chart.rolls.number'), t('catan.chart.rolls.rolled'), t('catan.chart.rolls.expected')]}
          rows={rows}
        />
      </details>
    </Chart>
  );
}
