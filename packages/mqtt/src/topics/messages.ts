/** The bodies of a board's topics. Each is made from a spectator's snapshot and nothing else. */
import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { Sighting } from './follow.ts';

/** Home Assistant must know these beforehand, so a game's own types of event go in `type`. */
export const EVENT_TYPES: readonly string[] = ['start', 'action', 'undo', 'amend', 'rollback', 'over'];
export const STATUSES: readonly string[] = ['idle', 'playing', 'over'];

export const NO_STATE: object = {
  status: 'idle',
  gameId: null,
  revision: null,
  turn: null,
  winner: null,
  players: [],
  result: null,
  view: null,
};
export const NO_STATISTICS: object = { gameId: null, revision: null, statistics: null };

export function stateOf(snapshot: Snapshot): object {
  const { id: gameId, revision, players, result, view } = snapshot;
  const { turn } = view as { readonly turn?: unknown };
  return {
    status: result ? 'over' : 'playing',
    gameId,
    revision,
    turn: typeof turn === 'number' ? nameOf(snapshot, turn) : null,
    winner: winnerOf(snapshot),
    players,
    result,
    view,
  };
}

export function eventsOf({ snapshot, news }: Sighting): readonly object[] {
  if (news === undefined) return [];
  const { id: gameId, revision, events, result } = snapshot;
  const stamp = { event_type: news, gameId, revision };
  const told = news === 'action' ? events.map((event) => ({ ...event, ...stamp })) : [stamp];
  return result ? [...told, { ...stamp, event_type: 'over', winner: winnerOf(snapshot) }] : told;
}

function winnerOf(snapshot: Snapshot): string | null {
  if (snapshot.result?.draw) return null;
  return snapshot.result?.ranking[0]?.map((seat) => nameOf(snapshot, seat)).join(', ') ?? null;
}

function nameOf({ players }: Snapshot, seat: Seat): string {
  return players.find((player) => player.seat === seat)?.name ?? `Seat ${seat}`;
}
