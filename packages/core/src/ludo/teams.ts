/** Who plays with whom. A seat with no partner is a side of one. */
import type { Seat } from '../game.ts';
import { hasRepeats, isList, isOneOf, range } from '../values.ts';
import type { LudoBoard } from './board.ts';
import { badOption } from './messages.ts';
import type { Terms } from './state.ts';

export function parseSides(
  board: LudoBoard,
  seats: readonly Seat[],
  teams: unknown,
): Pick<Terms, 'sides' | 'hasTeams'> {
  const isTeam = (team: unknown): team is readonly Seat[] =>
    isList(team) && team.length > 0 && [...team].every((seat) => isOneOf(seat, seats));
  const given = isList(teams) ? [...teams] : [teams];
  if (!isList(teams) || !given.every(isTeam) || hasRepeats(given.flat())) {
    throw badOption('teams', 'ludo.bad-options.teams');
  }
  if (given.some((team) => team.length === seats.length)) throw badOption('teams', 'ludo.bad-options.one-team');
  const sideOf = (seat: Seat) => Math.min(...(given.find((team) => team.includes(seat)) ?? [seat]));
  return { sides: Array.from(range(board.seats), sideOf), hasTeams: given.some((team) => team.length > 1) };
}

/** A seat and its partners. */
function sideOf({ seats, sides }: Terms, seat: Seat): readonly Seat[] {
  return seats.filter((other) => sides[other] === sides[seat]);
}

export function everySide(terms: Terms): readonly (readonly Seat[])[] {
  return terms.seats.filter((seat) => terms.sides[seat]! === seat).map((seat) => sideOf(terms, seat));
}

export function teamsOf(terms: Terms): readonly (readonly Seat[])[] {
  return everySide(terms).filter((side) => side.length > 1);
}

/** Whether another seat's tokens count as a seat's own on the ring. */
export function isAlly({ sides, rules }: Terms, seat: Seat, other: Seat): boolean {
  return seat === other || (sides[seat] === sides[other] && !rules.capturePartners);
}

/** The sides that are all home, best first. A side's place comes with its last seat. */
export function placedSides(terms: Terms, finished: readonly Seat[]): readonly (readonly Seat[])[] {
  return finished
    .map((seat) => sideOf(terms, seat))
    .filter((side, index) => side.every((seat) => finished.slice(0, index + 1).includes(seat)));
}

/** Nobody is left to race against. */
export function isOver({ seats, sides }: Terms, finished: readonly Seat[]): boolean {
  const racing = seats.filter((seat) => !finished.includes(seat));
  return racing.every((seat) => sides[seat] === sides[racing[0]!]);
}
