/** Turns the names in a game into people, and back into the names that those people have now. */
import type { Game, RecordedPlayer, Seat } from '@tablelit/core';
import {
  isUnnamedTeam,
  nameKey,
  type NewPlayer,
  type Player,
  type PlayerChanges,
  type Sender,
  type Settings,
} from '@tablelit/protocol';
import { changed, seatColor } from '../referee/players.ts';
import { answersTo, type Registry, type StoredPerson } from './registry.ts';

/** What a game's rules say about who plays it. */
export interface Sides {
  readonly hidesNothing: boolean;
  nameOf(seat: Seat): string | undefined;
  membersOf(seat: Seat): readonly string[];
}

export function sidesOf(game: Game, options: unknown, state: unknown): Sides {
  return {
    hidesNothing: game.hidesNothing?.(options) === true,
    nameOf: (seat) => game.nameOf?.(state, seat),
    membersOf: (seat) => game.membersOf?.(state, seat) ?? [],
  };
}

/** A game that names its sides calls one that nobody named "Team 1", which is not the "Team 1" of any other game. */
export function realName({ seat, name }: Pick<NewPlayer, 'seat' | 'name'>, sides: Sides): string | undefined {
  return name === sides.nameOf(seat) && isUnnamedTeam(name ?? '') ? undefined : name;
}

interface Wanted {
  readonly person?: string | null | undefined;
  readonly name?: string | undefined;
  readonly color: string;
  readonly team: boolean | undefined;
}

/** An id counts unless the name beside it was never that person's, as when someone edits a save or reuses a list of players. */
function byId(people: Registry, { person, name }: Pick<Wanted, 'person' | 'name'>): StoredPerson | undefined {
  const known = people.get(person);
  return known && (name === undefined || answersTo(known, name)) ? known : undefined;
}

/** A side that listed no players may turn out to be a team or a person, and keeps its career either way. */
export function byName(people: Registry, name: string, team: boolean | undefined): readonly StoredPerson[] {
  return people.named(name).filter((one) => team === undefined || one.team !== !team);
}

function findOrAdd(people: Registry, wanted: Wanted, taken: readonly string[] = []): StoredPerson | undefined {
  const { person, name, color, team } = wanted;
  const bearers = name === undefined || person === null ? [] : byName(people, name, team);
  const known = byId(people, wanted) ?? bearers.find(({ id }) => !taken.includes(id));
  if (known) return people.change(known, { team: known.team ?? team });
  // Someone from another table keeps their id, so that the keys which were given for them there fit here too.
  return name === undefined && person === undefined
    ? undefined
    : people.add({ name, color, team }, person ?? undefined);
}

function teamOf(seat: Seat, sides: Sides): boolean | undefined {
  return sides.membersOf(seat).length > 0 || (sides.nameOf(seat) === undefined ? false : undefined);
}

/**
 * Gives each named seat and each member of a team their person. Where hands are secret, one name on two seats is two people.
 * The name of a seat that is a bot's from the start is only a label.
 */
export function seatPeople(
  people: Registry,
  players: readonly NewPlayer[],
  sides: Sides,
  settings: Pick<Settings, 'colors'>,
): readonly RecordedPlayer[] {
  const taken = players.flatMap((player) => byId(people, player)?.id ?? []);
  return players.map(({ person: given, members: listed, ...player }) => {
    const { seat, bot } = player;
    const color = player.color ?? seatColor(settings, seat);
    const members = sides.membersOf(seat).map((label, index) => {
      const person = listed?.[index]?.person;
      // Rules tell a team's people apart by name alone, so a second Anna is listed there as "Anna (2)".
      const isNumbered =
        person !== undefined && !byId(people, { person, name: label }) && listed?.[index]?.name !== label;
      const name = isNumbered ? label.replace(/ \(\d+\)$/, '') : label;
      return { name, person: findOrAdd(people, { name, person, color, team: false })?.id };
    });
    const label = player.name ?? sides.nameOf(seat);
    const name = realName({ seat, name: people.get(given) ? player.name : label }, sides);
    const wanted = { person: given, name, color, team: teamOf(seat, sides) };
    const person = bot && given === undefined ? undefined : findOrAdd(people, wanted, sides.hidesNothing ? [] : taken);
    if (person) taken.push(person.id);
    return {
      ...changed(player, { name: label }),
      ...(person && { person: person.id }),
      ...(members.length > 0 && { members }),
    };
  });
}

type Current<Given> = Given & Pick<Player, 'aliases'>;

/** The players under the names and ids that their people have now. */
export function asTheyAre<Given extends RecordedPlayer>(
  people: Registry,
  players: readonly Given[],
): readonly Current<Given>[] {
  function current<Sitter extends Pick<RecordedPlayer, 'name' | 'person'>>(sitter: Sitter): Sitter {
    const known = people.get(sitter.person);
    return known ? { ...sitter, person: known.id, ...(known.name && { name: known.name }) } : sitter;
  }
  return players.map((player) => {
    const aliases = [player, ...(player.members ?? [])].flatMap(({ person }) => people.get(person)?.aliases ?? []);
    const members = player.members?.map(current);
    return { ...current(player), ...(members && { members }), ...(aliases.length > 0 && { aliases }) };
  });
}

interface Asked {
  readonly changes: PlayerChanges;
  /** Without one, it is the host who asks. */
  readonly sender: Sender | undefined;
  readonly others: readonly RecordedPlayer[];
  readonly sides: Sides;
  readonly color: string;
}

/** Who sits in a seat after a change to it. A sender that is not the host never becomes someone else by taking their name. */
export function nextSitter(people: Registry, player: RecordedPlayer, asked: Asked): StoredPerson | undefined {
  const { changes, sender, others, sides, color } = asked;
  const { seat } = player;
  const [sitter, team] = [people.get(player.person), teamOf(seat, sides)];
  const isBots = Boolean(changes.bot === undefined ? player.bot : changes.bot);
  // A name that was only a bot's label is someone's once the bot leaves.
  const given = changes.name === '' ? sides.nameOf(seat) : (changes.name ?? (sitter ? undefined : player.name));
  const name = realName({ seat, name: given }, sides);
  const add = () => people.add({ name, color, team });

  if (changes.person !== undefined) return changes.person === null ? add() : people.get(changes.person);
  const leaves = changes.name === '' && sitter?.name !== undefined;
  // A linked board plays seats that are nobody's, so a secret hand that was someone's never becomes one.
  if (name === undefined && leaves) return sides.hidesNothing ? undefined : add();
  if (name === undefined) return sitter;
  if (!sitter && isBots) return undefined;
  if (sitter && nameKey(name) === nameKey(sitter.name ?? '')) return people.change(sitter, { name });

  const isHost = !sender || sender.seats === 'host';
  const isOwn = (one: StoredPerson) => isHost || sender.people?.some((id) => people.get(id) === one);
  const sitsElsewhere = (one: StoredPerson) => others.some(({ person }) => people.get(person) === one);
  const bearers = byName(people, name, team).filter(isOwn);
  const bearer = bearers.find((one) => sides.hidesNothing || !sitsElsewhere(one));
  // Someone with no name turns out to be the bearer of this one, and their keys go along.
  if (bearer) return sitter && !sitter.name && isOwn(sitter) ? people.merge(sitter, bearer) : bearer;
  if (sitter && !sitter.name) return people.change(sitter, { name });
  return !sitter || bearers.length > 0 || (isHost && sitsElsewhere(sitter)) ? add() : people.change(sitter, { name });
}
