/** The table does one thing at a time, and tells its listeners afterwards. */
import type { Answer } from '@tablelit/protocol';
import { inSlices, toWork, type Work } from '@tablelit/runtime';
import { fail } from './failure.ts';
import { StorageError } from './storage/error.ts';

/** Waits for the work under way, so that a listener who answers with a command cannot overtake other listeners. */
export async function inTurn<Value>(work: () => Answer<Value> | Work<Answer<Value>>): Promise<Answer<Value>> {
  await Promise.resolve();
  try {
    return await inSlices(toWork(work()));
  } catch (error) {
    if (error instanceof StorageError) return fail('storage', error.code, error.message);
    throw error;
  }
}

/** What is committed stands, whatever one listener makes of it. */
export function tell<Values extends unknown[]>(
  listeners: Iterable<(...values: Values) => void>,
  ...values: Values
): void {
  for (const listener of listeners) {
    try {
      listener(...values);
    } catch (error) {
      console.error('A listener to the table failed.', error);
    }
  }
}
