/** The one implementation of `Play.watchBoard`, for anything that knows which game is on a board. */
import { log, notify, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import type { Settings } from './snapshot.ts';
import type { Admin, BoardState, BoardWatch, Play } from './table.ts';

/** A game that takes longer to open must not keep the table from starting. */
const FIRST_LOOK_MS = 50;

/** A game that ends stays on the board until another is started, so that its players see how it ended. */
export async function followBoard(
  table: Pick<Play, 'watch'> & Pick<Admin, 'onBoard' | 'settings' | 'watchNews'>,
  game: string,
  listener: (state: BoardState) => void,
): Promise<BoardWatch> {
  const inTurn = pLimit(1);
  let current: { readonly id: string; stop?: Stop } | undefined;
  let [isOpening, isStopped] = [true, false];
  const report = (error: unknown) => log.error(`The board of ${game} cannot open its game. ${String(error)}`);

  function show(state: BoardState): void {
    isOpening &&= 'isOpening' in state;
    if (!isStopped) notify(listener, state);
  }

  /** A game's own snapshots carry the settings. */
  function showNoGame(settings: Settings): void {
    if (isOpening) show({ id: null, settings, isOpening });
    else if (!current) show({ id: null, settings });
  }

  async function clear(): Promise<void> {
    current?.stop?.();
    current = undefined;
    show({ id: null, settings: await table.settings() });
  }

  async function switchGame(anew?: boolean, gone?: string): Promise<void> {
    const id = await table.onBoard(game);
    if (id === undefined && (anew || (current && current.id === gone))) return clear();
    if (id === undefined || id === current?.id) return;
    current?.stop?.();
    current = { id };
    const watching = await table.watch(id, [], show);
    if (!watching.ok) throw new Error(watching.message);
    current.stop = watching.stop;
    if (isStopped) watching.stop();
  }

  const look = (anew?: boolean, gone?: string) =>
    inTurn(async () => {
      try {
        if (!isStopped) await switchGame(anew, gone);
      } catch (error) {
        report(error);
        await clear().catch(report);
      }
    });
  const stopNews = table.watchNews((news) => {
    if (news.type === 'board' && news.game === game) void look(news.anew, news.gone);
    if (news.type === 'settings') showNoGame(news.settings);
  });
  await new Promise<void>((resume) => {
    const timer = setTimeout(() => void table.settings().then(showNoGame).catch(report).then(resume), FIRST_LOOK_MS);
    void look(true).then(() => {
      clearTimeout(timer);
      resume();
    });
  });

  return {
    settled: () => inTurn(() => undefined),
    stop() {
      isStopped = true;
      stopNews();
      current?.stop?.();
    },
  };
}
