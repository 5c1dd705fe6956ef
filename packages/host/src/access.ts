/** What each kind of key may do. The table judges what a seat may play. */
import type { Seat } from '@tablelit/core';
import { isSeatOf, seatsOfKey, seesAll } from '@tablelit/protocol';
import type { Caller, PlayerChanges, Sender, Snapshot, Table } from '@tablelit/protocol';
import { accepted, refusal, RequestError } from './errors.ts';
import { follow, isOrFollows } from './following.ts';

export function requireHost({ role }: Caller): void {
  if (role !== 'host') throw refusal('forbidden', 'host.host-only');
}

/** A gateway is a machine that posts readings, and is shown nothing. */
export function requirePerson({ role }: Caller): void {
  if (role === 'gateway') throw refusal('forbidden', 'host.gateway-only');
}

/** The seats that a key has in a game, or `undefined` if it may not even watch. A phone may watch the game that it sits out. */
export async function seatsIn(table: Table, caller: Caller, id: string): Promise<readonly Seat[] | undefined> {
  if (caller.role === 'gateway') return undefined;
  if ('tournament' in caller) {
    const where = await table.tournaments.whereIs(id);
    if (where?.tournament !== caller.tournament) return undefined;
    const isScoring = caller.role === 'scorer' && (caller.court === undefined || where?.courts.includes(caller.court));
    if (!isScoring) return caller.role === 'scorer' ? undefined : [];
  }
  if (caller.role === 'spectator' && caller.board === undefined) {
    const { game = id } = caller;
    return game === id || (await table.recent()).some((one) => one.id === id && isOrFollows(one, game))
      ? []
      : undefined;
  }
  // A list opens no game, so asking about other people's costs little.
  const listed = (await table.list({ ids: [id] })).find((game) => game.id === id);
  if (!listed) return explainAbsence(table, id);
  if (caller.role === 'spectator') return seesAll(caller, listed.game) ? [] : undefined;
  const seats = seatsOfKey(caller, listed);
  if (seats.length === 0) {
    const { game, next } = await follow(table, caller, await table.recent());
    return game?.id === id || next?.id === id ? [] : undefined;
  }
  return 'everySeat' in caller ? seatsOfKey(caller, (await accepted(table.snapshot(id, []))).snapshot) : seats;
}

/** A linked board that cannot reach its host does not know whose game this is, and says why not. */
async function explainAbsence(table: Table, id: string): Promise<undefined> {
  const answer = await table.snapshot(id, []);
  if (!answer.ok && (answer.kind === 'away' || answer.kind === 'forbidden')) throw new RequestError(answer);
  return undefined;
}

/** Resolves with who the caller is at that game. */
export async function requireSeats(
  table: Table,
  caller: Caller,
  id: string,
  wanted: readonly Seat[] = [],
): Promise<Sender> {
  if (caller.role === 'host') return { name: 'host', seats: 'host' };
  const seats = await seatsIn(table, caller, id);
  if (!seats) throw refusal('forbidden', 'host.not-your-game');
  if (!wanted.every((seat) => seats.includes(seat))) throw refusal('forbidden', 'host.not-your-seat');
  return { name: `key:${caller.id}`, seats, ...(caller.role === 'scorer' && { isScorer: true }) };
}

/** A phone sees the tournaments that its people play in. */
export async function requireTournament(table: Table, caller: Caller, id: string): Promise<void> {
  if (seesAll(caller) || ('tournament' in caller && caller.tournament === id)) return;
  if (caller.role === 'seat' && (await follow(table, caller, await table.recent())).game?.tournament === id) return;
  if ((await table.tournaments.list()).some((one) => one.id === id && seesAll(caller, one.game))) return;
  throw refusal('forbidden', 'host.not-your-tournament');
}

export async function senderOf(table: Table, caller: Caller, id: string): Promise<Sender> {
  const sender = await requireSeats(table, caller, id);
  if (sender.seats.length === 0) throw refusal('forbidden', 'host.no-seat');
  return sender;
}

/** A phone that could rename someone else could take their name, and be dealt their hand when the host next types it. */
export async function requireOwnName(
  table: Table,
  caller: Caller,
  id: string,
  seat: Seat,
  { name }: PlayerChanges,
): Promise<void> {
  if (caller.role !== 'seat' || !caller.people || name === undefined) return;
  const player = (await accepted(table.snapshot(id, []))).snapshot.players.find((one) => one.seat === seat);
  if (player?.person && name !== player.name && !isSeatOf(caller.people, player))
    throw refusal('forbidden', 'host.host-only.rename');
}

/** The seats that a page is shown and offered moves for: its key's, less those that bots play. */
export function seatsOnPage(caller: Caller, snapshot: Snapshot): readonly Seat[] {
  return seatsOfKey(caller, snapshot).filter(
    (seat) => !snapshot.players.some((player) => player.seat === seat && player.bot),
  );
}
