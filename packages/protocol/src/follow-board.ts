import { log } from '@tablelit/runtime';
import type { NoGame, Snapshot } from './snapshot.ts';
import type { BoardWatch, News, Table } from './table.ts';

/** A game that takes longer to open must not keep the table from starting. */
const FIRST_LOOK_MS = 50;

/**
 * Keeps a listener on the game that a board should play. A game that ends stays on the board
 * until another is started, so that its players see how it ended.
 */
export async function followBoard(
  table: Pick<Table, 'onBoard' | 'watch' | 'settings' | 'watchNews'>,
  game: string,
  listener: (situation: Snapshot | NoGame) => void,
): Promise<BoardWatch> {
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
      .catch((error: unknown) => log.error(`The board cannot open its game. ${String(error)}`));
  };
  const stopNews = table.watchNews((news) => {
    if (news.type === 'board' && news.game === game) lookAgain(news);
    // A game's own snapshots carry the settings.
    if (news.type === 'settings' && !current) listener({ id: null, settings: news.settings });
  });
  lookAgain();
  await Promise.race([queue, new Promise((resume) => setTimeout(resume, FIRST_LOOK_MS))]);

  return {
    settled: () => queue,
    stop() {
      stopped = true;
      stopNews();
      current?.stop();
    },
  };
}
