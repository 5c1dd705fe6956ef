import type { JSX } from 'preact';
import { t } from '../shell/say.ts';
import { Bars, countOf, shareOf, type ChartsProps, type Line } from '../statistics/charts.tsx';

const [throws, points, misses] = [countOf('throws'), countOf('points'), countOf('misses')];
const average = (line: Line) => points(line) / Math.max(1, throws(line));

export function Charts({ lines: all }: ChartsProps): JSX.Element {
  // A team's counts include its people's, so the two do not share a chart.
  const [teams, lines] = [all.filter(({ isTeam }) => isTeam), all.filter(({ isTeam }) => !isTeam)];
  return (
    <>
      {lines.length > 0 && (
        <>
          <Average title={t('molkky.chart.average')} lines={lines} />
          <Bars
            title={t('molkky.chart.misses')}
            lines={lines}
            value={misses}
            note={(line) => shareOf(misses(line), throws(line), 'throw')}
            leaders={(names) => t('molkky.chart.misses.leaders', { names })}
            none={t('molkky.chart.misses.none')}
          />
          <Bars
            title={t('molkky.chart.busts')}
            lines={lines}
            value={countOf('busts')}
            leaders={(names) => t('molkky.chart.busts.leaders', { names })}
            none={t('molkky.chart.busts.none')}
          />
          <Bars
            title={t('molkky.chart.finishes')}
            lines={lines}
            value={countOf('finishes')}
            leaders={(names) => t('molkky.chart.finishes.leaders', { names })}
            none={t('molkky.chart.finishes.none')}
          />
        </>
      )}
      {teams.length > 0 && <Average title={t('molkky.chart.team-average')} lines={teams} />}
    </>
  );
}

function Average({ title, lines }: ChartsProps & { readonly title: string }): JSX.Element {
  const note = (line: Line) => t('molkky.chart.average.note', { count: throws(line) });
  return (
    <Bars
      title={title}
      lines={lines}
      value={average}
      decimals={1}
      note={note}
      leaders={(names) => t('molkky.chart.average.leaders', { names })}
      none={t('molkky.chart.average.none')}
    />
  );
}
