/** What the pages, the print and the spreadsheets call a tournament's parts. */
import type { TournamentStanding } from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import { matchName, poolLetter, type ShownMatch, type Tournament } from '@tablelit/protocol';
import { say, t } from '../shell/say.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export const TIE_BREAKS: Readonly<Record<NonNullable<TournamentStanding['decidedBy']>, Key>> = {
  'mutual-wins': 'tournament.ahead.mutual-wins',
  'mutual-games': 'tournament.ahead.mutual-games',
  'mutual-points': 'tournament.ahead.mutual-points',
  games: 'tournament.ahead.games',
  points: 'tournament.ahead.points',
  lot: 'tournament.ahead.lot',
};

export function nameOf({ entrants }: Tournament, entrant: number): string {
  return entrants[entrant]?.name ?? '';
}

export function titleOf({ pools }: Tournament, match: ShownMatch): string {
  return say(matchName(match, pools.length));
}

export function poolName({ pools }: Tournament, pool: number): string {
  return pools.length > 1 ? t('tournament.pool', { pool: poolLetter(pool) }) : t('tournament.table');
}

/** Who plays on a side, or else where they will come from. */
export function sideName(tournament: Tournament, { entrants, from }: ShownMatch, side: Side): string {
  const [entrant, source] = [entrants[side], from?.[side]];
  if (entrant !== null || !source || 'entrant' in source) return nameOf(tournament, entrant ?? -1);
  if ('pool' in source) {
    const place = source.place + 1;
    return tournament.pools.length > 1
      ? t('tournament.side.in-pool', { place, pool: poolLetter(source.pool) })
      : t('tournament.side.in-table', { place });
  }
  const id = 'winnerOf' in source ? source.winnerOf : source.loserOf;
  const earlier = tournament.matches.findLast((match) => match.id === id);
  const match = earlier ? titleOf(tournament, earlier) : id;
  return 'winnerOf' in source ? t('tournament.side.winner', { match }) : t('tournament.side.loser', { match });
}

export function pairingOf(tournament: Tournament, match: ShownMatch): Readonly<Record<'first' | 'second', string>> {
  return { first: sideName(tournament, match, 0), second: sideName(tournament, match, 1) };
}

export function hasGames({ walkover }: Tournament): boolean {
  return walkover.games > 1;
}

export function hasPoints({ walkover, pools }: Tournament): boolean {
  return walkover.points > 0 || pools.some((table) => table.some(({ points }) => points !== 0));
}

/** Like "50", or in a match of several games "2 (131)". While it is played, the points are those of the game under way. */
export function scoreOf(tournament: Tournament, { live: scores, result }: ShownMatch, side: Side): string {
  const live = result ? undefined : scores?.[side];
  const score = result?.scores[side] ?? live;
  if (!score) return '';
  if (!hasPoints(tournament) && !live) return String(score.games);
  const points = live?.now ?? score.points;
  return hasGames(tournament) ? `${score.games} (${points})` : String(points);
}

/** What is out of the ordinary about a match. */
export function remarkOn({ result, isReplay, standsAsPlayed, state, game }: ShownMatch): string {
  const remarks = [
    result?.by === 'walkover' && t('tournament.remark.walkover'),
    result?.by === 'paper' && t('tournament.remark.paper'),
    result?.winner === null && result.by !== 'walkover' && t('tournament.remark.draw'),
    isReplay && t('tournament.remark.replay'),
    state === 'waiting' && game !== undefined && !isReplay && t('tournament.remark.unfinished'),
    standsAsPlayed && t('tournament.remark.stands'),
  ];
  return remarks.filter(Boolean).join(' · ');
}

/** With the number of each place. Those who share one leave the next numbers out, as in sport. */
export function placesOf({ ranking }: Tournament): readonly (readonly [number, readonly number[]])[] {
  return (ranking ?? []).map((entrants, index, all) => [all.slice(0, index).flat().length + 1, entrants]);
}
