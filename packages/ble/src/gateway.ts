import { waiting, type Beacons, type Device, type DeviceStatus, type Health, type Reading } from '@tablelit/devices';
import { createChannel, createGauge } from '@tablelit/runtime';
import { inspectGatewayMessage, inspectReadings, type MessageOptions } from './gateway-message.ts';
import { createTally, isReading, type Counts, type Outcome } from './outcome.ts';

export interface Gateway extends Device {
  readonly beacons: Beacons;
  /** Says nothing until the first message, since most tables have no gateway. */
  readonly health: Health;
  /** One body makes one batch. Throws only on a body that is no gateway message. */
  receive(bytes: Uint8Array, options?: MessageOptions): void;
  /** A JSON list of `{ mac, x, y, z }`, in g. Throws an error that names the first fault, and then takes none. */
  receiveReadings(bytes: Uint8Array): void;
  counts(): Counts;
}

const REPORT_MS = 5000;
const SILENCE_MS = 60_000;

const SILENT: DeviceStatus = waiting(
  "The gateway has sent nothing for a minute. Check its power, its network, and its URL's address and key.",
);

const NO_AXES =
  "If the pins are in range, have them send their axes unencrypted, and have the gateway pass on raw data (OpenMQTTGateway's pubadvdata).";

/** The receiving end of any number of gateways. It holds nothing that would need closing. */
export function openGateway(): Gateway {
  const beacons = createChannel<readonly Reading[]>();
  const health = createGauge<DeviceStatus | undefined>(undefined);
  const tally = createTally();
  let pause: NodeJS.Timeout | undefined;
  let silence: NodeJS.Timeout | undefined;
  let hasNews = false;

  function report(): void {
    pause = undefined;
    if (!hasNews) return;
    hasNews = false;
    pause = setTimeout(report, REPORT_MS).unref();
    health.send(receiving(tally.counts()));
  }

  function take(outcomes: readonly Outcome[]): void {
    for (const outcome of outcomes) tally.add(outcome);
    clearTimeout(silence);
    silence = setTimeout(() => health.send(SILENT), SILENCE_MS).unref();
    hasNews = true;
    if (!pause) report();
    const readings = outcomes.filter(isReading);
    if (readings.length > 0) beacons.send(readings);
  }

  return {
    name: 'Gateway',
    beacons: { watch: beacons.watch },
    health: { watch: (listener) => health.watch((status) => status && listener(status)) },
    counts: tally.counts,
    receive: (bytes, options) => take(inspectGatewayMessage(bytes, options)),
    receiveReadings: (bytes) => take(inspectReadings(bytes)),
  };
}

function receiving({ readings, strangers, cutPackets, badRows }: Counts): DeviceStatus {
  const count = (n: number, one: string, many = `${one}s`) => `${n.toLocaleString('en')} ${n === 1 ? one : many}`;
  return {
    state: 'ready',
    message:
      `The gateway has sent ${count(readings, 'reading')}. ` +
      `Skipped: ${count(strangers, "stranger's frame", "strangers' frames")}, ` +
      `${count(cutPackets, 'cut packet')} and ${count(badRows, 'bad row')}.` +
      (readings === 0 && strangers > 0 ? ` ${NO_AXES}` : ''),
  };
}
