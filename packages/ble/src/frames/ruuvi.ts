import { formatMac } from '../mac.ts';
import { axesAt, MILLI_G, type Axes, type Decoded } from './fields.ts';

/** RAWv2's fields, from the frame or from a gateway that has decoded it. */
interface Raw2 extends Axes {
  readonly mac?: string | undefined;
  readonly batteryMv?: number | undefined;
  readonly sequence?: number | undefined;
}

const LEAST_MV = 1600;
/** What RAWv2 sends in a field that it has no value for. */
const NONE = { axis: -0x8000 / MILLI_G, batteryMv: LEAST_MV + 0x7ff, sequence: 0xffff, mac: 'FFFFFFFFFFFF' } as const;

export function ruuvi(data: Uint8Array, view: DataView): Decoded {
  if (data[0] === 0x03)
    return data.length < 14 ? 'cut' : { ...axesAt(view, 6, MILLI_G), batteryMv: view.getUint16(12) };
  if (data[0] !== 0x05) return 'other';
  if (data.length < 24) return 'cut';
  return withoutBlanks({
    ...axesAt(view, 7, MILLI_G),
    mac: formatMac(data.subarray(18, 24)),
    batteryMv: (view.getUint16(13) >> 5) + LEAST_MV,
    sequence: view.getUint16(16),
  });
}

/** Leaves out the fields that the tag had no value for. */
export function withoutBlanks(fields: Raw2): Decoded {
  const { x, y, z, mac = NONE.mac, batteryMv = NONE.batteryMv, sequence = NONE.sequence } = fields;
  if ([x, y, z].includes(NONE.axis)) return 'other';
  return {
    ...{ x, y, z },
    ...(mac !== NONE.mac && { mac }),
    ...(batteryMv !== NONE.batteryMv && { batteryMv }),
    ...(sequence !== NONE.sequence && { sequence }),
  };
}
