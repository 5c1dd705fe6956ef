/** Ludo's statistics. */
import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { Face, FACES } from '../shell/face.tsx';
import { t } from '../shell/say.ts';
import { Bars, countOf, Feuds, Grid, shareOf, type ChartsProps, type Line } from '../statistics/charts.tsx';
import { Verdict, type Band } from '../statistics/luck.tsx';

export const LUDO_BANDS: readonly Band[] = FACES.map((face) => ({
  name: phrase('ludo.chart.face', { face }),
  numbers: [face],
  chance: 1 / 6,
}));

const [rolls, sixes, wasted] = [countOf('rolls'), countOf('sixes'), countOf('wastedRolls')];

const BY_FACE = FACES.map((face) => ({
  head: (
    <>
      <Face value={face} />
      <span class="unseen">{face}</span>
    </>
  ),
  value: ({ dice }: Line) => dice[face] ?? 0,
}));

export function Charts({ lines }: ChartsProps): JSX.Element {
  return (
    <>
      <Verdict lines={lines} bands={LUDO_BANDS} />
      <Bars
        title={t('ludo.chart.sixes')}
        lines={lines}
        value={sixes}
        note={(line) => shareOf(sixes(line), rolls(line), 'roll')}
        leaders={(names) => t('ludo.chart.sixes.most', { names })}
        none={t('ludo.chart.sixes.none')}
      />
      <Feuds title={t('ludo.chart.feuds')} lines={lines} did="kicked out" />
      <Bars
        title={t('ludo.chart.wasted')}
        lines={lines}
        value={wasted}
        note={(line) => shareOf(wasted(line), rolls(line), 'roll')}
        leaders={(names) => t('ludo.chart.wasted.most', { names })}
        none={t('ludo.chart.wasted.none')}
      />
      {lines.some(rolls) && (
        <Grid title={t('ludo.chart.rolls')} corner={t('ludo.chart.rolls.corner')} lines={lines} columns={BY_FACE} />
      )}
    </>
  );
}
