/** The rules know a team's people by the names that they began with, and the table knows what they are called now. */
import type { MolkkyTeam, MolkkyTypes, MolkkyView, Seat } from '@tablelit/core';
import type { Player, Snapshot } from '@tablelit/protocol';

const LONGEST_NAME = 40;

/** The rules need a name for every team. This one is stored in any language, and the table takes it for none. */
export function unnamed(seat: Seat): string {
  return `Team ${seat + 1}`;
}

/** A second Anna in one team is "Anna (2)", which the table reads as Anna. Someone who is listed twice keeps one name. */
export function apart(
  members: readonly { readonly name: string; readonly person?: string | null }[],
): readonly string[] {
  const whoIs = members.map(({ person }, index) => person ?? index);
  return members.map(({ name }, index) => {
    const bearers = new Set(whoIs.filter((_, other) => members[other]?.name === name));
    const place = [...bearers].indexOf(whoIs[index] ?? index);
    const numbered = `${name} (${place + 1})`;
    return place > 0 && numbered.length <= LONGEST_NAME ? numbered : name;
  });
}

/** The present name of the one whom the rules call `listed`. */
export function memberName(
  { view, players }: Pick<Snapshot<MolkkyTypes>, 'view' | 'players'>,
  seat: Seat,
  listed: string,
): string {
  const members = players.find((player) => player.seat === seat)?.members ?? [];
  return apart(members)[view.teams[seat]?.players.indexOf(listed) ?? -1] ?? listed;
}

/** The teams that have not left, under their present names. */
export function stayingTeams({ teams }: MolkkyView, players: readonly Player[]): readonly MolkkyTeam[] {
  return teams
    .filter(({ left }) => !left)
    .map(({ seat, name, players: listed, headStart, neverOut }) => {
      const player = players.find((one) => one.seat === seat);
      return {
        name: player?.name ?? name,
        players: player?.members ? apart(player.members) : listed,
        headStart,
        neverOut,
      };
    });
}
