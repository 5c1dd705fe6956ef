import { idsOf, peopleIn, type Person } from '@tablelit/protocol';
import type { Context } from '../context.ts';
import { createRegistry } from '../people/registry.ts';
import { byName } from '../people/seating.ts';
import type { Rows } from '../storage/rows.ts';
import type { Batch } from './games.ts';

/**
 * Each of a backup's people is whoever has their id here, or else their name, or else someone new. Their ids stay with
 * that person, so no game is rewritten, and a later backup finds them again after a rename. Someone who was forgotten here
 * comes back only with a game or a save, through the function that is returned.
 */
export function importPeople({ people, store }: Context, backup: Rows): Batch['meet'] {
  const theirs = createRegistry(backup);
  const knownAs = (person: Person) =>
    idsOf(person)
      .map((id) => people.get(id))
      .find(Boolean);
  // Two people there stay two here, even if they share a name.
  const taken = new Set(theirs.all().map((person) => knownAs(person)?.id));

  function bring(person: Person): void {
    const { id, name, color, team } = person;
    const bearers = name === undefined ? [] : byName(people, name, team);
    const here = knownAs(person) ?? bearers.find((one) => !taken.has(one.id)) ?? people.add({ name, color, team }, id);
    taken.add(here.id);
    const unknown = idsOf(person).filter((one) => !people.get(one));
    if (unknown.length > 0) people.change(here, { aliases: [...(here.aliases ?? []), ...unknown] });
  }

  const bringAll = (some: readonly Person[]) => people.transaction(() => some.forEach(bring));
  bringAll(theirs.all().filter(({ id }) => !store.read(`deleted:${id}`)));
  return (players) => bringAll(players.flatMap(peopleIn).flatMap((id) => theirs.get(id) ?? []));
}
