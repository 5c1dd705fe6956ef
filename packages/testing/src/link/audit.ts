/** Holds what the boards were told against what the host has in the end. */
import { createHash } from 'node:crypto';
import { catan, type CatanAction, type CatanOptions } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import { must } from '../table-play.ts';

/** `saw` is on an action that named a revision: the position that its sender had before them. */
export type Tagged = CatanAction & { readonly tag: string; readonly saw?: string };

export interface Answered {
  readonly tag: string;
  /** Whether a loss of the host's card came after it, and its board was told where it could be. */
  readonly isExcused: () => boolean;
}

export function fingerprint(view: unknown): string {
  return createHash('sha1').update(JSON.stringify(view)).digest('hex').slice(0, 8);
}

export async function audit(table: Table, answered: readonly Answered[]): Promise<{ faults: string[]; lost: number }> {
  const faults: string[] = [];
  const tags: string[] = [];
  for (const { id, players } of await table.list()) {
    const { options, actions } = must(await table.record(id)).record;
    tags.push(players[0]?.name ?? id);
    let state = catan.setup(options as CatanOptions);
    for (const action of actions as readonly Tagged[]) {
      tags.push(action.tag);
      if (action.saw && action.saw !== fingerprint(catan.view(state)))
        faults.push(`${action.tag} was played on a position that its sender never saw`);
      const outcome = catan.apply(state, action);
      if (outcome.ok) ({ state } = outcome);
    }
  }
  const lost = answered.filter(({ tag }) => !tags.includes(tag));
  faults.push(
    ...tags.filter((tag, index) => tags.indexOf(tag) < index).map((tag) => `${tag} was doubled`),
    ...lost.filter(({ isExcused }) => !isExcused()).map(({ tag }) => `${tag} was answered, and then lost unannounced`),
  );
  return { faults, lost: lost.length };
}
