/** Ludo's statistics. */
import type { JSX } from 'preact';
import { Face, FACES } from '../shell/face.tsx';
import { Bars, countOf, Feuds, Grid, shareOf, type ChartsProps, type Line } from '../statistics/charts.tsx';
import { Verdict, type Band } from '../statistics/luck.tsx';

export const LUDO_BANDS: readonly Band[] = ['one', 'two', 'three', 'four', 'five', 'six'].map((face, index) => ({
  name: `a ${face}`,
  numbers: [index + 1],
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
        title="Sixes"
        lines={lines}
        value={sixes}
        note={(line) => shareOf(sixes(line), rolls(line), 'roll')}
        leaders="rolled the most sixes"
        none="Nobody has rolled a six."
      />
      <Feuds title="Who kicked out whom" lines={lines} did="kicked out" />
      <Bars
        title="Wasted rolls"
        lines={lines}
        value={wasted}
        note={(line) => shareOf(wasted(line), rolls(line), 'roll')}
        leaders="had the most rolls that moved nothing"
        none="No roll has been wasted."
      />
      {lines.some(rolls) && <Grid title="Every roll" corner="Who rolled…" lines={lines} columns={BY_FACE} />}
    </>
  );
}
