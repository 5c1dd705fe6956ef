/** BTHome v2: a byte of flags, and then objects, each an id and a little-endian value. */
import { formatMac } from '../mac.ts';
import { batteryAt, GRAVITY, type Decoded, type Measurement } from './fields.ts';

const FLAG = { encrypted: 0x01, mac: 0x02 } as const;
/** The other acceleration, 0x51, has no sign, so it cannot tell which way a pin points. */
const OBJECT = { battery: 0x01, millivolts: 0x0c, text: 0x53, raw: 0x54, acceleration: 0x63 } as const;
const STEPS_A_G = GRAVITY * 1e6;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The ids of the objects whose values have one, two, three and four bytes. */
const IDS_BY_SIZE = [
  [0x00, 0x01, 0x09, ...range(0x0f, 0x11), ...range(0x15, 0x2f), 0x3a, 0x46, ...range(0x57, 0x59), 0x60, 0x64],
  [
    ...[0x02, 0x03, ...range(0x06, 0x08), ...range(0x0c, 0x0e), ...range(0x12, 0x14), 0x3c, 0x3d, ...range(0x3f, 0x41)],
    ...[...range(0x43, 0x45), ...range(0x47, 0x4a), 0x51, 0x52, 0x56, 0x5a, ...range(0x5d, 0x5f), 0x61, 0xf0],
  ],
  [0x04, 0x05, 0x0a, 0x0b, 0x42, 0x4b, 0xf2],
  [0x3e, ...range(0x4c, 0x50), 0x55, 0x5b, 0x5c, 0x62, 0x63, 0xf1],
];
const SIZES = new Map(IDS_BY_SIZE.flatMap((ids, index) => ids.map((id) => [id, index + 1] as const)));

/** The packet id is left out: it has 8 bits, and need not change with each measurement, so it is no `sequence`. */
export function bthome(data: Uint8Array, view: DataView): Decoded {
  const [flags] = data;
  if (flags === undefined) return 'cut';
  if (flags >> 5 !== 2 || flags & FLAG.encrypted) return 'other';
  let offset = flags & FLAG.mac ? 7 : 1;
  if (offset > data.length) return 'cut';
  let rest: Partial<Measurement> = flags & FLAG.mac ? { mac: formatMac(data.subarray(1, 7).toReversed()) } : {};
  const axes: number[] = [];
  while (offset < data.length) {
    const id = view.getUint8(offset++);
    const size = id === OBJECT.text || id === OBJECT.raw ? 1 + (data[offset] ?? 0) : SIZES.get(id);
    // Objects carry no length, so nothing after an unknown one can be found.
    if (size === undefined) break;
    if (offset + size > data.length) return 'cut';
    if (id === OBJECT.acceleration) axes.push(view.getInt32(offset, true) / STEPS_A_G);
    if (id === OBJECT.battery) rest = { ...batteryAt(view, offset), ...rest };
    if (id === OBJECT.millivolts) rest = { batteryMv: view.getUint16(offset, true), ...rest };
    offset += size;
  }
  const [x, y, z] = axes;
  // BTHome does not name the axes, so any other number of them could mean anything.
  return x === undefined || y === undefined || z === undefined || axes.length > 3 ? 'other' : { x, y, z, ...rest };
}
