/** Turns an advertisement into a reading, or into the reason why it has none, and counts those outcomes. */
import type { Reading } from '@tablelit/devices';
import { viewOf } from './bytes.ts';
import { decodeManufacturerData, decodeServiceData, type Decoded, type Measurement } from './frames.ts';

const SERVICE_DATA = 0x16;
const MANUFACTURER_DATA = 0xff;

/** The accelerometer's reading in a whole advertisement, if it has one. Never throws. */
export function decodeAdvertisement(bytes: Uint8Array): Measurement | undefined {
  const decoded = inspectAdvertisement(bytes);
  return typeof decoded === 'string' ? undefined : decoded;
}

/** As `decodeAdvertisement`, but says why there is no reading. */
export function inspectAdvertisement(bytes: Uint8Array): Decoded {
  return firstMeasurement(decodeFields(bytes));
}

/** One advertisement gives at most one reading, however many fields it has. */
export function firstMeasurement(fields: readonly Decoded[]): Decoded {
  return fields.find((field) => typeof field !== 'string') ?? (fields.includes('cut') ? 'cut' : 'other');
}

/** Each field is a length, a type and data. A length of zero starts the padding. */
function decodeFields(packet: Uint8Array): Decoded[] {
  const fields: Decoded[] = [];
  for (let offset = 0, length; (length = packet[offset]); offset += 1 + length) {
    const end = offset + 1 + length;
    if (end > packet.length) return [...fields, 'cut'];
    fields.push(decodeField(packet[offset + 1], packet.subarray(offset + 2, end)));
  }
  return fields;
}

function decodeField(type: number | undefined, data: Uint8Array): Decoded {
  if (type === MANUFACTURER_DATA) return decodeManufacturerData(data);
  if (type !== SERVICE_DATA) return 'other';
  return data.length < 2 ? 'cut' : decodeServiceData(viewOf(data).getUint16(0, true), data.subarray(2));
}

/** What became of a packet, whichever way it came in. */
export type Outcome = Reading | 'other' | 'cut' | 'bad';

/** What the receiver knows about a packet. */
export interface Envelope {
  readonly mac?: string | undefined;
  readonly rssi?: number | undefined;
  readonly at?: number | undefined;
}

export interface Counts {
  readonly readings: number;
  /** Frames with no axes in them, which includes those that a pin's beacon sends in between. */
  readonly strangers: number;
  readonly cutPackets: number;
  /** Rows that could not be read, and readings from a sender with no known MAC. */
  readonly badRows: number;
}

/** Controllers report 127 when they have no figure. */
const MAX_RSSI = 20;
const COUNTED_AS = { other: 'strangers', cut: 'cutPackets', bad: 'badRows' } as const;

/** A MAC inside the frame wins, since some systems hide the sender's address. */
export function outcomeOf(decoded: Decoded, { mac: sender, rssi, at }: Envelope): Outcome {
  if (typeof decoded === 'string') return decoded;
  const mac = decoded.mac ?? sender;
  if (mac === undefined) return 'bad';
  return { ...decoded, mac, ...(rssi !== undefined && rssi <= MAX_RSSI && { rssi }), ...(at !== undefined && { at }) };
}

export function isReading(outcome: Outcome): outcome is Reading {
  return typeof outcome !== 'string';
}

export function createTally(): { readonly add: (outcome: Outcome) => void; readonly counts: () => Counts } {
  const counts = { readings: 0, strangers: 0, cutPackets: 0, badRows: 0 };
  return {
    add(outcome) {
      counts[isReading(outcome) ? 'readings' : COUNTED_AS[outcome]]++;
    },
    counts: () => ({ ...counts }),
  };
}
