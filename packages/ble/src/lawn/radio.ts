/** The ways in which the simulated pins' adverts reach a table: an adapter, or a gateway with its delays and faults. */
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Reading } from '@tablelit/devices';
import { decodeAdvertisement } from '../advertisement.ts';
import { readGatewayMessage } from '../gateways/message.ts';
import type { Lawn } from './lawn.ts';
import type { Advert } from './pin.ts';
import type { Random } from './random.ts';

const BATCH_MS = 1000;
const RUUVI_RETRY_MS = 67_000;
const GATEWAY_ROW = { type: 'Gateway', mac: 'AC233FC00001' };

export interface Delivery {
  readonly time: number;
  readonly readings: readonly Reading[];
}

/** Hands over what has arrived by that time and has not yet been taken, in order of arrival. */
export type Radio = (until: number) => Delivery[];

/** The chance that an advert is lost on the air. */
export type Loss = (advert: Advert) => number;

/** An adapter of our own, which passes each advertisement on at once. */
export function listenDirectly(lawn: Lawn, loss: Loss, random: Random): Radio {
  return (until) =>
    survivors(lawn, until, loss, random).flatMap(({ time, mac, bytes }) => {
      const measurement = decodeAdvertisement(bytes);
      return measurement ? [{ time, readings: [{ ...measurement, mac, rssi: anyRssi(random) }] }] : [];
    });
}

/**
 * A Minew gateway that posts each second's rows, shuffled. Its clock is up to a day out, and may tick in whole seconds.
 * Now and then a post is sent twice, or is held up for seconds.
 */
export function listenThroughMinew(lawn: Lawn, loss: Loss, random: Random): Radio {
  const clockError = anyClockError(random);
  const hasWholeSeconds = random.chance(0.5);
  let postsAt = random.between(0, BATCH_MS);
  let underWay: Delivery[] = [];

  function rowOf({ time, mac, bytes }: Advert): object {
    const stamp = new Date(time + clockError).toISOString();
    const timestamp = hasWholeSeconds ? `${stamp.slice(0, -5)}Z` : stamp;
    return { timestamp, type: 'Unknown', mac, rssi: anyRssi(random), rawData: bytesToHex(bytes) };
  }

  return (until) => {
    for (; postsAt <= until; postsAt += BATCH_MS) {
      const rows = random.shuffled(survivors(lawn, postsAt, loss, random).map(rowOf));
      const readings = readPost([GATEWAY_ROW, ...rows]);
      const delay = random.chance(0.002) ? random.between(1000, 5000) : random.between(10, 120);
      underWay.push({ time: postsAt + delay, readings });
      if (random.chance(0.005)) underWay.push({ time: postsAt + delay + random.between(100, 8000), readings });
    }
    const arrived = underWay.filter(({ time }) => time <= until);
    underWay = underWay.filter(({ time }) => time > until);
    return arrived.sort((a, b) => a.time - b.time);
  };
}

/**
 * A Ruuvi gateway that posts each tag's last advert, if it differs from the one before, with a stamp in whole seconds.
 * It waits `intervalMs` after each answer, and 67 s after a post that failed.
 */
export function listenThroughRuuvi(lawn: Lawn, loss: Loss, random: Random, intervalMs = 1000, failures = 0): Radio {
  const clockError = anyClockError(random);
  const lastHeard = new Map<string, string>();
  let postsAt = random.between(0, intervalMs);
  let underWay: Delivery[] = [];

  function gather(): Reading[] {
    const tags: Record<string, object> = {};
    for (const { time, mac, bytes } of survivors(lawn, postsAt, loss, random)) {
      const data = bytesToHex(bytes);
      if (lastHeard.get(mac) === data) continue;
      lastHeard.set(mac, data);
      const timestamp = Math.floor((time + clockError) / 1000);
      tags[mac.replace(/..(?!$)/g, '$&:')] = { rssi: anyRssi(random), timestamp, data };
    }
    return readPost({ data: { tags } });
  }

  return (until) => {
    while (postsAt <= until) {
      const delivery = { time: postsAt + random.between(50, 300), readings: gather() };
      const hasFailed = random.chance(failures);
      if (!hasFailed) underWay.push(delivery);
      postsAt = delivery.time + (hasFailed ? RUUVI_RETRY_MS : intervalMs);
    }
    const arrived = underWay.filter(({ time }) => time <= until);
    underWay = underWay.filter(({ time }) => time > until);
    return arrived;
  };
}

function readPost(body: object): Reading[] {
  return readGatewayMessage(new TextEncoder().encode(JSON.stringify(body)));
}

function anyClockError(random: Random): number {
  return Date.UTC(2024, 5, 21) + random.between(-1, 1) * 86_400_000;
}

function survivors(lawn: Lawn, until: number, loss: Loss, random: Random): Advert[] {
  return lawn.advertsUntil(until).filter((advert) => !random.chance(loss(advert)));
}

function anyRssi(random: Random): number {
  return Math.round(random.between(-75, -55));
}
