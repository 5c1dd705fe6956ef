import type { Reading } from '@tablelit/devices';
import { formatMac } from '../mac.ts';
import { AXES_BYTES, axesAt, batteryAt, type Axes, type Decoded } from './fields.ts';

const FIXED_POINT = 256;

export function minew(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0xa1 || data[1] !== 0x03) return 'other';
  if (data.length < 15) return 'cut';
  return { ...axesAt(view, 3, FIXED_POINT), mac: formatMac(data.subarray(9, 15).toReversed()), ...batteryAt(view, 2) };
}

const BLOCK = { axes: 0x03, battery: 0x21, spare: 0x22 } as const;
const BLOCK_BYTES: Partial<Record<number, number>> = { [BLOCK.axes]: AXES_BYTES, [BLOCK.battery]: 1, [BLOCK.spare]: 1 };
const TRAILER_BYTES = 4;

export function minewConnect(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0xca || data[1] !== 0x03) return 'other';
  const end = data.length - TRAILER_BYTES;
  let axes: Axes | undefined;
  let battery: Pick<Reading, 'battery'> = {};
  for (let offset = 2; offset < end;) {
    const block = view.getUint8(offset++);
    const size = BLOCK_BYTES[block];
    // Blocks carry no length, so nothing after an unknown one can be found.
    if (size === undefined) break;
    if (offset + size > end) return 'cut';
    if (block === BLOCK.axes) axes = axesAt(view, offset, FIXED_POINT);
    if (block === BLOCK.battery) battery = batteryAt(view, offset);
    offset += size;
  }
  return axes ? { ...axes, ...battery } : 'other';
}
