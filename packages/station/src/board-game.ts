import { setTimeout as sleep } from 'node:timers/promises';
import type { NoGame } from '@tablelit/controls';
import type { Snapshot } from '@tablelit/core';
import type { News, TableClient } from '@tablelit/table/client';

export interface BoardGame {
  /** Resolves once any change of game that is under way has reached the listener. */
  settled(): Promise<void>;
  stop(): void;
}

/** A game that takes longer to open must not keep the table from starting. */
const FIRST_LOOK_MS = 50;

/**
 * Keeps a listener on the game that a board should play. A game that ends stays on the board
 * until another is started, so that its players see how it ended.
 */
export async function followBoardGame(
  table: TableClient,
  game: string,
  listener: (situation: Snapshot | NoGame) => void,
): Promise<BoardGame> {
  let current: { readonly id: string; readonly stop: () => void } | undefined;
  let stopped = false;
  const isStopped = () => stopped;

  async function switchGame({ anew, gone }: Pick<News & { type: 'board' }, 'anew' | 'gone'>): Promise<void> {
    const id = isStopped() ? undefined : await table.onBoard(game);
    if (id === undefined && (anew || (current && current.id === gone))) {
      current?.stop();
      current = undefined;
      listener({ id: null, settings: await table.settings() });
    }
    if (id === undefined || id === current?.id) return;
    const watching = await table.watch(id, [], listener);
    if (!watching.ok) throw new Error(watching.message);
    current?.stop();
    current = { id, stop: watching.stop };
    if (isStopped()) current.stop();
  }

  let queue = Promise.resolve();
  const lookAgain = (why = {}) => {
    queue = queue
      .then(() => switchGame(why))
      .catch((error: unknown) => console.error(`The board cannot open its game. ${String(error)}`));
  };
  const stopNews = table.watchNews((news) => {
    if (news.type === 'board' && news.game === game) lookAgain(news);
    // A game's own snapshots carry the settings.
    if (news.type === 'settings' && !current) listener({ id: null, settings: news.settings });
  });
  lookAgain();
  await Promise.race([queue, sleep(FIRST_LOOK_MS, undefined, { ref: false })]);

  return {
    settled: () => queue,
    stop() {
      stopped = true;
      stopNews();
      current?.stop();
    },
  };
}
