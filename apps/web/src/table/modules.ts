/** What the table has said of its kinds of game. */
import type { GameSummary, ModuleSummary } from '@tablelit/protocol';
import { t } from '../shell/say.ts';
import { connection } from './connection.ts';

/** A stored game may be of a kind that the table has no module for. */
export function moduleOf(game: string): ModuleSummary | undefined {
  return connection.get()?.modules.find(({ id }) => id === game);
}

export function titleOf(game: string): string {
  return moduleOf(game)?.title ?? game;
}

const ORIGINS = {
  loaded: 'game.origin.loaded',
  rematch: 'game.origin.rematch',
  'played-on': 'game.origin.played-on',
  'other-version': 'game.origin.other-version',
} as const;

/** Programs and stored games have a variant as English words. Those name a case here, as "to 40" does `to_n`. */
function variantName(words: string): string {
  const id = words.replace(/\d+/, 'n').replace(/\W/g, '_');
  return t('game.variant', { id, count: Number(words.replace(/\D/g, '')), words });
}

/** What tells a game from others with the same players, like "Ludo, classic · Rematch". */
export function kindOf({ game, variant = [], origin }: GameSummary): string {
  const names = ['ludo', 'catan', 'molkky'].includes(game) ? variant.map(variantName) : variant;
  return [titleOf(game), ...names].join(', ') + (origin ? ` · ${t(ORIGINS[origin])}` : '');
}
