/** Who sits where, through joining, undoing and renaming. */
import type { Game, RecordedPlayer, Seat } from '@tablelit/core';
import { fail, type Failure, type Player, type PlayerChanges, type Settings } from '@tablelit/protocol';

/** One player for each seat, with whatever is known of them. */
export function seated(game: Game, state: unknown, known: readonly RecordedPlayer[] = []): readonly RecordedPlayer[] {
  return game.seats(state).map((seat) => {
    const player = known.find((candidate) => candidate.seat === seat) ?? { seat };
    return changed(player, { name: player.name ?? game.nameOf?.(state, seat) });
  });
}

export interface Seating {
  players: readonly RecordedPlayer[];
  /** Those whose joining was undone or dropped, by their seat and the name that they joined under. */
  former: Readonly<Record<string, RecordedPlayer>>;
}

/** After a change. A team that comes back has the name and the colour that it had. */
export function reseat(game: Game, before: unknown, after: unknown, { players, former }: Seating): Seating {
  const keyOf = (state: unknown, seat: Seat) => `${seat} ${game.nameOf?.(state, seat) ?? ''}`;
  const known = { ...former, ...Object.fromEntries(players.map((player) => [keyOf(before, player.seat), player])) };
  const keys = game.seats(after).map((seat) => keyOf(after, seat));
  const staying = keys.flatMap((key) => known[key] ?? []);
  return {
    players: seated(game, after, staying),
    former: Object.fromEntries(Object.entries(known).filter(([key]) => !keys.includes(key))),
  };
}

/** A player who chose no colour has the seat's. A game's first move makes it theirs. */
export function withColors(players: readonly RecordedPlayer[], settings: Pick<Settings, 'colors'>): readonly Player[] {
  return players.map((player) => ({ ...player, color: player.color ?? seatColor(settings, player.seat) }));
}

export function seatColor({ colors }: Pick<Settings, 'colors'>, seat: Seat): string {
  return colors[seat % colors.length] ?? '#ffffff';
}

export function changed(
  player: RecordedPlayer & Pick<Player, 'aliases'>,
  { name = player.name, color = player.color, bot = player.bot }: PlayerChanges,
): RecordedPlayer {
  const { seat, person, members, aliases } = player;
  const people = { ...(person && { person }), ...(members && { members }), ...(aliases && { aliases }) };
  return { seat, ...(name && { name }), ...(color && { color }), ...(bot && { bot }), ...people };
}

/** As a record has them. Who was merged into whom is the table's to know. */
export function asRecorded(players: readonly Player[]): readonly RecordedPlayer[] {
  return players.map((player) => changed({ ...player, aliases: undefined }, {}));
}

export function botOf(players: readonly RecordedPlayer[], seat: Seat): string | undefined {
  return players.find((player) => player.seat === seat)?.bot;
}

export function checkBots(game: Game, players: readonly Pick<PlayerChanges, 'bot'>[]): Failure | undefined {
  if (players.every(({ bot }) => !bot || Object.hasOwn(game.bots, bot))) return undefined;
  return fail('malformed', 'table.unknown-bot', { bots: Object.keys(game.bots).join(', ') });
}
