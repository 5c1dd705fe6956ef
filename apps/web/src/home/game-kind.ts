import type { GameSummary } from '@tablelit/protocol';
import { SCREENS } from '../games.ts';

const ORIGINS = { loaded: 'Loaded', rematch: 'Rematch', 'played-on': 'Played on' } as const;

export function titleOf(game: string): string {
  return SCREENS.get(game)?.title ?? game;
}

/** What tells a game from others with the same players, like "Ludo, classic · Rematch". */
export function kindOf({ game, variant = [], origin }: GameSummary): string {
  return [titleOf(game), ...variant].join(', ') + (origin ? ` · ${ORIGINS[origin]}` : '');
}
