/** Finds the decoder for a frame by its service's or its company's id. */
import { viewOf } from './bytes.ts';
import { bthome } from './frames/bthome.ts';
import { elaManufacturer, elaService } from './frames/ela.ts';
import type { Decoded, Decoder } from './frames/fields.ts';
import { kkm } from './frames/kkm.ts';
import { minew, minewConnect } from './frames/minew.ts';
import { mokoBeaconX, mokoButton, mokoSensor } from './frames/moko.ts';
import { radioland } from './frames/radioland.ts';
import { ruuvi } from './frames/ruuvi.ts';

export type { Decoded, Measurement } from './frames/fields.ts';

const SERVICES: Partial<Record<number, Decoder>> = {
  // Radioland's id is seen in both byte orders.
  0x0318: radioland,
  0x1803: radioland,
  0x2aa1: elaService,
  0xea00: mokoButton,
  0xea01: mokoSensor,
  0xfcd2: bthome,
  0xfeaa: kkm,
  0xfeab: mokoBeaconX,
  0xffe1: minew,
};

const COMPANIES: Partial<Record<number, Decoder>> = {
  0x0499: ruuvi,
  0x0639: minewConnect,
  0x0757: elaManufacturer,
  0x0a53: kkm,
};

export function decodeServiceData(service: number, data: Uint8Array): Decoded {
  return SERVICES[service]?.(data, viewOf(data)) ?? 'other';
}

/** `data` starts with the company's id. */
export function decodeManufacturerData(data: Uint8Array): Decoded {
  if (data.length < 2) return 'cut';
  const frame = data.subarray(2);
  return COMPANIES[viewOf(data).getUint16(0, true)]?.(frame, viewOf(frame)) ?? 'other';
}
