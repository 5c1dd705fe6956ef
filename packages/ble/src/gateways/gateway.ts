import { named, statusOf, waiting, type DeviceStatus, type DeviceWith, type Reading } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import { createChannel, createGauge } from '@tablelit/runtime';
import { createTally, isReading, type Counts, type Outcome } from '../advertisement.ts';
import { inspectGatewayMessage, inspectReadings, type MessageOptions } from './message.ts';

/** Its health says nothing until the first message, since most tables have no gateway. */
export interface Gateway extends DeviceWith<'beacons' | 'health'> {
  /** One body makes one batch. Throws only on a body that is no gateway message. */
  receive(bytes: Uint8Array, options?: MessageOptions): void;
  /** A JSON list of `{ mac, x, y, z }`, in g. Throws an error that names the first fault, and then takes none. */
  receiveReadings(bytes: Uint8Array): void;
  counts(): Counts;
}

const REPORT_MS = 5000;
const SILENCE_MS = 60_000;

/** The receiving end of any number of gateways. It holds nothing that would need closing. */
export function openGateway(): Gateway {
  const beacons = createChannel<readonly Reading[]>();
  const health = createGauge<DeviceStatus | undefined>(undefined);
  const tally = createTally();
  let pause: NodeJS.Timeout | undefined;
  let silence: NodeJS.Timeout | undefined;
  let hasChanged = false;

  function report(): void {
    pause = undefined;
    if (!hasChanged) return;
    hasChanged = false;
    pause = setTimeout(report, REPORT_MS).unref();
    health.send(receiving(tally.counts()));
  }

  function take(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) tally.add(outcome);
    clearTimeout(silence);
    silence = setTimeout(() => health.send(waiting('gateway.silent')), SILENCE_MS).unref();
    hasChanged = true;
    if (!pause) report();
    const readings = outcomes.filter(isReading);
    if (readings.length > 0) beacons.send(readings);
  }

  return {
    ...named('device.name.gateway'),
    beacons: { watch: beacons.watch },
    health: { watch: (listener) => health.watch((status) => status && listener(status)) },
    counts: tally.counts,
    receive: (bytes, options) => take(inspectGatewayMessage(bytes, options)),
    receiveReadings: (bytes) => take(inspectReadings(bytes)),
  };
}

function receiving(counts: Counts): DeviceStatus {
  const advice = counts.readings === 0 && counts.strangers > 0 ? [phrase('gateway.no-axes')] : [];
  return statusOf('ready', [phrase('gateway.receiving', { ...counts }), ...advice]);
}
