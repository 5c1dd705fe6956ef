import { setTimeout as sleep } from 'node:timers/promises';
import type { AdapterState, Noble } from '@stoprocent/noble';
import type { DeviceStatus } from '@tablelit/devices';
import type { Outcome } from '../outcome.ts';
import { hearDiscoveries, hearReports } from './adverts.ts';
import { isKernelSocket, startNoble, stopNoble, type Choice, type Hci } from './noble.ts';
import * as statuses from './statuses.ts';

export interface ScanOptions extends Choice {
  /** How long an adapter may take to answer, and how long the air may be silent before it is asked. */
  readonly patienceMs: number;
  readonly signal: AbortSignal;
  readonly report: (status: DeviceStatus) => void;
  readonly hear: (outcome: Outcome) => void;
}

/** An unplugged adapter never confirms that it has stopped. */
const FAREWELL_MS = 200;

/** The kernel stops the scan to set up a search or a connection, which the adapter refuses if we scan again at once. */
const GIVE_WAY_MS = 100;

/** Scans with one instance of noble until it is of no more use, and stops it. Rejects if its driver won't load. */
export async function scan(noble: Noble, options: ScanOptions): Promise<void> {
  const { port, adapter, patienceMs, signal, report, hear } = options;
  const ending = new AbortController();
  const over = ending.signal;
  const ended = new Promise((resolve) => over.addEventListener('abort', resolve));
  let hci: Hci | undefined;
  let state: AdapterState = 'unknown';
  let isScanning = false;
  let hasScanned = false;
  let hasHeard = false;
  let givingWay: NodeJS.Timeout | undefined;

  function end(status?: DeviceStatus): void {
    if (status && !over.aborted) report(status);
    ending.abort();
  }

  function startScanning(): void {
    isScanning = false;
    // Without duplicates, a controller reports each beacon only now and then.
    if (state === 'poweredOn' && !over.aborted && !givingWay) noble.startScanning([], true);
  }

  /** Someone else has stopped the scan, or started one that filters out repeats. Once they are done, ours starts again. */
  function giveWay(): void {
    clearTimeout(givingWay);
    givingWay = setTimeout(() => {
      givingWay = undefined;
      if (!over.aborted) noble.stopScanning();
    }, GIVE_WAY_MS);
  }

  async function stopScanning(): Promise<void> {
    if (isScanning) await Promise.race([noble.stopScanningAsync(), sleep(FAREWELL_MS)]);
  }

  function onScanStart(): void {
    isScanning = hasScanned = true;
    if (!over.aborted) report(statuses.LISTENING);
  }

  function onState(next: AdapterState): void {
    if (next === state || over.aborted) return;
    state = next;
    startScanning();
    if (next === 'poweredOn' || next === 'unknown') return;
    const status = describeState(next, hasScanned, adapter);
    // The system's own Bluetooth says when it is back, and so does the kernel.
    if (!hci || (isKernelSocket(hci) && next === 'poweredOff')) report(status);
    // A driver for a port starts as switched off, until the adapter answers.
    else if (hasScanned || next !== 'poweredOff') end(status);
  }

  function onError(error: Error): void {
    const status = statuses.socketFault(error, port);
    if (status) end(status);
  }

  function onOutcome(outcome: Outcome): void {
    hasHeard = true;
    if (!over.aborted) hear(outcome);
  }

  /** An adapter can die or reset without a word. Restarting the scan both tests it and mends it. */
  function checkPulse(): void {
    if (!hci || givingWay || (isKernelSocket(hci) && state === 'poweredOff')) return;
    if (!isScanning) return end(hasScanned ? statuses.LOST : statuses.noAnswer(port));
    if (!hasHeard) {
      isScanning = false;
      noble.stopScanning();
    }
    hasHeard = false;
  }

  const pulse = setInterval(checkPulse, patienceMs);
  signal.addEventListener('abort', () => end(), { signal: over });
  try {
    hci = startNoble(noble, onError);
    if (hci) hearReports(hci, onOutcome);
    else hearDiscoveries(noble, onOutcome);
    // noble would carry on with a kernel socket that it has just closed, so a new instance takes over.
    if (hci && isKernelSocket(hci)) hci.init = () => end();
    hci?.prependListener('leScanEnableSetCmd', giveWay);
    noble.on('stateChange', onState).on('scanStart', onScanStart).on('scanStop', startScanning);
    onState(noble.state);
    await ended;
    await stopScanning();
  } finally {
    end();
    clearInterval(pulse);
    clearTimeout(givingWay);
    stopNoble(noble);
  }
}

function describeState(state: AdapterState, hasScanned: boolean, adapter: number | undefined): DeviceStatus {
  if (state === 'unauthorized') return statuses.forbidden();
  if (hasScanned) return statuses.LOST;
  return state === 'unsupported' ? statuses.noAdapter(adapter) : statuses.switchedOff();
}
