/** Reads an advertisement as Web Bluetooth hands it to a page. */
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Reading } from '@tablelit/devices';
import { firstMeasurement, isReading, outcomeOf } from '../advertisement.ts';
import { formatMac } from '../bytes.ts';
import { decodeManufacturerData, decodeServiceData } from '../frames.ts';

export interface WebAdvertisement {
  /** The browser hides the sender's address behind this id. */
  readonly id: string;
  readonly rssi?: number | undefined;
  /** By the service's whole UUID. */
  readonly serviceData: readonly (readonly [string, Uint8Array])[];
  /** By the company's id, which is no part of the data. */
  readonly manufacturerData: readonly (readonly [number, Uint8Array])[];
}

const SHORT_UUID = /^0000(\w{4})-0000-1000-8000-00805f9b34fb$/;
const MAC_BYTES = 6;

/** A frame that does not name its sender is given a MAC that is made from the browser's id. */
export function readWebAdvertisement({
  id,
  rssi,
  serviceData,
  manufacturerData,
}: WebAdvertisement): Reading | undefined {
  const decoded = firstMeasurement([
    ...serviceData.map(([uuid, data]) => decodeServiceData(parseInt(SHORT_UUID.exec(uuid)?.[1] ?? '', 16), data)),
    ...manufacturerData.map(([company, data]) =>
      decodeManufacturerData(concatBytes(Uint8Array.of(company, company >> 8), data)),
    ),
  ]);
  const outcome = outcomeOf(decoded, { mac: formatMac(sha256(utf8ToBytes(id)).subarray(0, MAC_BYTES)), rssi });
  return isReading(outcome) ? outcome : undefined;
}
