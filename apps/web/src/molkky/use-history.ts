import type { MolkkyTypes } from '@tablelit/core';
import type { History, Snapshot } from '@tablelit/protocol';
import { useContext, useEffect, useState } from 'preact/hooks';
import { StepContext } from '../screens.ts';
import { call } from '../table/api.ts';

export type Throws = Pick<History<MolkkyTypes>, 'revision' | 'steps' | 'dropped' | 'reasons'>;

/** A match's throws up to the snapshot. They are fetched again only after an undo, a correction or a missed snapshot. */
export function useHistory({ id, revision, cause, events }: Snapshot<MolkkyTypes>): Throws | undefined {
  const step = useContext(StepContext);
  const [held, hold] = useState<Throws & { readonly id: string }>();
  let history = held?.id === id ? held : undefined;
  if (step === null && cause === 'action' && history?.revision === revision - 1) {
    history = { ...history, revision, steps: [...history.steps, events] };
    hold(history);
  }

  const isCurrent = history && (step === null ? history.revision === revision : history.steps.length >= step);
  useEffect(() => {
    if (isCurrent) return undefined;
    let isLatest = true;
    // The page already says when the table is away.
    (call('GET /games/:id/history', { id }) as Promise<History<MolkkyTypes>>).then(
      (next) => isLatest && hold({ ...next, id }),
      () => undefined,
    );
    return () => void (isLatest = false);
  }, [id, revision]);

  if (!history || step === null) return history;
  return { revision, steps: history.steps.slice(0, step), dropped: [], reasons: [] };
}
