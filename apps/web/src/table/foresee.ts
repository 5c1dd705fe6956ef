/** Shows a game with its waiting moves played, by the same engine that the table runs. */
import { createRandom, type Game, type GameTypes } from '@tablelit/core';
import type { Command, Refused, Snapshot } from '@tablelit/protocol';
import { createStore, type Store } from '../shell/state.ts';

/** What one game has waiting. It stays whole until all of it is sent, so that no move is shown twice meanwhile. */
export interface Waiting {
  /** The game as the table last showed it. */
  readonly base: Snapshot;
  /** Each keeps its id, so the table plays it once however often it is sent. */
  readonly commands: readonly Command[];
  /** How many of them the table has taken. */
  readonly sent: number;
  /** Why it did not take the next. */
  readonly refusal?: Refused | undefined;
}

export interface Move<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly events: readonly T['event'][];
  readonly state: T['state'];
  /** Whether the table has taken it. */
  readonly isSent: boolean;
}

/** With `waiting`, it is ahead of the table by those moves. */
export interface Foreseen<T extends GameTypes = GameTypes> extends Snapshot<T> {
  readonly waiting?: { readonly base: Snapshot<T>; readonly moves: readonly Move<T>[] };
}

/** By id, the games that go on while the table is out of reach. They have no chance and no secrets. */
export const offlineGames: Store<Readonly<Record<string, Game | undefined>>> = createStore({});

export function allowOffline<T extends GameTypes>(game: Game<T>): void {
  offlineGames.set({ ...offlineGames.get(), [game.id]: game });
}

export function stateOf<T extends GameTypes>(game: Game<T>, { view }: Snapshot<T>): T['state'] {
  return game.sample?.(view, undefined, createRandom(0));
}

/** The waiting moves that no waiting undo takes back. */
export function movesOf(game: Game, { base, commands, sent }: Waiting): readonly Move[] {
  const moves: Move[] = [];
  for (const [index, command] of commands.entries()) {
    if (!('action' in command)) moves.pop();
    else {
      const outcome = game.apply(moves.at(-1)?.state ?? stateOf(game, base), command.action);
      if (outcome.ok)
        moves.push({ action: command.action, events: outcome.events, state: outcome.state, isSent: index < sent });
    }
  }
  return moves;
}

export function foresee(game: Game, waiting: Waiting): Foreseen {
  const { base, commands } = waiting;
  const moves = movesOf(game, waiting);
  const last = moves.at(-1);
  const state = last?.state ?? stateOf(game, base);
  const isUndo = commands.slice(-1).some((command) => 'undo' in command);
  return {
    ...base,
    revision: base.revision + commands.length,
    length: base.length + moves.length,
    view: game.view(state),
    actions: game.actions(state),
    cause: isUndo ? 'undo' : 'action',
    events: isUndo ? [] : (last?.events ?? []),
    log: [...base.log, ...moves.flatMap(({ events }) => events)],
    undoBy: last?.action.seat ?? null,
    result: game.result(state) ?? null,
    waiting: { base, moves },
  };
}
