/** Starts the table's worker, in the one tab that may have it. */
import type { Refused } from '@tablelit/protocol';
import { sleep } from '@tablelit/runtime';
import { connection, createStore, events, phrase, stored, type Store } from '@tablelit/web';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { PageCalls, WorkerCalls } from '../calls.ts';

export type Opening =
  | { readonly state: 'opening' | 'open' | 'elsewhere' | 'insecure' | 'missing' }
  | { readonly state: 'refused'; readonly refusal: Refused };

const LOCK = 'tablelit';
/** A tab that is being reloaded has let go by then. */
const LOCK_MS = 1000;
/** A worker that has been ended keeps its files a little longer, and a full device has just been given some room. */
const RETRIES: Readonly<Partial<Record<string, number>>> = { 'in-use': 20, 'disk-full': 1 };
const RETRY_MS = 150;

export const opening: Store<Opening> = createStore<Opening>({ state: 'opening' });
export const hasRoom: Store<boolean> = createStore(true);
export const isSimulated: Store<boolean> = createStore(stored(() => localStorage.getItem('simulated')) === 'true');

/** It is there while this tab has the table. */
export let table: BirpcReturn<WorkerCalls, PageCalls> | undefined;
let worker: Worker | undefined;

const calls: PageCalls = {
  connect: () => void events.emit('connect'),
  hear: (event, value) => void events.emit(event, value),
  show: (event, value) => new Promise((done) => void events.emit(event, value, done)),
  setRoom: (isRoomy) => hasRoom.set(isRoomy),
};

/** Ending a worker is a crash to its database, which loses nothing that was shown. */
function stopWorker(): void {
  worker?.terminate();
  table?.$close();
  worker = table = undefined;
  connection.set(undefined);
}

function startWorker(): Promise<Opening> {
  stopWorker();
  const own = new Worker(new URL('../worker/table-worker.ts', import.meta.url), { type: 'module' });
  worker = own;
  table = createBirpc<WorkerCalls, PageCalls>(calls, {
    post: (message) => own.postMessage(message),
    on: (receive) => own.addEventListener('message', ({ data }) => receive(data)),
    eventNames: ['setScan', 'hearAdvertisement'],
    timeout: -1,
  });
  const answer = table.open(isSimulated.get());
  return new Promise((resolve) => {
    own.addEventListener('error', () => resolve({ state: 'missing' }));
    answer.then(
      (refusal) => resolve(refusal ? { state: 'refused', refusal } : { state: 'open' }),
      (error: unknown) => {
        const reason = String(error);
        resolve({
          state: 'refused',
          refusal: { code: 'internal', message: reason, ...phrase('common.failed', { reason }) },
        });
      },
    );
  });
}

async function openTable(isLost: () => boolean): Promise<void> {
  for (let tries = 0; !isLost(); tries++) {
    const outcome = await startWorker();
    if (isLost()) return;
    const isFinal = outcome.state !== 'refused' || tries >= (RETRIES[outcome.refusal.code] ?? 0);
    if (isFinal) {
      opening.set(outcome);
      return;
    }
    await sleep(RETRY_MS);
  }
}

/** With `steal`, it takes the table from the tab that has it, which then says so. */
export function takeTable(steal: boolean): void {
  if (!isSecureContext || !('locks' in navigator)) return opening.set({ state: 'insecure' });
  opening.set({ state: 'opening' });
  let isLost = false;
  const hold = () => openTable(() => isLost).then(() => new Promise(() => undefined));
  navigator.locks
    .request(LOCK, steal ? { steal } : { signal: AbortSignal.timeout(LOCK_MS) }, hold)
    .catch((error: unknown) => {
      isLost = true;
      stopWorker();
      // A browser that blocks a site's storage blocks its locks too.
      opening.set({ state: (error as Error).name === 'SecurityError' ? 'insecure' : 'elsewhere' });
    });
}

export async function simulatePins(isOn: boolean): Promise<void> {
  isSimulated.set(isOn);
  stored(() => localStorage.setItem('simulated', String(isOn)));
  await table?.simulatePins(isOn);
}
