/** Charts of tallies. Each is a table with its numbers written out, so a screen reader loses nothing with the bars. */
import type { Counts, Tally } from '@tablelit/core';
import type { Career, Player } from '@tablelit/protocol';
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { rich, say, t } from '../shell/say.ts';
import { botName, colorOf, formatNumber, playerName } from '../shell/words.ts';
import './statistics.css';

/** Someone's numbers, of one game or of all, ready for a chart. */
export interface Line {
  readonly key: string;
  readonly name: string;
  readonly color?: string | undefined;
  /** Its people have lines of their own. */
  readonly isTeam: boolean;
  readonly counts: Counts;
  readonly dice: Counts;
  /** By the other's key. */
  readonly against: Counts;
}

export interface ChartsProps {
  readonly lines: readonly Line[];
  /** For one game: what its `statistics` gave, and who plays it. */
  readonly statistics?: { readonly value: unknown; readonly players: readonly Player[] };
}

export function linesOfGame(tallies: readonly Tally[], players: readonly Player[]): readonly Line[] {
  // Two of a match's people may have one name, in one team or in two.
  const members = tallies.filter(({ member }) => member !== undefined);
  function nameOf(tally: Tally): string {
    const { seat, member } = tally;
    if (member === undefined) return playerName(players, seat);
    const namesakes = members.filter((other) => other.member === member);
    const mates = namesakes.filter((other) => other.seat === seat);
    const name = mates.indexOf(tally) > 0 ? `${member} (${mates.indexOf(tally) + 1})` : member;
    const isShared =
      namesakes.length > mates.length || players.some((other) => other.name === member && !other.members);
    return isShared ? t('stats.member-of', { name, team: playerName(players, seat) }) : name;
  }
  const names = tallies.map(nameOf);
  return tallies.map(({ seat, member, counts, dice = {}, against = {} }, index) => ({
    key: member === undefined ? `${seat}` : `${seat} ${index}`,
    name: names[index] ?? '',
    color: colorOf(players, seat),
    isTeam: member === undefined && tallies.some((other) => other.seat === seat && other.member !== undefined),
    counts,
    dice,
    against,
  }));
}

export function lineOfCareer({ key, kind, name, labelText = name, counts, dice, against }: Career): Line {
  const shown = kind === 'bot' ? t('stats.bot', { level: botName(name) }) : say(labelText);
  return { key, name: shown, isTeam: kind === 'team', counts, dice, against };
}

export function countOf(name: string): (line: Line) => number {
  return ({ counts }) => counts[name] ?? 0;
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function figure(value: number, decimals = 0): string {
  return formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Like "12% of 250 rolls". */
export function shareOf(part: number, whole: number, thing: 'roll' | 'throw'): string {
  return t(thing === 'roll' ? 'stats.share-of-rolls' : 'stats.share-of-throws', {
    share: part / Math.max(1, whole),
    whole,
  });
}

interface CardProps {
  readonly title: string;
  readonly finding?: ComponentChildren;
}

type ChartProps = CardProps & Pick<ChartsProps, 'lines'>;

function Who({ line: { name, color } }: { readonly line: Line }): JSX.Element {
  return (
    <span class="who">
      {color && <Dot color={color} />} <bdi>{name}</bdi>
    </span>
  );
}

export function Chart({ title, finding, children }: RenderableProps<CardProps>): JSX.Element {
  return (
    <section class="card stack chart">
      <h2>{title}</h2>
      {finding && <p>{finding}</p>}
      {children}
    </section>
  );
}

interface BarsProps extends ChartProps {
  readonly value: (line: Line) => number;
  readonly decimals?: number;
  readonly note?: (line: Line) => string;
  /** The whole sentence about those who lead, like `(names) => t('…', { names })`. */
  readonly leaders: (names: readonly string[]) => string;
  /** For when everyone has none. */
  readonly none: string;
}

/** Highest first. */
export function Bars({ title, lines, value, decimals, note, leaders, none }: BarsProps): JSX.Element {
  const most = Math.max(0, ...lines.map(value));
  const names = lines.filter((line) => value(line) === most).map(({ name }) => name);
  const finding = names.length < lines.length ? leaders(names) : lines.length > 1 ? t('stats.level') : '';
  return (
    <Chart title={title} finding={most === 0 ? none : finding}>
      {most > 0 && (
        <table class="bars" aria-label={title}>
          {lines
            .toSorted((a, b) => value(b) - value(a))
            .map((line) => (
              <tr key={line.key}>
                <th scope="row">
                  <Who line={line} />
                </th>
                <td>
                  <span class="bar" style={{ '--share': value(line) / most, '--color': line.color }}>
                    {figure(value(line), decimals)}
                  </span>
                  {note && <small>{note(line)}</small>}
                </td>
              </tr>
            ))}
        </table>
      )}
    </Chart>
  );
}

interface GridProps extends ChartProps {
  /** What the first column holds. */
  readonly corner: string;
  readonly columns: readonly { readonly head: ComponentChildren; readonly value: (line: Line) => number }[];
}

/** The higher a number, the warmer its cell. */
export function Grid({ title, finding, corner, lines, columns }: GridProps): JSX.Element {
  const most = Math.max(0, ...lines.flatMap((line) => columns.map(({ value }) => value(line))));
  return (
    <Chart title={title} finding={finding}>
      {most > 0 && (
        <div class="sideways" role="group" aria-label={title} tabIndex={0}>
          <table class="grid">
            <tr>
              <th scope="col">{corner}</th>
              {columns.map(({ head }, index) => (
                <th key={index} scope="col">
                  {head}
                </th>
              ))}
            </tr>
            {lines.map((line) => (
              <tr key={line.key}>
                <th scope="row">
                  <Who line={line} />
                </th>
                {columns.map(({ value }, index) => (
                  <td key={index} style={{ '--share': value(line) / most }}>
                    {figure(value(line))}
                  </td>
                ))}
              </tr>
            ))}
          </table>
        </div>
      )}
    </Chart>
  );
}

const FEUDS = {
  'kicked out': ['stats.feud.kicked', 'stats.feud.kicked.none', 'stats.feud.kicked.corner'],
  robbed: ['stats.feud.robbed', 'stats.feud.robbed.none', 'stats.feud.robbed.corner'],
  'struck at': ['stats.feud.struck', 'stats.feud.struck.none', 'stats.feud.struck.corner'],
} as const;

/** Who struck at whom. `did` is never shown: it picks the sentences. */
export function Feuds({ title, lines, did }: ChartProps & { readonly did: keyof typeof FEUDS }): JSX.Element {
  const [most, none, corner] = FEUDS[did];
  const feuds = lines.flatMap((one) => lines.map((other) => ({ one, other, times: one.against[other.key] ?? 0 })));
  const [worst] = feuds.sort((a, b) => b.times - a.times);
  const finding = worst?.times
    ? rich(
        most,
        { bdi: (name) => <bdi>{name}</bdi> },
        { one: worst.one.name, other: worst.other.name, times: worst.times },
      )
    : t(none);
  const columns = lines.map((other) => ({
    head: <bdi>{other.name}</bdi>,
    value: ({ against }: Line) => against[other.key] ?? 0,
  }));
  return <Grid title={title} finding={finding} corner={t(corner)} lines={lines} columns={columns} />;
}
