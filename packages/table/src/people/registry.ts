/** The people of a table, a document each. They are read once, when the first is needed. */
import { fail, idsOf, nameKey, type Person } from '@tablelit/protocol';
import { MOST, RefusalError } from '../referee/failures.ts';
import { makeId } from '../storage/contents.ts';
import { eraseDocument, writeDocument } from '../storage/database.ts';
import type { Rows } from '../storage/rows.ts';

export interface StoredPerson extends Person {
  /** The keys of earlier names, so that a save which has one still means this person. */
  readonly former?: readonly string[];
  /** Rises with each naming, which tells who has had a name longest. */
  readonly order: number;
}

export interface Registry {
  all(): readonly StoredPerson[];
  /** The id of someone who was merged gives the person that they became. */
  get(id: string | null | undefined): StoredPerson | undefined;
  /** Whoever has had the name longest comes first. */
  named(name: string): readonly StoredPerson[];
  add(person: Omit<Person, 'id'>, id?: string): StoredPerson;
  change(person: StoredPerson, changes: Partial<Person>): StoredPerson;
  merge(person: StoredPerson, into: StoredPerson): StoredPerson;
  remove(person: StoredPerson): void;
  /** Rises whenever someone who was known changes. */
  edition(): number;
  /** Every change is made within this. If it fails, memory forgets what the disk did not take. */
  transaction<Result>(work: () => Result): Result;
}

const PREFIX = 'person:';
const KEPT_NAMES = 20;

/** An id goes into addresses and queries as it is. */
export const PERSON_ID = /^[\p{L}\p{N}]{1,40}$/u;

export function answersTo({ name, former = [] }: StoredPerson, given: string): boolean {
  return [...former, name && nameKey(name)].includes(nameKey(given));
}

function formerNames(...people: readonly StoredPerson[]): readonly string[] {
  const keys = people.flatMap(({ former = [], name }) => [...former, ...(name ? [nameKey(name)] : [])]);
  return [...new Set(keys)].slice(-KEPT_NAMES);
}

function createIndex(people: readonly StoredPerson[]) {
  const [byId, byName] = [new Map<string, StoredPerson>(), new Map<string, readonly StoredPerson[]>()];
  let order = 0;
  const keyOf = ({ name = '' }: Person) => nameKey(name);
  const index = {
    byId,
    byName,
    next: () => order + 1,
    drop(person: StoredPerson) {
      for (const id of idsOf(person)) byId.delete(id);
      byName.set(keyOf(person), byName.get(keyOf(person))?.filter(({ id }) => id !== person.id) ?? []);
    },
    enter(person: StoredPerson) {
      for (const id of idsOf(person)) byId.set(id, person);
      if (person.name) byName.set(keyOf(person), [...(byName.get(keyOf(person)) ?? []), person].sort(inOrder));
      order = Math.max(order, person.order);
    },
  };
  for (const person of people) index.enter(person);
  return index;
}

const inOrder = (one: StoredPerson, other: StoredPerson) => one.order - other.order;

export function createRegistry(rows: Rows, idFor: (name: string | undefined) => string = makeId): Registry {
  let cached: ReturnType<typeof createIndex> | undefined;
  let edition = 0;
  const read = () => rows.select('documents', `WHERE name GLOB '${PREFIX}*'`);
  const index = () => (cached ??= createIndex(read().map(({ body }) => JSON.parse(body) as StoredPerson)));

  function put(person: StoredPerson, before?: StoredPerson): StoredPerson {
    if (before) index().drop(before);
    if (before) edition++;
    index().enter(person);
    writeDocument(rows, PREFIX + person.id, person);
    return person;
  }

  function remove(person: StoredPerson): void {
    index().drop(person);
    eraseDocument(rows, PREFIX + person.id);
  }

  return {
    all: () => [...new Set(index().byId.values())].sort(inOrder),
    get: (id) => (id ? index().byId.get(id) : undefined),
    named: (name) => index().byName.get(nameKey(name)) ?? [],
    add(person, id = idFor(person.name)) {
      const { byId, next } = index();
      if (byId.size >= MOST.people)
        throw new RefusalError(fail('illegal', 'table.too-many-people', { most: MOST.people }));
      return put({ id: PERSON_ID.test(id) && !byId.has(id) ? id : makeId(), ...person, order: next() });
    },
    change(person, changes) {
      const isRenamed = changes.name !== undefined && nameKey(changes.name) !== nameKey(person.name ?? '');
      const changed = {
        ...person,
        ...changes,
        ...(isRenamed && { former: formerNames(person), order: index().next() }),
      };
      return JSON.stringify(changed) === JSON.stringify(person) ? person : put(changed, person);
    },
    merge(person, into) {
      remove(person);
      const aliases = [...(into.aliases ?? []), ...idsOf(person)];
      const [name, team] = [into.name ?? person.name, into.team ?? person.team];
      return put({ ...into, name, team, aliases, former: formerNames(person, into) }, into);
    },
    remove,
    edition: () => edition,
    transaction(work) {
      let tries = 0;
      try {
        // A database that has mended itself does the work again.
        return rows.transaction(() => ((cached = tries++ > 0 ? undefined : cached), work()));
      } catch (error) {
        cached = undefined;
        throw error;
      }
    },
  };
}
