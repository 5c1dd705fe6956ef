/** What the table has said of its kinds of game. */
import type { GameSummary, ModuleSummary } from '@tablelit/protocol';
import { connection } from './connection.ts';

/** A stored game may be of a kind that the table has no module for. */
export function moduleOf(game: string): ModuleSummary | undefined {
  return connection.get()?.modules.find(({ id }) => id === game);
}

export function titleOf(game: string): string {
  return moduleOf(game)?.title ?? game;
}

const ORIGINS = {
  loaded: 'Loaded',
  rematch: 'Rematch',
  'played-on': 'Played on',
  'other-version': 'Other version',
} as const;

/** What tells a game from others with the same players, like "Ludo, classic · Rematch". */
export function kindOf({ game, variant = [], origin }: GameSummary): string {
  return [titleOf(game), ...variant].join(', ') + (origin ? ` · ${ORIGINS[origin]}` : '');
}
