/** The board's games as the rules see them. Each is read once for each size that it has had. */
import { readGame, type BoardGame, type ListedGame, type LudoRecord } from '@tablelit/chip/client';
import type { Result } from '@tablelit/core';
import { ludo, type LudoStatistics } from '@tablelit/core/ludo';
import { phrase } from '@tablelit/messages';
import { ask, isRefused } from '../board/line.ts';
import type { Report } from '../work.tsx';
import { play } from './play.ts';

export interface Contents {
  /** It has only the actions that can be played. */
  readonly record: LudoRecord;
  readonly loaded: number;
  readonly isDamaged: boolean;
  readonly result: Result | undefined;
  readonly statistics: LudoStatistics;
  /** Of the actions that were played on this board. */
  readonly ownStatistics: LudoStatistics;
}

export interface Game extends ListedGame {
  /** `undefined` if nothing can be read of it. */
  readonly contents: Contents | undefined;
}

const known = new Map<string, Game>();

function judge({ record, loaded, isDamaged }: BoardGame): Contents | undefined {
  const { options, actions } = record;
  try {
    const { state, steps, refusal } = play(options, actions);
    return {
      record: { ...record, actions: actions.slice(0, steps.length) },
      loaded,
      isDamaged: isDamaged || refusal !== undefined,
      result: ludo.result(state),
      statistics: ludo.statistics(options, steps.flat()),
      ownStatistics: ludo.statistics(options, steps.slice(loaded).flat()),
    };
  } catch {
    return undefined;
  }
}

export async function openGame(listed: ListedGame): Promise<Game> {
  const before = known.get(listed.id);
  if (before?.size === listed.size) return { ...before, ...listed };
  const read = await readGame(ask, listed);
  const game = { ...listed, contents: read && judge(read) };
  known.set(listed.id, game);
  return game;
}

/** It leaves out any game that the board has dropped since it was listed. */
export async function openGames(listed: readonly ListedGame[], report: Report): Promise<readonly Game[]> {
  const games = [];
  for (const [index, game] of listed.entries()) {
    if (known.get(game.id)?.size !== game.size) report(phrase('chip.games.reading'), index / listed.length);
    try {
      games.push(await openGame(game));
    } catch (error) {
      if (!isRefused(error, 'no-such-game')) throw error;
    }
  }
  return games;
}
