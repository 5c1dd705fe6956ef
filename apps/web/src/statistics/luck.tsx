/** Whether anyone's dice were unusual, by Pearson's chi-square test, and the verdict in words. */
import type { Counts, Text } from '@tablelit/core';
import type { JSX } from 'preact';
import { rich, t } from '../shell/say.ts';
import { total, type ChartsProps, type Line } from './charts.tsx';

/** Numbers that are judged as one, so that rare ones need no great many rolls. */
export interface Band {
  /** What a roll in it showed, like "a six". */
  readonly name: Text;
  readonly numbers: readonly number[];
  readonly chance: number;
}

export interface Luck {
  readonly rolls: number;
  readonly verdict: 'too-few' | 'ordinary' | 'unusual';
  /** The chance, at most, that fair dice stray this far for any of those who were judged. */
  readonly chance: number;
  /** The band that strayed furthest. */
  readonly oddest: { readonly name: Text; readonly seen: number; readonly expected: number };
}

/** How often a table of fair dice may be told that some were unusual. */
const FALSE_ALARMS = 0.05;
/** With fewer expected in a band, chi-square is no good guide. */
const LEAST_EXPECTED = 5;

export function leastRolls(bands: readonly Band[]): number {
  return Math.round(LEAST_EXPECTED / Math.min(...bands.map(({ chance }) => chance)));
}

/** The more who are judged, the likelier one looks odd by chance, so each chance is multiplied by their number. */
export function judge(rollers: readonly Counts[], bands: readonly Band[]): readonly Luck[] {
  const hasEnough = (dice: Counts) => total(Object.values(dice)) >= leastRolls(bands);
  const judged = rollers.filter(hasEnough).length;
  return rollers.map((dice) => {
    const rolls = total(Object.values(dice));
    const strays = bands.map(({ name, numbers, chance }) => {
      const [seen, expected] = [total(numbers.map((number) => dice[number] ?? 0)), rolls * chance];
      return { name, seen, expected, stray: (seen - expected) ** 2 / expected };
    });
    const oddest = strays.reduce((most, band) => (band.stray > most.stray ? band : most));
    if (!hasEnough(dice)) return { rolls, verdict: 'too-few', chance: 1, oddest };
    const chance = Math.min(1, judged * chiSquareTail(total(strays.map(({ stray }) => stray)), bands.length - 1));
    return { rolls, verdict: chance < FALSE_ALARMS ? 'unusual' : 'ordinary', chance, oddest };
  });
}

/** One less the series of the lower incomplete gamma function, which is ample for a chance that is read in words. */
export function chiSquareTail(value: number, freedom: number): number {
  const [a, x] = [freedom / 2, value / 2];
  if (x > 500) return 0;
  let gamma = freedom % 2 === 0 ? 1 : Math.sqrt(Math.PI);
  for (let factor = a; factor > 0; factor--) gamma *= factor;
  let below = 0;
  for (let n = 1, term = (x ** a * Math.exp(-x)) / gamma; term > below * 1e-16; n++) {
    below += term;
    term *= x / (a + n);
  }
  return Math.max(0, 1 - below);
}

export function allDice(lines: readonly Line[]): Counts {
  const sums: Record<string, number> = {};
  for (const [number, count] of lines.flatMap(({ dice }) => Object.entries(dice))) {
    sums[number] = (sums[number] ?? 0) + count;
  }
  return sums;
}

/** In plain words, whether anyone's dice were unusual. */
export function Verdict({ lines, bands }: ChartsProps & { readonly bands: readonly Band[] }): JSX.Element {
  // A crooked die that everyone shares shows soonest in all the rolls together.
  const rollers = lines.length > 1 ? [...lines.map(({ dice }) => dice), allDice(lines)] : [allDice(lines)];
  const lucks = judge(rollers, bands).map((luck, index) => ({ ...luck, name: lines[index]?.name }));
  const unusual = lucks.filter(({ verdict }) => verdict === 'unusual');
  const unjudged = lucks.flatMap(({ verdict, name }) => (verdict === 'too-few' ? (name ?? []) : []));
  const isTooSoon = lucks.every(({ verdict }) => verdict === 'too-few');
  const isOnlyTogether = unjudged.length === lines.length;
  const least = leastRolls(bands);
  return (
    <section class="card stack verdict">
      <h2>{t('stats.luck.title')}</h2>
      {isTooSoon && <p class="finding">{t('stats.luck.too-few')}</p>}
      {!isTooSoon && unusual.length === 0 && (
        <>
          <p class="finding">{t(isOnlyTogether ? 'stats.luck.ordinary.together' : 'stats.luck.ordinary')}</p>
          <p>{t('stats.luck.often')}</p>
        </>
      )}
      {unusual.map((luck, index) => (
        <div key={index}>
          <p class="finding">
            {luck.name === undefined
              ? t('stats.luck.unusual.together')
              : rich('stats.luck.unusual', { bdi: (name) => <bdi>{name}</bdi> }, { name: luck.name })}
          </p>
          <p>{evidence(luck)}</p>
        </div>
      ))}
      {unusual.length > 0 && <p class="soft">{t('stats.luck.no-proof')}</p>}
      {unjudged.length > 0 && (
        <p class="soft">
          {isOnlyTogether ? t('stats.luck.least', { least }) : t('stats.luck.least.names', { least, names: unjudged })}
        </p>
      )}
    </section>
  );
}

function evidence({ rolls, chance, oddest: { name, seen, expected } }: Luck): string {
  // The odds are good to one digit at best.
  const odds =
    chance < 1e-6 ? t('stats.luck.odds.tiny') : t('stats.luck.odds', { times: Number((1 / chance).toPrecision(1)) });
  return `${t('stats.luck.seen', { rolls, seen, band: name, expected: Math.round(expected) })} ${odds}`;
}
