/** What a change would do to a tournament, in sentences. */
import type { Team, TournamentMatch, TournamentView, Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import { matchName } from '@tablelit/protocol';

type Names = (entrants: readonly (number | null)[]) => readonly string[];

function ofMatch(before: TournamentMatch | undefined, after: TournamentMatch, pools: number, names: Names): Worded[] {
  const match = matchName(after, pools);
  const others = (one?: TournamentMatch, other?: TournamentMatch) =>
    names(one?.entrants.filter((entrant) => !other?.entrants.includes(entrant)) ?? []);
  const [came, went, [first = '', second = '']] = [others(after, before), others(before, after), names(after.entrants)];
  if (!before && after.stage.kind === 'pool') return [say('match.would.add', { match, first, second })];
  const said: Worded[] = [];
  if (came.length + went.length > 0 && after.stage.kind !== 'pool') {
    const key =
      went.length === 0 ? 'match.would.enter' : came.length === 0 ? 'match.would.leave' : 'match.would.replace';
    said.push(say(key, { match, came, went }));
  }
  if (after.standsAsPlayed && !before?.standsAsPlayed) said.push(say('match.would.stand', { match, first, second }));
  const winner = after.result?.winner;
  if (winner === before?.result?.winner) return said;
  if (winner === undefined)
    return went.length > 0 ? said : [...said, say('match.would.reopen', { match, first, second })];
  if (winner === null) return [...said, say('match.would.draw', { match, first, second })];
  const [won, lost] = winner === after.entrants[0] ? [first, second] : [second, first];
  return [...said, say('match.would.win', { match, winner: won, loser: lost })];
}

/** Places count as in sport, where two seconds are followed by a fourth. */
function placeIn(ranking: readonly (readonly number[])[], entrant: number): number {
  return ranking
    .slice(
      0,
      ranking.findIndex((place) => place.includes(entrant)),
    )
    .flat().length;
}

export function consequencesOf(
  before: TournamentView,
  after: TournamentView,
  entrants: readonly Team[],
): readonly Worded[] {
  const names: Names = (some) => some.flatMap((entrant) => (entrant === null ? [] : (entrants[entrant]?.name ?? [])));
  const earlier = new Map(before.matches.map((match) => [match.id, match]));
  const inStage = (isPool: boolean) =>
    after.matches
      .filter(({ stage }) => (stage.kind === 'pool') === isPool)
      .flatMap((match) => ofMatch(earlier.get(match.id), match, after.pools.length, names));
  const orders = after.pools.flatMap((table, pool) => {
    const order = table.map(({ entrant }) => entrant);
    const isAsBefore = before.pools[pool]?.every(({ entrant }, place) => entrant === order[place]);
    return isAsBefore ? [] : say('match.would.reorder', { names: names(order) });
  });
  const [was, is] = [before.ranking, after.ranking];
  const moved = was && is ? is.flat().filter((entrant) => placeIn(was, entrant) !== placeIn(is, entrant)) : [];
  const ranking = moved.length > 0 ? [say('match.would.rerank', { names: names(moved) })] : [];
  return [...inStage(true), ...orders, ...inStage(false), ...ranking];
}
