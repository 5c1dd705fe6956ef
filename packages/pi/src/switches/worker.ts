/** The scanning thread. It sleeps between scans, and tries again after any failure. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Values } from '@tablelit/core';
import { failed, shortReason, statusOf, type KeyedStatus } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import { StatusError } from '../driver.ts';
import { createDebouncer, type SwitchFaults } from './debounce.ts';
import { openPins } from './pins.ts';
import { createScanner } from './scanner.ts';
import { HOLDS_PINS, SHOULD_STOP, type ScannerMessage, type ScannerData } from './thread.ts';

const RETRY_MS = 2000;
const MOST_NAMED = 8;

const { wiring, ids, flags } = workerData as ScannerData;
const post = (message: ScannerMessage) => parentPort?.postMessage(message);
const sleep = (ms: number) => Atomics.wait(flags, SHOULD_STOP, 0, ms) === 'timed-out';

/** Faulty switches are listed by id under `switches`, where a switchboard can find them and add their names. */
function listOf(all: readonly string[]): Values {
  const more = all.length > MOST_NAMED ? [phrase('pi.more-switches', { count: all.length - MOST_NAMED })] : [];
  return { switches: [...all.slice(0, MOST_NAMED), ...more] };
}

function scanning({ stuck, unsure }: SwitchFaults): KeyedStatus {
  const sentences = [phrase('pi.scanning', { count: ids.length })];
  if (stuck.length > 0) sentences.push(phrase('pi.stuck', listOf(stuck)));
  if (unsure.length > 0) sentences.push(phrase('pi.ghosting', listOf(unsure)));
  return statusOf(sentences.length > 1 ? 'limited' : 'ready', sentences);
}

function scanUntilStopped(scan: () => Uint8Array): void {
  const debouncer = createDebouncer(ids);
  let posted: SwitchFaults | undefined;
  do {
    const changes = debouncer.sample(scan(), performance.now());
    if (changes.length > 0) post({ changes });
    const faults = debouncer.faults();
    if (faults !== posted) post({ status: scanning(faults) });
    posted = faults;
  } while (sleep(debouncer.pause()));
}

function holdPins(): void {
  const pins = openPins(sleep);
  Atomics.store(flags, HOLDS_PINS, 1);
  try {
    // Checked after the flag is up, so an exit either waits for us or is seen here.
    if (sleep(0)) scanUntilStopped(createScanner(wiring, pins.claim));
  } finally {
    pins.release();
    Atomics.store(flags, HOLDS_PINS, 0);
    Atomics.notify(flags, HOLDS_PINS);
  }
}

do {
  try {
    holdPins();
  } catch (error) {
    const reason = shortReason(error);
    post({ status: error instanceof StatusError ? error.status : failed('pi.cannot-scan', { reason }) });
  }
} while (sleep(RETRY_MS));
