/** Whom a phone or a linked board can be invited for, and what the lists call them. */
import type { Seat } from '@tablelit/core';
import { findPerson, type GameSummary, type Person, type Player } from '@tablelit/protocol';
import { namesOf, personLabel } from '../shell/words.ts';
import { call } from '../table/api.ts';

export interface Invitee {
  /** Tells it from the others in its list. */
  readonly id: string;
  /** A seat that is nobody's has none. */
  readonly person: string | undefined;
  /** It may be a colour, in the reader's language, so it is only shown. */
  readonly name: string;
  readonly color: string;
  /** Its own seats in the game, or for a member of a team, the team's. */
  readonly seats: readonly Seat[];
  /** The name of the team that it plays in. */
  readonly team?: string;
}

export function namesOfPeople(people: readonly Person[], ids: readonly string[]): readonly string[] {
  const found = new Set(ids.flatMap((id) => findPerson(people, id) ?? []));
  return [...found].map((person) => personLabel(person, people));
}

/** Each person of a game comes once, and a team is followed by its people. A seat that was always a bot's is left out. */
export function inviteesIn(players: readonly Player[], people: readonly Person[]): readonly Invitee[] {
  const all = players.flatMap(({ seat, person, name, color, bot, members = [] }): readonly Invitee[] => {
    if (bot && !person) return [];
    const seats = person ? players.filter((other) => other.person === person).map((other) => other.seat) : [seat];
    const hasNamesake = players.some((other) => other.name === name && !seats.includes(other.seat));
    const own = seats.length > 1 && name && !hasNamesake ? name : namesOf(players, seats);
    const ofTeam = members.flatMap(({ person: id, name: given }) => {
      const known = findPerson(people, id ?? '');
      const member = { name: known ? personLabel(known, people) : given, color, seats, team: own };
      return id === undefined ? [] : { ...member, id, person: id };
    });
    return [{ id: person ?? `seat ${seat}`, person, name: own, color, seats }, ...ofTeam];
  });
  return all.filter((one) => one === all.find(({ id }) => id === one.id));
}

/** The table's people who are not among `seated`. */
export function inviteesBesides(seated: readonly Invitee[], people: readonly Person[]): readonly Invitee[] {
  return people
    .filter(({ id }) => !seated.some(({ person }) => person === id))
    .map((one) => ({ id: one.id, person: one.id, name: personLabel(one, people), color: one.color, seats: [] }));
}

/** The ids of those people. Someone with no name is first seated in each seat that is nobody's, so that there is a person to follow. */
export async function peopleOf(
  chosen: readonly Invitee[],
  game: Pick<GameSummary, 'id'> | null | undefined,
): Promise<readonly string[]> {
  const known = chosen.flatMap(({ person }) => person ?? []);
  const open = chosen.flatMap(({ person, seats }) => (person ? [] : seats));
  if (!game || open.length === 0) return known;
  const { id } = game;
  for (const seat of open) {
    await call('PATCH /games/:id/players/:seat', { id, seat: String(seat), body: { person: null } });
  }
  const { players } = await call('GET /games/:id', { id });
  return [...known, ...players.flatMap(({ seat, person }) => (open.includes(seat) && person) || [])];
}
