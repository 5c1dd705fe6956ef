/** The people of the table as the host's pages offer them: told apart, and with their last game and their devices. */
import { idsOf, nameKey, peopleIn, personText } from '@tablelit/protocol';
import type { GameSummary, Person } from '@tablelit/protocol';
import { t } from '../shell/say.ts';
import { personLabel } from '../shell/words.ts';
import type { Side } from './side.ts';

export interface Known extends Person {
  /** Their name, with a colour or a number if another has it too. It is in the reader's language, so it is only shown. */
  readonly label: string;
  /** A namesake at the other of two linked tables does not count. */
  readonly hasNamesake: boolean;
  /** On a guest, they belong to the host's table. Those of the invite are played here. */
  readonly ofHost?: 'invited' | 'other' | undefined;
  /** On a guest, their name means someone else in the game that is being set up. */
  readonly isOutranked?: boolean;
  /** What plays their seats, apart from the host's page. */
  readonly device?: 'phone' | 'board' | undefined;
  /** The latest of the recent games in which they sit. */
  readonly lastGame?: GameSummary | undefined;
}

export interface Sources {
  readonly people: readonly Person[];
  /** Newest first. */
  readonly games?: readonly GameSummary[] | undefined;
  /** The ids of those who have a phone, and of those who play at a linked board. */
  readonly withPhones?: readonly string[];
  readonly linked?: readonly string[];
  /** On a guest, the ids of the host's people and of the invite's. */
  readonly host?: { readonly known: readonly string[]; readonly people: readonly string[] } | null;
  readonly side?: Side | undefined;
}

/** Whom a name means first, by the table that keeps the game. */
const RANKS = { host: ['invited', 'other', undefined], own: [undefined, 'invited', 'other'] };

/** It is the same for those who go by one name, or by one colour, whatever the language. */
export function likenessOf(person: Person): string {
  return person.name ? `name ${nameKey(person.name)}` : JSON.stringify(personText(person));
}

/** Those who played last come first, then those with a device, and then the rest by how lately they played or were added. */
export function knownFrom({ people, games = [], withPhones = [], linked = [], host, side }: Sources): readonly Known[] {
  const ofHost = ({ id }: Person) =>
    host?.people.includes(id) ? 'invited' : host?.known.includes(id) ? 'other' : undefined;
  const rankOf = (person: Person) => (side ? RANKS[side].indexOf(ofHost(person)) : 0);
  const bearers = new Map<string, Person[]>();
  for (const person of people) bearers.set(likenessOf(person), [...(bearers.get(likenessOf(person)) ?? []), person]);
  const ages = new Map(
    games.flatMap(({ players }, age) => players.flatMap(peopleIn).map((id) => [id, age] as const)).reverse(),
  );
  const latest = Math.min(...ages.values());

  const ranked = people.map((person, index) => {
    const isAmong = (ids: readonly string[]) => idsOf(person).some((id) => ids.includes(id));
    const device = isAmong(withPhones) ? 'phone' : isAmong(linked) ? 'board' : undefined;
    const alike = bearers.get(likenessOf(person)) ?? [];
    const namesakes = alike.filter((other) => !ofHost(other) === !ofHost(person));
    const age = ages.get(person.id) ?? games.length;
    const known: Known = {
      ...person,
      label: personLabel(person, namesakes),
      hasNamesake: person.name !== undefined && namesakes.length > 1,
      ofHost: ofHost(person),
      isOutranked:
        person.name !== undefined &&
        alike.some((other) => !other.team === !person.team && rankOf(other) < rankOf(person)),
      device,
      lastGame: games[age],
    };
    return { known, group: age === latest ? 0 : device ? 1 : 2, age, place: known.lastGame ? index : -index };
  });
  return ranked.sort((a, b) => a.group - b.group || a.age - b.age || a.place - b.place).map(({ known }) => known);
}

/** Whether someone may take a place that is for a team, for a person, or (left out) for either. */
export function suits(person: Person, team: boolean | undefined): boolean {
  return team === undefined || person.team !== !team;
}

export function bearersOf(known: readonly Known[], name: string, team?: boolean): readonly Known[] {
  const key = nameKey(name);
  return known.filter((person) => person.name !== undefined && nameKey(person.name) === key && suits(person, team));
}

/** Someone with no name is known only by their device, like "Red's phone". */
export function titleOfKnown({ name, label, device }: Known): string {
  return name === undefined && device ? t('people.by-device', { name: label, device }) : label;
}

/** A search forgives accents, as the table's does. */
export function searchKnown(known: readonly Known[], words: string): readonly Known[] {
  const plain = (text: string) => nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
  const wanted = plain(words);
  const found = known.filter((person) => plain(titleOfKnown(person)).includes(wanted));
  const begins = (person: Known) => Number(plain(person.label).startsWith(wanted));
  return found.sort((a, b) => begins(b) - begins(a));
}
