/** Starts and stops the thread that scans the switches, and passes on what it finds. */
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { failed, shortReason, type KeyedStatus, type SwitchChange } from '@tablelit/devices';
import { switchesOf, type SwitchWiring } from '../hardware.ts';

/** These flags are shared memory, since the scanner never returns to its event loop, and an exiting process has none. */
export const SHOULD_STOP = 0;
export const HOLDS_PINS = 1;

export interface ScannerData {
  readonly wiring: SwitchWiring;
  /** They are in the order that the scanner reads them. */
  readonly ids: readonly string[];
  readonly flags: Int32Array;
}

export type ScannerMessage = { readonly changes: readonly SwitchChange[] } | { readonly status: KeyedStatus };

export interface Scanning {
  close(): Promise<void>;
  /** Blocks until the pins are released, for a process that is ending. */
  closeNow(): void;
}

const RELEASE_MS = 2000;

export function startScanning(
  wiring: SwitchWiring,
  send: (change: SwitchChange) => void,
  report: (status: KeyedStatus) => void,
): Scanning {
  const flags = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const worker = startWorker({ wiring, ids: switchesOf(wiring), flags });
  const held = new Set<string>();

  function pass(change: SwitchChange): void {
    if (change.state === 'down') held.add(change.id);
    else held.delete(change.id);
    send(change);
  }

  function loseHeld(): void {
    for (const id of [...held]) pass({ id, state: 'lost' });
  }

  function stop(): void {
    Atomics.store(flags, SHOULD_STOP, 1);
    Atomics.notify(flags, SHOULD_STOP);
  }

  worker.on('message', (message: ScannerMessage) => {
    if (Atomics.load(flags, SHOULD_STOP) === 1) return;
    if ('changes' in message) return message.changes.forEach(pass);
    if (message.status.state === 'failed') loseHeld();
    report(message.status);
  });
  worker.on('error', (error) => report(failed('pi.scanner-stopped', { reason: shortReason(error) })));
  const ended = new Promise((resolve) => worker.once('exit', resolve)).then(loseHeld);

  return {
    close() {
      stop();
      return ended;
    },
    closeNow() {
      stop();
      Atomics.wait(flags, HOLDS_PINS, 1, RELEASE_MS);
    },
  };
}

function startWorker(workerData: ScannerData): Worker {
  // The main thread's flags, such as --input-type or a loader, are not for the scanner.
  const options = { workerData, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('pi-scanner.js', import.meta.url), options);
  // Run from source. A thread does not inherit the means to read TypeScript.
  const tsx = JSON.stringify(createRequire(import.meta.url).resolve('tsx/cjs'));
  const source = JSON.stringify(fileURLToPath(new URL('worker.ts', import.meta.url)));
  return new Worker(`require(${tsx}); require(${source});`, { ...options, eval: true });
}
