/** What the vendors' frames share. Offsets count from the first byte after the service's or the company's id. */
import type { Reading } from '@tablelit/devices';

/** What a frame itself says. Only some frames name their sender. */
export type Measurement = Omit<Reading, 'mac' | 'rssi' | 'at'> & { readonly mac?: string };

/** `other` is any frame without axes: a stranger's, or one of those that a tag sends in between. */
export type Decoded = Measurement | 'other' | 'cut';

/** `view` is over the same bytes as `data`. */
export type Decoder = (data: Uint8Array, view: DataView) => Decoded;

export type Axes = Pick<Reading, 'x' | 'y' | 'z'>;

export const AXES_BYTES = 6;
export const MILLI_G = 1000;
/** In m/s². */
export const GRAVITY = 9.80665;

export function axesOf(axis: (index: number) => number): Axes {
  return { x: axis(0), y: axis(1), z: axis(2) };
}

/** Three signed 16-bit numbers, big-endian unless told. */
export function axesAt(view: DataView, offset: number, perG: number, littleEndian = false): Axes {
  return axesOf((index) => view.getInt16(offset + 2 * index, littleEndian) / perG);
}

export function batteryAt(view: DataView, offset: number): Pick<Reading, 'battery'> {
  const battery = view.getUint8(offset);
  return battery <= 100 ? { battery } : {};
}
