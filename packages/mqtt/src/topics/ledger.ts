/** Statistics from events that are kept as they come, since asking the table for them replays the whole game. */
import type { Game, GameEvent } from '@tablelit/core';
import type { Snapshot, Table } from '@tablelit/protocol';

export interface Ledger {
  /** Give it every snapshot, in order. */
  enter(snapshot: Snapshot): Promise<void>;
  /** As of the last snapshot. `undefined` if the table would not tell. */
  statistics(): unknown;
}

interface Page {
  readonly id: string;
  readonly options: unknown;
  readonly events: GameEvent[];
  revision: number;
}

export function openLedger(table: Table, game: Game): Ledger {
  let page: Page | undefined;
  let counted: unknown;

  async function readAfresh({ id, revision }: Snapshot): Promise<void> {
    const [past, recorded] = await Promise.all([table.history(id), table.record(id)]);
    if (!past.ok) return;
    const { steps, statistics } = past.history;
    // Another board's table may keep its record to itself.
    if (!recorded.ok) {
      counted = statistics;
      return;
    }
    // The table may be some actions ahead, whose snapshots are still to come. Any other change brings us back here.
    const standing = Math.max(0, steps.length - (past.history.revision - revision));
    page = { id, revision, options: recorded.record.options, events: steps.slice(0, standing).flat() };
  }

  return {
    async enter(snapshot) {
      const { id, revision, cause, events } = snapshot;
      if (page?.id === id && page.revision === revision) return;
      counted = undefined;
      if (page?.id === id && page.revision + 1 === revision && cause === 'action') {
        page.events.push(...events);
        page.revision = revision;
      } else {
        page = undefined;
        await readAfresh(snapshot);
      }
    },
    statistics: () => (counted ??= page && game.statistics(page.options, page.events)),
  };
}
