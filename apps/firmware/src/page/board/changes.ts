/** Changes, and the press on the board that allows them. */
import type { PageRequests } from '@tablelit/chip/client';
import { phrase } from '@tablelit/messages';
import { sleep } from '@tablelit/runtime';
import { createStore, Problem, type Store } from '@tablelit/web/parts';
import pLimit from 'p-limit';
import { ask, isRefused } from './line.ts';
import { refreshStatus } from './status.ts';

interface Waiting {
  readonly access: 'press' | 'busy';
  readonly cancel: () => void;
}

const ASK_MS = 1000;

export const waiting: Store<Waiting | undefined> = createStore<Waiting | undefined>(undefined);

const inTurn = pLimit(1);

/** Resolves once this page may change things, and rejects if the user cancels. */
export async function getPermission(): Promise<void> {
  const cancelled = new AbortController();
  const isCancelled = () => cancelled.signal.aborted;
  const cancel = () => {
    cancelled.abort();
    waiting.set(undefined);
  };
  const opener = document.activeElement as HTMLElement | null;
  try {
    for (;;) {
      const answer = await ask('allow', {}).catch((error: unknown) => {
        // Someone who is already holding a button should not be sent away by a lost answer.
        if (!waiting.get() || !isRefused(error, 'no-answer', 'restarting', 'busy')) throw error;
      });
      if (isCancelled()) break;
      if (answer?.access === 'allowed') return;
      if (answer) waiting.set({ access: answer.access, cancel });
      await sleep(ASK_MS, cancelled.signal);
      if (isCancelled()) break;
    }
    // Or the next press would go to this page. If the board does not hear this, the wait runs out by itself.
    ask('withdraw', {}).catch(() => undefined);
    throw new Problem(phrase('chip.allow.cancelled'));
  } finally {
    waiting.set(undefined);
    setTimeout(() => opener?.focus({ preventScroll: true }));
  }
}

/** The fields are made when their turn comes, so that they build on the change before. */
export function change<Type extends keyof PageRequests>(
  type: Type,
  fields: () => PageRequests[Type][0],
): Promise<void> {
  return inTurn(async () => {
    try {
      await ask(type, fields());
    } catch (error) {
      if (!isRefused(error, 'not-allowed')) throw error;
      await getPermission();
      // Another phone may have changed things meanwhile.
      await refreshStatus();
      await ask(type, fields());
    }
    await refreshStatus();
  });
}
