/** Who the names on a form mean. The form shows the same matches that it sends, so the table has nothing to guess. */
import { findPerson, nameKey } from '@tablelit/protocol';
import { bearersOf, type Known } from './known.ts';

/** A place on a form. Its `person` is there once the host has picked someone, and is `null` for someone new. */
export interface Entry {
  readonly name?: string | undefined;
  readonly person?: string | null | undefined;
  /** Whether the place is for a team or for a person, if it is not for either. */
  readonly team?: boolean | undefined;
}

export interface Match {
  /** The name as the game will have it. */
  readonly name: string | undefined;
  readonly known: Known | undefined;
  /** All who could be meant. */
  readonly bearers: readonly Known[];
  /** Several could, and the host has yet to say which. */
  readonly isOpen: boolean;
  /** The earlier or picked place whose person a name means, if that has the same name and one person may have both. */
  readonly sameAs?: number | undefined;
  /** What the table is told. It is left out where the name alone is exact. */
  readonly person: string | null | undefined;
}

interface How {
  /** Whether a name that is typed twice is one person, as it is in Ludo. */
  readonly isOneEach?: boolean;
  /** The ids of those who play already, so that their names mean others. */
  readonly taken?: readonly string[];
}

/** The table keeps an id that it is given for someone new, which is how one newcomer gets several seats. */
const makeId = () => crypto.getRandomValues(new Uint32Array(2)).join('x');

export function matchAll(entries: readonly Entry[], known: readonly Known[], how: How = {}): readonly Match[] {
  const picked = entries.map(({ person }) => findPerson(known, person));
  const names = entries.map(({ name }, index) => (picked[index] ? picked[index].name : name?.trim() || undefined));
  const keys = names.map((name) => name && nameKey(name));
  const taken = new Set([...(how.taken ?? []), ...picked.flatMap((person) => person?.id ?? [])]);

  function leaderOf(index: number): number {
    const same = [...keys.keys()].filter((other) => keys[other] === keys[index]);
    return how.isOneEach && keys[index] ? (same.find((other) => picked[other]) ?? same[0] ?? index) : index;
  }

  const own = entries.map(({ person, team }, index): Match => {
    const name = names[index];
    const bearers = name === undefined ? [] : bearersOf(known, name, team);
    const sameAs = leaderOf(index) === index ? undefined : leaderOf(index);
    const isTyped = !picked[index] && person !== null && sameAs === undefined;
    const untaken = isTyped ? bearers.filter(({ id }) => !taken.has(id)) : [];
    const likely = untaken.filter(({ isOutranked }) => !isOutranked);
    const free = likely.length > 0 ? likely : untaken;
    const found = picked[index] ?? (free.length === 1 ? free[0] : undefined);
    if (found) taken.add(found.id);
    const isAlone = bearers.length === 0 && keys.filter((key) => key === keys[index]).length === 1;
    const newcomer = name === undefined || isAlone ? undefined : null;
    return {
      name: found?.name ?? name,
      known: found,
      bearers,
      isOpen: free.length > 1,
      sameAs,
      person: found?.id ?? newcomer,
    };
  });

  const followed = own.map(({ sameAs }, index) =>
    picked[index] || entries[index]?.person === null ? undefined : sameAs,
  );
  const leaders = own.map((match, index) =>
    match.person === null && followed.includes(index) ? { ...match, person: makeId() } : match,
  );
  return leaders.map((match, index) => {
    const leader = leaders[followed[index] ?? -1];
    return leader ? { ...leader, isOpen: false, sameAs: match.sameAs } : match;
  });
}
