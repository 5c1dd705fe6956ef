import type { Reading } from '@tablelit/devices';
import { formatMac } from '../mac.ts';
import { axesAt, axesOf, MILLI_G, type Decoded } from './fields.ts';

/** For the ranges of 2, 4, 8 and 16 g. The last is not a power of two in Moko's Android app either. */
const MILLI_G_A_STEP = [1, 2, 4, 12] as const;
const SHORT_BYTES = 12;
const LONG_BYTES = 21;

/** BeaconX Pro's axes are 12-bit steps at the top of 16 bits. Older firmware ends the frame after them. */
export function mokoBeaconX(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x60) return 'other';
  if (data.length < SHORT_BYTES) return 'cut';
  const step = MILLI_G_A_STEP[view.getUint8(4)];
  if (step === undefined) return 'other';
  const axes = axesOf((index) => ((view.getInt16(6 + 2 * index) >> 4) * step) / MILLI_G);
  if (data.length < LONG_BYTES) return axes;
  return { ...axes, ...chargeAt(view, 12), mac: formatMac(data.subarray(15, LONG_BYTES)) };
}

const HAS_ACCELEROMETER = 0x04;

export function mokoSensor(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x80) return 'other';
  if (data.length < 18) return 'cut';
  return view.getUint8(1) & HAS_ACCELEROMETER ? { ...axesAt(view, 6, MILLI_G), ...chargeAt(view, 16) } : 'other';
}

export function mokoButton(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x00) return 'other';
  if (data.length < LONG_BYTES) return 'cut';
  const axes = axesAt(view, 4, MILLI_G);
  // Only another frame says whether the button has an accelerometer, so blank axes are taken to mean none.
  return Object.values(axes).some(Boolean) ? { ...axes, ...chargeAt(view, 13) } : 'other';
}

/** The same field holds percent or millivolts, by a setting of the tag. */
function chargeAt(view: DataView, offset: number): Pick<Reading, 'battery' | 'batteryMv'> {
  const charge = view.getUint16(offset);
  return charge <= 100 ? { battery: charge } : { batteryMv: charge };
}
