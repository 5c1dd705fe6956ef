import type { CatanAction, CatanBoard, CatanBoardName, CatanTypes, Seat, Text } from '@tablelit/core';
import type { Intent, NoGame, Snapshot } from '@tablelit/protocol';
import { NO_ROLLS, type Rolls } from '../rolls.ts';
import { NO_CHORD, type Chord, type PegGesture } from './chord.ts';

export type CatanSnapshot = Snapshot<CatanTypes>;
export type Situation = CatanSnapshot | NoGame;

/** What new games are played on, and one example of it. */
export interface Island {
  readonly option: CatanBoardName | CatanBoard;
  readonly board: CatanBoard;
}

export interface Lobby {
  readonly players: number;
  readonly first: Seat;
  readonly checks: boolean;
  readonly island: Island;
  readonly touchedAt: number;
}

/** All that the board knows beyond the game. None of it is stored. */
export interface PegUi {
  readonly seen: { readonly id: string | null; readonly revision: number; readonly turn: Seat | null } | null;
  readonly chord: Chord;
  /** Gestures made while the table had yet to answer. */
  readonly queue: readonly PegGesture[];
  readonly asking: { readonly action?: CatanAction } | null;
  /** While there is one, it covers the game. */
  readonly lobby: Lobby | null;
  /** The robber's tile, while the player has yet to choose whom to rob. */
  readonly raid: { readonly to: string; readonly victims: readonly Seat[] } | null;
  /** With no places, the tokens blink. */
  readonly problem: { readonly text: Text; readonly places: readonly string[]; readonly at: number } | null;
  /** The pieces that came from elsewhere. */
  readonly arrivals: readonly { readonly place: string; readonly at: number }[];
  /** A count that is shown on the tokens for a moment. */
  readonly tally: { readonly seat: Seat; readonly count: number; readonly at: number } | null;
  readonly changedAt: number;
  readonly rolls: Rolls;
}

export const INITIAL_UI: PegUi = {
  seen: null,
  chord: NO_CHORD,
  queue: [],
  asking: null,
  lobby: null,
  raid: null,
  problem: null,
  arrivals: [],
  tally: null,
  changedAt: 0,
  rolls: NO_ROLLS,
};

export interface Reaction {
  readonly ui: PegUi;
  readonly intent?: Intent;
  /** Why a page's message was not acted on. */
  readonly refusal?: Text | undefined;
}

export function showProblem(ui: PegUi, text: Text, now: number, places: readonly string[] = []): Reaction {
  return { ui: { ...ui, problem: { text, places, at: now } } };
}
