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
