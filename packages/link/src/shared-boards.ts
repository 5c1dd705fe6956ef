/** Follows the games on the host's boards, as one guest may see them. */
import type { Snapshot, Table } from '@tablelit/protocol';
import type { Stop } from '@tablelit/runtime';
import { shrink } from './differences.ts';
import type { SharedBoard, SharedGame } from './messages.ts';
import type { Seating } from './seating.ts';

export interface SharedBoards {
  /** Those of another edition than given. */
  since(editions: Readonly<Record<string, number>>): Promise<readonly SharedBoard[]>;
  /** Resolves with a spectator's snapshot of the game on each board, once any change of game has been taken in. */
  games(): Promise<readonly Snapshot[]>;
  stop(): void;
}

interface Board {
  edition: number;
  game?: { readonly id: string; readonly startedAt: string; latest: Snapshot; readonly stop: Stop };
  shared?: SharedBoard;
}

/** A game that ends stays until the next one starts, as it does on a board. */
export function shareBoards(
  table: Table,
  kinds: readonly string[],
  seating: Seating,
  onChange: () => void,
): SharedBoards {
  const boards = new Map(kinds.map((kind): [string, Board] => [kind, { edition: 1 }]));
  let queue = Promise.resolve();
  let stopped = false;

  async function follow(kind: string, board: Board, gone?: string): Promise<void> {
    if (board.game && board.game.id === gone) {
      board.game.stop();
      delete board.game;
      changed(board);
    }
    const onBoard = await table.onBoard(kind);
    if (board.game && (onBoard ?? board.game.id) === board.game.id) return;
    const [summary] = await table.list(onBoard ? { ids: [onBoard] } : { game: kind, over: true, limit: 1 });
    if (!summary) return;
    const { id, startedAt } = summary;
    let latest: Snapshot | undefined;
    const watching = await table.watch(id, [], (snapshot) => {
      latest = snapshot;
      if (board.game?.id !== id) return;
      board.game.latest = snapshot;
      changed(board);
    });
    if (!watching.ok || !latest) return;
    board.game?.stop();
    board.game = { id, startedAt, latest, stop: watching.stop };
    if (stopped) watching.stop();
    changed(board);
  }

  function changed(board: Board): void {
    board.edition += 1;
    onChange();
  }

  function look(kind: string, gone?: string): void {
    const board = boards.get(kind);
    if (board)
      queue = queue
        .then(() => follow(kind, board, gone))
        .catch((error: unknown) => console.error('A linked board cannot be shown its game.', error));
  }

  async function describe({ id, startedAt, latest }: NonNullable<Board['game']>): Promise<SharedGame | null> {
    const own = await seating.judge(latest);
    // Asked for together, so that no move can come between them.
    const answers = await Promise.all([[], ...own.map((seat) => [seat])].map((some) => table.snapshot(id, some)));
    const [spectator, ...snapshots] = answers.flatMap((answer) => (answer.ok ? answer.snapshot : []));
    if (!spectator) return null;
    const { game, revision, result, players } = spectator;
    const together =
      snapshots.filter(({ actions }) => actions.length > 0).length > 1 && (await table.snapshot(id, own));
    const { actions = snapshots.flatMap((one) => one.actions) } = together && together.ok ? together.snapshot : {};
    return {
      summary: { id, game, revision, over: result !== null, startedAt, players },
      mark: await table.commits.commitHash(id, revision),
      spectator,
      seats: snapshots.map((snapshot) => shrink(spectator, snapshot)),
      acting: [...new Set(actions.map(({ seat }) => seat))],
    };
  }

  const stopNews = table.watchNews((news) => news.type === 'board' && look(news.game, news.gone));
  for (const kind of kinds) look(kind);

  return {
    async since(editions) {
      await queue;
      const lacking: SharedBoard[] = [];
      for (const [kind, board] of boards) {
        const { edition, game } = board;
        if (edition === editions[kind]) continue;
        if (board.shared?.edition !== edition)
          board.shared = { kind, edition, game: game ? await describe(game) : null };
        lacking.push(board.shared);
      }
      return lacking;
    },
    async games() {
      await queue;
      return [...boards.values()].flatMap(({ game }) => game?.latest ?? []);
    },
    stop() {
      stopped = true;
      stopNews();
      for (const { game } of boards.values()) game?.stop();
    },
  };
}
