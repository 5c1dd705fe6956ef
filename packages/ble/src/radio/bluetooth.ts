/** Listens for beacons through a Bluetooth adapter, and keeps the scan going whatever happens to the adapter. */
import type { AdapterState, Noble } from '@stoprocent/noble';
import { failed, named, noPermission, portFaultOf, ready, shortReason, waiting } from '@tablelit/devices';
import type { DeviceStatus, DeviceWith, Reading } from '@tablelit/devices';
import { createChannel, createGauge, sleep } from '@tablelit/runtime';
import { createTally, isReading, type Counts, type Outcome } from '../advertisement.ts';
import { hearDiscoveries, hearReports, isKernelSocket, loadNoble, startNoble, stopNoble } from './noble.ts';
import type { Choice, Hci } from './noble.ts';

export interface Bluetooth extends DeviceWith<'beacons' | 'health'> {
  counts(): Counts;
  /** Stops the scan and lets go of the adapter, after which the process can exit. */
  close(): Promise<void>;
}

export interface BluetoothOptions {
  /** On Linux, which adapter listens: 1 for hci1. The default is the first that is switched on. */
  readonly adapter?: number | undefined;
}

export interface Setup extends Choice {
  readonly load: typeof loadNoble;
  readonly timeoutMs: number;
  readonly retryMs: number;
}

const BATCH_MS = 15;
const LOST: DeviceStatus = waiting('bluetooth.lost');

/** Returns at once, and keeps finding an adapter until it is closed. Never throws: every fault is a status. */
export function openBluetooth({ adapter }: BluetoothOptions = {}): Bluetooth {
  const port = process.env.BLUETOOTH_HCI_SOCKET_UART_PORT || undefined;
  return openWithSetup({ port, adapter, load: loadNoble, timeoutMs: 3000, retryMs: 1000 });
}

export function openWithSetup({ port, adapter, load, timeoutMs, retryMs }: Setup): Bluetooth {
  const beacons = createChannel<readonly Reading[]>();
  const health = createGauge<DeviceStatus>(waiting('bluetooth.looking'));
  const tally = createTally();
  const closer = new AbortController();
  const { signal } = closer;
  const batch: Reading[] = [];
  let flush: NodeJS.Timeout | undefined;

  function report(next: DeviceStatus): void {
    // Each try after a loss finds the adapter absent in its own way, which is not worth reporting.
    if (signal.aborted || (health.get() === LOST && next.state === 'waiting')) return;
    health.send(next);
  }

  function hear(outcome: Outcome): void {
    tally.add(outcome);
    if (!isReading(outcome)) return;
    if (batch.push(outcome) === 1) flush = setTimeout(() => beacons.send(batch.splice(0)), BATCH_MS);
  }

  async function serve(): Promise<void> {
    if (adapter !== undefined && (port !== undefined || process.platform !== 'linux')) {
      report(failed('bluetooth.no-choice'));
      return;
    }
    const makeNoble = await load({ port, adapter });
    // A process can't gain a permission while it runs, but a port's may be changed, or be set late by udev.
    while (!signal.aborted && (health.get().state !== 'failed' || port !== undefined)) {
      await scan(makeNoble(), { port, adapter, timeoutMs, signal, report, hear });
      await sleep(retryMs, signal);
    }
  }

  const serving = serve().catch((error: unknown) =>
    report(failed('bluetooth.no-driver', { reason: shortReason(error) })),
  );

  return {
    ...named('device.name.bluetooth'),
    beacons: { watch: beacons.watch },
    health: { watch: health.watch },
    counts: tally.counts,
    async close() {
      closer.abort();
      clearTimeout(flush);
      await serving;
    },
  };
}

interface ScanOptions extends Choice {
  /** How long an adapter may take to answer, and how long the air may be silent before it is asked. */
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  readonly report: (status: DeviceStatus) => void;
  readonly hear: (outcome: Outcome) => void;
}

/** An unplugged adapter never confirms that it has stopped. */
const STOP_MS = 200;

/** The kernel stops the scan to set up a search or a connection, which the adapter refuses if we scan again at once. */
const GIVE_WAY_MS = 100;

/** Scans with one instance of noble until it is of no more use, and stops it. Rejects if its driver won't load. */
async function scan(noble: Noble, options: ScanOptions): Promise<void> {
  const { port, adapter, timeoutMs, signal, report, hear } = options;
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
    if (isScanning) await Promise.race([noble.stopScanningAsync(), sleep(STOP_MS)]);
  }

  function onScanStart(): void {
    isScanning = hasScanned = true;
    if (!over.aborted) report(ready('bluetooth.listening'));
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
    const status = socketFault(error, port);
    if (status) end(status);
  }

  function onOutcome(outcome: Outcome): void {
    hasHeard = true;
    if (!over.aborted) hear(outcome);
  }

  /**
   * An adapter can die or reset without a word, and serialport misses an unplug that falls between two of its reads.
   * Restarting the scan both tests it and mends it.
   */
  function checkAlive(): void {
    if (!hci || givingWay || (isKernelSocket(hci) && state === 'poweredOff')) return;
    if (!isScanning) return end(hasScanned ? LOST : noAnswer(port));
    if (!hasHeard) {
      isScanning = false;
      noble.stopScanning();
    }
    hasHeard = false;
  }

  const watchdog = setInterval(checkAlive, timeoutMs);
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
    clearInterval(watchdog);
    clearTimeout(givingWay);
    stopNoble(noble);
  }
}

function describeState(state: AdapterState, hasScanned: boolean, adapter: number | undefined): DeviceStatus {
  if (state === 'unauthorized') return forbidden();
  if (hasScanned) return LOST;
  if (state !== 'unsupported') return waiting(process.platform === 'linux' ? 'bluetooth.off.linux' : 'bluetooth.off');
  return adapter === undefined ? waiting('bluetooth.no-adapter') : waiting('bluetooth.no-adapter.named', { adapter });
}

/** Any capability on node's file cancels a service's ambient ones. The second lets it inherit its low port all the same. */
const NODE_CAPABILITIES = 'cap_net_raw+eip cap_net_bind_service+ei';

export function forbidden(platform: string = process.platform): DeviceStatus {
  if (platform !== 'linux') return failed('bluetooth.no-permission');
  const command = `sudo setcap '${NODE_CAPABILITIES}' '${process.execPath}'`;
  return failed('bluetooth.no-permission.linux', { command });
}

function noAnswer(port: string | undefined): DeviceStatus {
  return port === undefined ? waiting('bluetooth.no-answer') : waiting('bluetooth.no-answer.port', { port });
}

/** The kernel driver gives the system's number and no code, so noble itself never sees a refusal. */
const EPERM = 1;

/** Other errors of the system's adapter show as a change of its state, and have no status here. */
function socketFault(error: NodeJS.ErrnoException, port: string | undefined): DeviceStatus | undefined {
  if (error.code === 'EPERM' || error.errno === EPERM) return forbidden();
  if (error.syscall === 'socket creation failed') return failed('bluetooth.unavailable');
  if (port === undefined) return undefined;
  const fault = portFaultOf(error);
  if (fault === 'absent') return waiting('bluetooth.no-port', { port });
  if (fault === 'forbidden') return noPermission(port, 'dialout');
  if (fault === 'busy') return waiting('bluetooth.busy', { port });
  // A port also says this while it is being unplugged, so it is no failure yet.
  return waiting('bluetooth.cannot-open', { port, reason: shortReason(error) });
}
