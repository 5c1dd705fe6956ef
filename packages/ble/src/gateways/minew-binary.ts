/** Reads a Minew gateway's binary messages. Their MACs are in reading order. */
import { inspectAdvertisement, outcomeOf, type Outcome } from '../advertisement.ts';
import { formatMac, viewOf } from '../bytes.ts';

/** The binary forms are known by their first bytes, because older firmware labels them as JSON. Anything else gives `undefined`. */
export function readMinewBinary(body: Uint8Array): Outcome[] | undefined {
  if (body[0] !== 0xbb) return undefined;
  if (body[1] === 0x00) {
    throw new Error("The body is a Minew gateway's short binary message, which has no packets. Choose the long one.");
  }
  if (body[1] === 0x01) return readLong(body, viewOf(body));
  return body[1] === 0x02 ? readConnect(body, viewOf(body)) : undefined;
}

/** Both forms have a header of this size. */
const HEADER_BYTES = 14;
/** A MAC and the number of its packets. */
const DEVICE_BYTES = 8;
/** A length before the data; a flag and the RSSI after it. */
const WRAPPER_BYTES = 3;
const END = 0xdd;

/** Big-endian. The header has the magic, the total length, the gateway's MAC and the number of devices. */
function readLong(body: Uint8Array, view: DataView): Outcome[] {
  if (body.length <= HEADER_BYTES || view.getUint32(2) !== body.length || body.at(-1) !== END) {
    throw new Error("The body starts as a Minew gateway's binary message, but its length or its last byte is wrong.");
  }
  const end = body.length - 1;
  const outcomes: Outcome[] = [];
  let offset = HEADER_BYTES;
  for (let devices = view.getUint16(HEADER_BYTES - 2); devices > 0; devices--) {
    if (offset + DEVICE_BYTES > end) return [...outcomes, 'bad'];
    const mac = formatMac(body.subarray(offset, offset + 6));
    let packets = view.getUint16(offset + 6);
    for (offset += DEVICE_BYTES; packets > 0; packets--) {
      const next = offset + view.getUint8(offset) + WRAPPER_BYTES;
      if (next > end) return [...outcomes, 'cut'];
      const decoded = inspectAdvertisement(body.subarray(offset + 1, next - 2));
      outcomes.push(outcomeOf(decoded, { mac, rssi: view.getInt8(next - 1) }));
      offset = next;
    }
  }
  return outcomes;
}

const ADVERTS = 0x843e;
/** After the header come the content's type and its length. */
const FIRST_RECORD = HEADER_BYTES + 6;
/** A record's length, a receiver, flags, the MAC, the RSSI and the packet's length. */
const RECORD_BYTES = 12;

/** MINEW-CONNECT. Lengths are little-endian, and a record may hold more after its packet. */
function readConnect(body: Uint8Array, view: DataView): Outcome[] {
  if (body.length < HEADER_BYTES || view.getUint32(6, true) !== body.length) {
    throw new Error("The body starts as a Minew gateway's MINEW-CONNECT message, but its length is wrong.");
  }
  if (body.length < FIRST_RECORD || view.getUint16(HEADER_BYTES) !== ADVERTS) return [];
  const outcomes: Outcome[] = [];
  for (let offset = FIRST_RECORD; offset < body.length;) {
    const start = offset + RECORD_BYTES;
    if (start > body.length) return [...outcomes, 'cut'];
    const [end, next] = [start + view.getUint8(start - 1), offset + 2 + view.getUint16(offset, true)];
    if (end > next || next > body.length) return [...outcomes, 'cut'];
    const mac = formatMac(body.subarray(offset + 4, offset + 10));
    outcomes.push(outcomeOf(inspectAdvertisement(body.subarray(start, end)), { mac, rssi: view.getInt8(offset + 10) }));
    offset = next;
  }
  return outcomes;
}
