/** What each kind of key may do. The table judges what a seat may play. */
import type { Seat } from '@tablelit/core';
import type { Caller, Player, Sender } from '@tablelit/protocol';
import { refusal } from './errors.ts';

export function mayWatch(caller: Caller, game: string): boolean {
  return caller.role === 'host' || (caller.role !== 'gateway' && (caller.game ?? game) === game);
}

export function requireHost({ role }: Caller): void {
  if (role !== 'host') throw refusal('forbidden', 'host.host-only');
}

/** A gateway is a machine that posts readings, and is shown nothing. */
export function requirePerson({ role }: Caller): void {
  if (role === 'gateway') throw refusal('forbidden', 'host.gateway-only');
}

export function requireSeats(caller: Caller, game: string, seats: readonly Seat[]): void {
  if (!mayWatch(caller, game)) throw refusal('forbidden', 'host.not-your-game');
  const own = caller.role === 'seat' ? caller.seats : [];
  if (caller.role !== 'host' && !seats.every((seat) => own.includes(seat)))
    throw refusal('forbidden', 'host.not-your-seat');
}

/** The seats that a page is shown and offered moves for: its key's, less those that bots play. */
export function seatsOnPage(caller: Caller, players: readonly Player[]): readonly Seat[] {
  const held = caller.role === 'host' ? players.map(({ seat }) => seat) : caller.role === 'seat' ? caller.seats : [];
  return held.filter((seat) => !players.some((player) => player.seat === seat && player.bot));
}

export function senderOf(caller: Caller, game: string): Sender {
  requireSeats(caller, game, []);
  if (caller.role === 'host') return { name: 'host', seats: 'host' };
  if (caller.role === 'seat') return { name: `key:${caller.id}`, seats: caller.seats };
  throw refusal('forbidden', 'host.no-seat');
}
