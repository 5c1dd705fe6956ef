/** The people that a table knows, and which seats are theirs. Hosts, links and pages all go by these rules. */
import type { RecordedPlayer, Seat } from '@tablelit/core';
import type { Answer } from './answer.ts';
import type { Player, Settings } from './snapshot.ts';

export interface Person {
  readonly id: string;
  /** Someone who was given a key for a seat with no name has none yet, and goes by their colour. */
  readonly name?: string;
  readonly color: string;
  /** Whether this is a team of people. It is left out while that is not known, as for a side that listed no players. */
  readonly team?: boolean;
  /** The ids of those who were merged into this one. */
  readonly aliases?: readonly string[];
}

export type PersonChanges = Partial<Pick<Person, 'name' | 'color'>>;

export interface People {
  /** Of those who share a name, the first has had it longest. */
  list(): Promise<readonly Person[]>;
  /** Adds someone new, even if another has that name. */
  add(person: PersonChanges): Promise<Answer<{ readonly person: Person }>>;
  /** A new name shows in every game. A new colour is for games to come. */
  change(id: string, changes: PersonChanges): Promise<Answer<object>>;
  /** The games, keys and invites of `id` become those of `into`. */
  merge(id: string, into: string): Promise<Answer<object>>;
  /** Only someone who sits in no game can be forgotten. */
  forget(id: string): Promise<Answer<object>>;
}

/** Whom a key or an invite was given for. */
export interface Holder {
  readonly people: readonly string[];
  /** In a game that hides nothing, it also plays everyone else, such as a team that joins late. */
  readonly everySeat?: true;
  /** The people that were taken from a holder of every seat. */
  readonly except?: readonly string[];
}

export interface Seated {
  readonly players: readonly Pick<Player, 'seat' | 'bot' | 'person' | 'members' | 'aliases'>[];
  readonly hidesNothing?: true;
}

export function idsOf({ id, aliases = [] }: Pick<Person, 'id' | 'aliases'>): readonly [string, ...string[]] {
  return [id, ...aliases];
}

/** The id of someone who was merged gives the person that they became. */
export function findPerson<One extends Person>(people: readonly One[], id: string | null | undefined): One | undefined {
  return id ? people.find((person) => person.id === id || person.aliases?.includes(id)) : undefined;
}

/** The ids of all who sit in a seat: a person, or a team and its people. */
export function peopleIn({ person, members = [], aliases = [] }: Seated['players'][number]): readonly string[] {
  return [person, ...members.map((member) => member.person), ...aliases].filter((id) => id !== undefined);
}

export function isSeatOf(people: readonly string[], player: Seated['players'][number]): boolean {
  return peopleIn(player).some((id) => people.includes(id));
}

export function isNobodys(player: Seated['players'][number]): boolean {
  return peopleIn(player).length === 0 && !player.bot;
}

/** Whether anyone sits in both games. */
export function sharePeople(one: Seated, other: Seated): boolean {
  const people = one.players.flatMap(peopleIn);
  return other.players.some((player) => isSeatOf(people, player));
}

/** A seat that a bot has taken over stays its person's, and one that was a bot's from the start is nobody's. */
export function seatsOf(
  { people, everySeat, except = [] }: Holder,
  { players, hidesNothing }: Seated,
): readonly Seat[] {
  const playsAll = everySeat && hidesNothing && players.some((player) => isSeatOf(people, player));
  const isLeftToIt = (player: Seated['players'][number]) =>
    player.person === undefined ? !player.bot : !isSeatOf(except, { ...player, members: [] });
  return players
    .filter((player) => isSeatOf(people, player) || (playsAll && isLeftToIt(player)))
    .map(({ seat }) => seat);
}

/** Names with the same key are one name. It goes through both cases, so that ß meets SS and a final sigma the other. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(/\s/gu, '').toLowerCase().toUpperCase();
}

/** Gives known people their own colours. Where two would be the same, the later seat gets a free one. */
export function withOwnColors<Given extends Pick<RecordedPlayer, 'seat' | 'color'>>(
  players: readonly Given[],
  colorOf: (player: Given) => string | undefined,
  { colors }: Pick<Settings, 'colors'>,
): readonly Given[] {
  const given = players.map(({ color }) => color);
  const chosen = [...given];
  for (const [index, player] of players.entries()) {
    const own = colorOf(player);
    if (!chosen.includes(own)) chosen[index] ??= own;
  }
  const brought = chosen.filter((color, index) => color !== given[index]);
  const usual = ({ seat }: Given) => colors[seat % colors.length];
  for (const [index, player] of players.entries()) {
    if (chosen[index] !== undefined || !brought.includes(usual(player))) continue;
    const inUse = players.map((other, at) => chosen[at] ?? usual(other));
    chosen[index] = colors.find((color) => !inUse.includes(color));
  }
  return players.map((player, index) =>
    chosen[index] === given[index] ? player : { ...player, color: chosen[index] },
  );
}
