import { setTimeout as sleep } from 'node:timers/promises';
import type { Beacons, Device, DeviceStatus, Health, Reading } from '@tablelit/devices';
import { createChannel, createGauge } from '@tablelit/runtime';
import { createTally, isReading, type Counts, type Outcome } from '../outcome.ts';
import { loadNoble, type Choice, type MakeNoble } from './noble.ts';
import { scan } from './scan.ts';
import * as statuses from './statuses.ts';

export interface Bluetooth extends Device {
  readonly beacons: Beacons;
  readonly health: Health;
  counts(): Counts;
  /** Stops the scan and lets go of the adapter, after which the process can exit. */
  close(): Promise<void>;
}

export interface BluetoothOptions {
  /** On Linux, which adapter listens: 1 for hci1. The default is the first that is switched on. */
  readonly adapter?: number | undefined;
}

export interface Setup extends Choice {
  readonly load: (choice: Choice) => Promise<MakeNoble>;
  readonly patienceMs: number;
  readonly retryMs: number;
}

const BATCH_MS = 15;

/** Returns at once, and keeps finding an adapter until it is closed. Never throws: every fault is a status. */
export function openBluetooth({ adapter }: BluetoothOptions = {}): Bluetooth {
  const port = process.env.BLUETOOTH_HCI_SOCKET_UART_PORT || undefined;
  return openWithSetup({ port, adapter, load: loadNoble, patienceMs: 3000, retryMs: 1000 });
}

export function openWithSetup({ port, adapter, load, patienceMs, retryMs }: Setup): Bluetooth {
  const beacons = createChannel<readonly Reading[]>();
  const health = createGauge(statuses.LOOKING);
  const tally = createTally();
  const closer = new AbortController();
  const { signal } = closer;
  const batch: Reading[] = [];
  let flush: NodeJS.Timeout | undefined;
  let status = statuses.LOOKING;

  function report(next: DeviceStatus): void {
    // Each try after a loss finds the adapter absent in its own way, which is no news.
    if (signal.aborted || (status === statuses.LOST && next.state === 'waiting')) return;
    status = next;
    health.send(next);
  }

  function hear(outcome: Outcome): void {
    tally.add(outcome);
    if (!isReading(outcome)) return;
    if (batch.push(outcome) === 1) flush = setTimeout(() => beacons.send(batch.splice(0)), BATCH_MS);
  }

  async function serve(): Promise<void> {
    if (adapter !== undefined && (port !== undefined || process.platform !== 'linux')) {
      report(statuses.NO_CHOICE);
      return;
    }
    const makeNoble = await load({ port, adapter });
    // A process can't gain a permission while it runs, but a port's may be changed, or be set late by udev.
    while (!signal.aborted && (status.state !== 'failed' || port !== undefined)) {
      await scan(makeNoble(), { port, adapter, patienceMs, signal, report, hear });
      await sleep(retryMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const serving = serve().catch((error: unknown) => report(statuses.cannotLoad(error)));

  return {
    name: 'Bluetooth',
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
