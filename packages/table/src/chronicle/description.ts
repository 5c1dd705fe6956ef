/** What tells a game from others of its kind in a list. */
import type { Game } from '@tablelit/core';
import type { GameSummary } from '@tablelit/protocol';
import type { StoredJournal } from '../storage/contents.ts';

export type Description = Pick<GameSummary, 'variant' | 'origin'>;

export function describe(game: Game | undefined, journal: StoredJournal): Description {
  const [variant, origin] = [variantOf(game, journal.opening.options), originOf(journal)];
  return { ...(variant.length > 0 && { variant }), ...(origin && { origin }) };
}

/** A game whose options were lost to damage is still listed. */
function variantOf(game: Game | undefined, options: unknown): readonly string[] {
  try {
    return game?.variant?.(options) ?? [];
  } catch {
    return [];
  }
}

/** Only a save brings a starting time of its own. */
function originOf({ cover, opening: { meta = {}, actions } }: StoredJournal): Description['origin'] {
  if ((meta.startedAt ?? cover.startedAt) !== cover.startedAt) return 'loaded';
  if (meta.from === undefined) return actions.length > 0 ? 'loaded' : undefined;
  return meta.rolls ? 'rematch' : 'played-on';
}
