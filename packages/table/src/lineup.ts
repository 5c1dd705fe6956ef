/** Which games there are, and which of them each board plays. */
import type { GameRecord, Games } from '@tablelit/core';
import type { News, Settings, Started } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { checkRecord } from './checked-record.ts';
import { makeId } from './ids.ts';
import { checkLimit } from './limits.ts';
import { withColors } from './players.ts';
import { beganOf, packGame } from './storage/contents.ts';
import type { Store } from './store.ts';

export interface Lineup {
  /** Starts a game where a record ends. For `onBoard`, see `NewGame`. `alongside` is committed with it. */
  add(record: GameRecord, onBoard: boolean | undefined, alongside?: (id: string) => void): Work<Started>;
  onBoard(game: string): string | undefined;
  pick(game: string, id: string): void;
}

export function createLineup(
  store: Store,
  games: Games,
  settings: () => Settings,
  announce: (news: News) => void,
): Lineup {
  const picked = (game: string) => (store.read(`board:${game}`) ?? undefined) as string | undefined;
  const onBoard = (game: string) => store.unfinished(game, picked(game));
  const keep = (game: string, id: string | undefined) => {
    if (id !== picked(game)) store.write(`board:${game}`, id ?? null);
  };

  return {
    *add(given, wish, alongside) {
      const checked = checkLimit('games', store.count('games') + 1) ?? (yield* checkRecord(games, given));
      if (!checked.ok) return checked;
      const { game, record, over, offBoard } = checked;
      const wantsBoard = !offBoard && wish;
      const [id, startedAt] = [makeId(), new Date().toISOString()];
      const players = record.actions.length > 0 ? withColors(checked.players, settings()) : checked.players;
      const meta = { startedAt, ...record.meta };
      const cover = {
        id,
        game: game.id,
        startedAt,
        began: beganOf(meta, startedAt),
        over,
        aside: wantsBoard === false,
        players,
      };
      const packed = yield* packGame({ cover, opening: { ...record, meta }, lines: [] });
      store.transaction(() => {
        if (wantsBoard && !over) keep(game.id, undefined);
        store.addGame(packed);
        alongside?.(id);
      });
      announce({ type: 'games' });
      if (!over && wantsBoard !== false) announce({ type: 'board', game: game.id });
      return { ok: true, id, revision: 0 };
    },
    onBoard,
    pick(game, id) {
      keep(game, id);
      announce({ type: 'board', game });
    },
  };
}
