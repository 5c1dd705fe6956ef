import type { Snapshot, Table } from '@tablelit/protocol';

export interface Sighting {
  /** A spectator's. */
  readonly snapshot: Snapshot;
  /** What is new: nothing after a restart, or when only a name or a setting changed. */
  readonly news: Snapshot['cause'] | undefined;
}

export interface Follower {
  /** Resolves once the listener has heard what was waiting. */
  stop(): Promise<void>;
}

/** Long enough for the lights to answer a press first. */
const HOLD_MS = 10;

/**
 * Follows the game on one board, and calls the listener in order, but never while the table is telling of a move.
 * A game that ends stays until another starts. It calls `idle` when there is no game at first,
 * none after a deletion, or one that cannot be opened.
 */
export function followBoard(
  table: Table,
  kind: string,
  listener: (sighting: Sighting) => Promise<void>,
  idle: () => void,
): Follower {
  const waiting: Sighting[] = [];
  let current: { readonly id: string; readonly stop: () => void } | undefined;
  let hold: NodeJS.Timeout | undefined;
  let looking = Promise.resolve();
  let telling = Promise.resolve();
  let isStopped = false;
  const report = (error: unknown) => console.error(`The topics of ${kind} were not published. ${String(error)}`);

  function release(): void {
    clearTimeout(hold);
    hold = undefined;
    for (const sighting of waiting.splice(0)) telling = telling.then(() => listener(sighting)).catch(report);
  }

  /** This comes after what is still to be told of the last game. */
  function becomeIdle(): void {
    release();
    telling = telling.then(idle).catch(report);
  }

  async function switchGame(isFirstLook: boolean, gone?: string): Promise<void> {
    const id = await table.onBoard(kind);
    if (id === undefined && isFirstLook) idle();
    if (id === undefined && current && current.id === gone) {
      current.stop();
      current = undefined;
      becomeIdle();
    }
    if (id === undefined || id === current?.id) return;
    current?.stop();
    current = undefined;
    let seen: number | undefined;
    const watching = await table.watch(id, [], (snapshot) => {
      if (isStopped) return;
      // The first snapshot carries the events of a move that was made before.
      const arrival = isFirstLook ? undefined : 'start';
      const change = snapshot.revision === seen ? undefined : snapshot.cause;
      waiting.push({ snapshot, news: seen === undefined ? arrival : change });
      seen = snapshot.revision;
      hold ??= setTimeout(release, HOLD_MS).unref();
    });
    if (!watching.ok) {
      becomeIdle();
      throw new Error(watching.message);
    }
    if (isStopped) watching.stop();
    else current = { id, stop: watching.stop };
  }

  function look(isFirstLook: boolean, gone?: string): void {
    looking = looking.then(() => switchGame(isFirstLook, gone)).catch(report);
  }

  const stopNews = table.watchNews((news) => {
    if (news.type === 'board' && news.game === kind) look(false, news.gone);
  });
  look(true);

  return {
    stop() {
      isStopped = true;
      stopNews();
      current?.stop();
      release();
      return telling;
    },
  };
}
