import { idsOf } from '@tablelit/protocol';
import { createRegistry, type Registry } from '../people/registry.ts';
import { byName } from '../people/seating.ts';
import type { Rows } from '../storage/rows.ts';

/**
 * Each of a backup's people is whoever has their id here, or else their name, or else someone new. Their ids stay with
 * that person, so no game is rewritten, and a later backup finds them again after a rename.
 */
export function importPeople(people: Registry, backup: Rows): void {
  const theirs = createRegistry(backup).all();
  const knownAs = (ids: readonly string[]) => ids.map((id) => people.get(id)).find(Boolean);
  people.transaction(() => {
    // Two people there stay two here, even if they share a name.
    const taken = new Set(theirs.map((person) => knownAs(idsOf(person))?.id));
    for (const person of theirs) {
      const { id, name, color, team } = person;
      const bearers = name === undefined ? [] : byName(people, name, team);
      const here =
        knownAs(idsOf(person)) ?? bearers.find((one) => !taken.has(one.id)) ?? people.add({ name, color, team }, id);
      taken.add(here.id);
      const unknown = idsOf(person).filter((one) => !people.get(one));
      if (unknown.length > 0) people.change(here, { aliases: [...(here.aliases ?? []), ...unknown] });
    }
  });
}
