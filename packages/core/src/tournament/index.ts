import type { Messages } from '../phrase.ts';
import { apply } from './apply.ts';
import { messages } from './messages.ts';
import { setup } from './setup.ts';
import { view } from './view.ts';

export type {
  Match as TournamentMatch,
  Standing as TournamentStanding,
  TournamentAction,
  TournamentOptions,
  TournamentState,
  TournamentView,
} from './types.ts';

interface Tournament {
  readonly id: string;
  readonly messages: Messages;
  /** Throws an error that names the bad option. */
  readonly setup: typeof setup;
  readonly apply: typeof apply;
  readonly view: typeof view;
}

/** The format of a tournament, for any game with two sides. It knows entrants by their number, and games by their results. */
export const tournament: Tournament = { id: 'tournament', messages, setup, apply, view };
