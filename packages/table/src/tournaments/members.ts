/** Which people an entrant's players are. A club has several of one name, and each keeps a career from week to week. */
import { nameKey, type NewPlayer } from '@tablelit/protocol';
import type { Context } from '../context.ts';
import { selectGames } from '../history/queries.ts';
import { byName } from '../people/seating.ts';
import type { StoredTournament } from './stored.ts';

type Members = NonNullable<NewPlayer['members']>;

/** Those who have sat down for it in this tournament, or else in the latest game of a team of its name. */
function usualMembers(context: Context, { name, members }: StoredTournament['entrants'][number]): Members {
  if (members) return members;
  const teams = byName(context.people, name, true).map(({ id }) => id);
  const [latest] = teams.length > 0 ? selectGames(context, { people: teams, limit: 1 }) : [];
  return latest?.players.find(({ person }) => teams.includes(person ?? ''))?.members ?? [];
}

/** Nobody plays for two entrants, so a name is whoever has it and is not another entrant's, or else someone new. */
export function membersOf(
  context: Context,
  { entrants }: StoredTournament,
  sides: readonly number[],
): readonly Members[] {
  const idOf = (member: Members[number]) => context.people.get(member.person)?.id;
  const taken = new Set<string | undefined>();

  function personFor(entrant: number, name: string): string | null {
    const isNamed = (other: string) => nameKey(other) === nameKey(name);
    const claims = entrants.map((team) => (team.players.some(isNamed) ? usualMembers(context, team) : []));
    const claimed = claims.map((members) => members.filter((member) => isNamed(member.name)).map(idOf));
    const seated = claimed.flatMap((ids, other) => (other !== entrant && entrants[other]?.members ? ids : []));
    const unclaimed = byName(context.people, name, false).filter(({ id }) => !claimed.flat().includes(id));
    const own = (claimed[entrant] ?? []).filter((id) => !seated.includes(id));
    const person = [...own, ...unclaimed.map(({ id }) => id)].find((id) => id !== undefined && !taken.has(id));
    taken.add(person);
    return person ?? null;
  }

  return sides.map((entrant) =>
    (entrants[entrant]?.players ?? []).map((name) => ({ name, person: personFor(entrant, name) })),
  );
}
