import { AXES_BYTES, axesAt, MILLI_G, type Decoded } from './fields.ts';

const ANG = 0x56;

export function elaService(_data: Uint8Array, view: DataView): Decoded {
  return angleAt(view, 0);
}

export function elaManufacturer(data: Uint8Array, view: DataView): Decoded {
  return data[0] === ANG ? angleAt(view, 1) : 'other';
}

function angleAt(view: DataView, offset: number): Decoded {
  return view.byteLength < offset + AXES_BYTES ? 'cut' : axesAt(view, offset, MILLI_G, true);
}
