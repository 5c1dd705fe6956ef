/** What the pages, the print and the spreadsheets call a tournament's parts. */
import type { TournamentStanding } from '@tablelit/core';
import { matchName, poolLetter, type ShownMatch, type Tournament } from '@tablelit/protocol';
import { say } from '../shell/say.ts';
import { ordinal } from '../shell/words.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export const TIE_BREAKS: Readonly<Record<NonNullable<TournamentStanding['decidedBy']>, string>> = {
  'mutual-wins': 'Ahead on wins among those tied',
  'mutual-games': 'Ahead on games among those tied',
  'mutual-points': 'Ahead on points among those tied',
  games: 'Ahead on games in all matches',
  points: 'Ahead on points in all matches',
  lot: 'Ahead by lot',
};

export function nameOf({ entrants }: Tournament, entrant: number): string {
  return entrants[entrant]?.name ?? '';
}

export function titleOf({ pools }: Tournament, match: ShownMatch): string {
  return say(matchName(match, pools.length));
}

export function poolName({ pools }: Tournament, pool: number): string {
  return pools.length > 1 ? `Pool ${poolLetter(pool)}` : 'Table';
}

/** Who plays on a side, or else where they will come from. */
export function sideName(tournament: Tournament, { entrants, from }: ShownMatch, side: Side): string {
  const [entrant, source] = [entrants[side], from?.[side]];
  if (entrant !== null || !source || 'entrant' in source) return nameOf(tournament, entrant ?? -1);
  if ('pool' in source) {
    return `${ordinal(source.place + 1)} in ${tournament.pools.length > 1 ? poolName(tournament, source.pool) : 'the table'}`;
  }
  const [role, id] = 'winnerOf' in source ? ['Winner', source.winnerOf] : ['Loser', source.loserOf];
  const earlier = tournament.matches.findLast((match) => match.id === id);
  return `${role} of ${earlier ? titleOf(tournament, earlier) : id}`;
}

export function pairingOf(tournament: Tournament, match: ShownMatch): string {
  return SIDES.map((side) => sideName(tournament, match, side)).join(' against ');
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
    result?.by === 'walkover' && 'Walkover',
    result?.by === 'paper' && 'From paper',
    result?.winner === null && result.by !== 'walkover' && 'Draw',
    isReplay && 'Drawn, so it is played again',
    state === 'waiting' && game !== undefined && !isReplay && 'Unfinished',
    standsAsPlayed && 'Stands as played, though an earlier result has changed',
  ];
  return remarks.filter(Boolean).join(' · ');
}

/** With the number of each place. Those who share one leave the next numbers out, as in sport. */
export function placesOf({ ranking }: Tournament): readonly (readonly [number, readonly number[]])[] {
  return (ranking ?? []).map((entrants, index, all) => [all.slice(0, index).flat().length + 1, entrants]);
}
