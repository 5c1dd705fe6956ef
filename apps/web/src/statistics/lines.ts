import type { Counts, Tally } from '@tablelit/core';
import { playerName, type Career, type Player } from '@tablelit/protocol';
import { capitalised, colorOf } from '../shell/words.ts';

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
  return tallies.map(({ seat, member, counts, dice = {}, against = {} }) => ({
    key: member === undefined ? `${seat}` : `${seat} ${member}`,
    name: member ?? playerName(players, seat),
    color: colorOf(players, seat),
    isTeam: member === undefined && tallies.some((other) => other.seat === seat && other.member !== undefined),
    counts,
    dice,
    against,
  }));
}

export function lineOfCareer({ key, kind, name, counts, dice, against }: Career): Line {
  return {
    key,
    name: kind === 'bot' ? `${capitalised(name)} bot` : name,
    isTeam: kind === 'team',
    counts,
    dice,
    against,
  };
}

export function countOf(name: string): (line: Line) => number {
  return ({ counts }) => counts[name] ?? 0;
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en-GB', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Like "12% of 250 rolls". */
export function shareOf(part: number, whole: number, thing: string): string {
  if (whole === 0) return `no ${thing}s yet`;
  return `${figure((100 * part) / whole)}% of ${figure(whole)} ${thing}${whole === 1 ? '' : 's'}`;
}
