import { setImmediate as giveWay } from 'node:timers/promises';

const SLICE_MS = 8;

/** Runs steps to their end, and lets other requests in every few milliseconds. */
export async function giveWayIn<Result>(steps: Generator<undefined, Result>): Promise<Result> {
  for (let end = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() > end) end = await giveWay().then(() => performance.now() + SLICE_MS);
  }
}
