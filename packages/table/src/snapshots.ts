/** The only way out for anything in a state: through the game's own `view` and `redact`. */
import type { Game, GameEvent, Seat } from '@tablelit/core';
import type { Receipt, Settings, Snapshot } from '@tablelit/protocol';
import { undoBy } from './authority.ts';
import { hasOldDice } from './dice.ts';
import type { Line } from './journal.ts';
import type { OpenGame } from './open-games.ts';
import { seated, withColors } from './players.ts';

export function isOffBoard(game: Game, state: unknown): boolean {
  return game.fitsHardware?.(state) === false;
}

export function makeSnapshot(
  id: string,
  open: Pick<OpenGame, 'progress' | 'players'>,
  seats: readonly Seat[],
  settings: Settings,
): Snapshot {
  const { game, record, state, revision, cause, events, log } = open.progress;
  const actions = game.actions(state).filter((action) => seats.includes(action.seat));
  const seat = actions[0]?.seat ?? seats[0];
  return {
    id,
    game: game.id,
    revision,
    length: record.actions.length,
    seat: seat ?? null,
    view: game.view(state, seat),
    actions,
    cause,
    events: events.map((event) => game.redact(event, seat)),
    log: log.map((event) => game.redact(event, seat)),
    undoBy: undoBy(open),
    result: game.result(state) ?? null,
    players: withColors(seated(game, state, open.players), settings),
    settings,
    ...(isOffBoard(game, state) && { offBoard: true }),
    ...(record.meta?.rolls && {
      rematch: { fresh: game.seats(state).filter((one) => !hasOldDice(game, record, one)) },
    }),
  };
}

/** The sender sees the events as the seat that it acted for does. */
export function makeReceipt(game: Game, { revision, entry }: Line, events: readonly GameEvent[]): Receipt {
  const seat = 'action' in entry ? entry.action.seat : undefined;
  return {
    revision,
    events: events.map((event) => game.redact(event, seat)),
    ...(entry.type === 'amend' && { dropped: entry.dropped }),
  };
}
