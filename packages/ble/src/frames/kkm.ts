import { AXES_BYTES, axesAt, MILLI_G, type Decoded } from './fields.ts';

/** Each set bit adds a field, lowest first. Bit 8 adds none, and the bits in `later` are for other sensors. */
const MASK = { volts: 0x01, temperature: 0x02, humidity: 0x04, axes: 0x08, later: 0xfef0 } as const;
const HEADER_BYTES = 3;

export function kkm(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x21) return 'other';
  if (data.length < HEADER_BYTES) return 'cut';
  const has = (bits: number) => (view.getUint16(1) & bits) !== 0;
  const offset = HEADER_BYTES + 2 * [MASK.volts, MASK.temperature, MASK.humidity].filter(has).length;
  const room = data.length - offset;
  // Some firmware sends the axes without their bit. Other sensors' fields must not pass for those.
  if (!has(MASK.axes) && (has(MASK.later) || room !== AXES_BYTES)) return 'other';
  if (room < AXES_BYTES) return 'cut';
  return { ...axesAt(view, offset, MILLI_G), ...(has(MASK.volts) && { batteryMv: view.getUint16(HEADER_BYTES) }) };
}
