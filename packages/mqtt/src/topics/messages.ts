/** The bodies of a board's topics, each made from a spectator's snapshot alone, and how Home Assistant reads them. */
import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';

/** Home Assistant must know these beforehand, so a game's own types of event go in `type`. */
const EVENT_TYPES: readonly string[] = ['start', 'action', 'undo', 'amend', 'rollback', 'over'];
const STATUSES: readonly string[] = ['idle', 'playing', 'over'];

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
  const { turn } = (view ?? {}) as { readonly turn?: unknown };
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

export function eventsOf(snapshot: Snapshot, cause: Snapshot['cause']): readonly object[] {
  const { id: gameId, revision, events, result } = snapshot;
  const stamp = { event_type: cause, gameId, revision };
  const bodies = cause === 'action' ? events.map((event) => ({ ...event, ...stamp })) : [stamp];
  return result ? [...bodies, { ...stamp, event_type: 'over', winner: winnerOf(snapshot) }] : bodies;
}

function winnerOf(snapshot: Snapshot): string | null {
  if (snapshot.result?.draw || snapshot.players.length === 1) return null;
  return snapshot.result?.ranking[0]?.map((seat) => nameOf(snapshot, seat)).join(', ') ?? null;
}

function nameOf({ players }: Snapshot, seat: Seat): string {
  return players.find((player) => player.seat === seat)?.name ?? `Seat ${seat}`;
}

/** Home Assistant's discovery has one device for each board, whose state is at `topic`. */
export function discoveryOf(kind: string, device: string, topic: string, base: string, version: string): object {
  const sensor = (field: string, name: string) => ({
    p: 'sensor',
    name,
    unique_id: `${device}_${field}`,
    state_topic: topic,
    value_template: `{{ value_json.${field} }}`,
  });
  return {
    dev: { ids: [device], name: `Tablelit ${kind}`, mf: 'Tablelit', mdl: kind, sw: version },
    o: { name: 'Tablelit', sw: version },
    availability: [{ topic: `${base}/availability`, value_template: '{{ value_json.state }}' }],
    cmps: {
      status: { ...sensor('status', 'Status'), device_class: 'enum', options: STATUSES },
      turn: sensor('turn', 'Turn'),
      winner: sensor('winner', 'Winner'),
      event: {
        p: 'event',
        name: 'Event',
        unique_id: `${device}_event`,
        state_topic: `${topic}/event`,
        event_types: EVENT_TYPES,
      },
    },
  };
}
