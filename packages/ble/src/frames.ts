/** Decodes each vendor's accelerometer frames. Offsets count from the first byte after the service's or company's id. */
import type { Reading } from '@tablelit/devices';
import { formatMac, viewOf } from './bytes.ts';

/** What a frame itself says. Only some frames name their sender. */
export type Measurement = Omit<Reading, 'mac' | 'rssi' | 'at'> & { readonly mac?: string };

/** `other` is any frame without axes: a stranger's, or one of those that a tag sends in between. */
export type Decoded = Measurement | 'other' | 'cut';

/** `view` is over the same bytes as `data`. */
type Decoder = (data: Uint8Array, view: DataView) => Decoded;

type Axes = Pick<Reading, 'x' | 'y' | 'z'>;

const AXES_BYTES = 6;
export const MILLI_G = 1000;
/** In m/s². */
export const GRAVITY = 9.80665;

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

function axesOf(axis: (index: number) => number): Axes {
  return { x: axis(0), y: axis(1), z: axis(2) };
}

/** Three signed 16-bit numbers, big-endian unless told. */
function axesAt(view: DataView, offset: number, perG: number, littleEndian = false): Axes {
  return axesOf((index) => view.getInt16(offset + 2 * index, littleEndian) / perG);
}

function batteryAt(view: DataView, offset: number): Pick<Reading, 'battery'> {
  const battery = view.getUint8(offset);
  return battery <= 100 ? { battery } : {};
}

// BTHome v2 has a byte of flags, and then objects, each an id and a little-endian value.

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
function bthome(data: Uint8Array, view: DataView): Decoded {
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

// ELA

const ANG = 0x56;

function elaService(_data: Uint8Array, view: DataView): Decoded {
  return angleAt(view, 0);
}

function elaManufacturer(data: Uint8Array, view: DataView): Decoded {
  return data[0] === ANG ? angleAt(view, 1) : 'other';
}

function angleAt(view: DataView, offset: number): Decoded {
  return view.byteLength < offset + AXES_BYTES ? 'cut' : axesAt(view, offset, MILLI_G, true);
}

// KKM

/** Each set bit adds a field, lowest first. Bit 8 adds none, and the bits in `later` are for other sensors. */
const MASK = { volts: 0x01, temperature: 0x02, humidity: 0x04, axes: 0x08, later: 0xfef0 } as const;
const HEADER_BYTES = 3;

function kkm(data: Uint8Array, view: DataView): Decoded {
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

// Minew

const FIXED_POINT = 256;

function minew(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0xa1 || data[1] !== 0x03) return 'other';
  if (data.length < 15) return 'cut';
  return { ...axesAt(view, 3, FIXED_POINT), mac: formatMac(data.subarray(9, 15).toReversed()), ...batteryAt(view, 2) };
}

const BLOCK = { axes: 0x03, battery: 0x21, spare: 0x22 } as const;
const BLOCK_BYTES: Partial<Record<number, number>> = { [BLOCK.axes]: AXES_BYTES, [BLOCK.battery]: 1, [BLOCK.spare]: 1 };
const TRAILER_BYTES = 4;

function minewConnect(data: Uint8Array, view: DataView): Decoded {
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

// Moko

/** For the ranges of 2, 4, 8 and 16 g. The last is not a power of two in Moko's Android app either. */
const MILLI_G_A_STEP = [1, 2, 4, 12] as const;
const SHORT_BYTES = 12;
const LONG_BYTES = 21;

/** BeaconX Pro's axes are 12-bit steps at the top of 16 bits. Older firmware ends the frame after them. */
function mokoBeaconX(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x60) return 'other';
  if (data.length < SHORT_BYTES) return 'cut';
  const step = MILLI_G_A_STEP[view.getUint8(4)];
  if (step === undefined) return 'other';
  const axes = axesOf((index) => ((view.getInt16(6 + 2 * index) >> 4) * step) / MILLI_G);
  if (data.length < LONG_BYTES) return axes;
  return { ...axes, ...chargeAt(view, 12), mac: formatMac(data.subarray(15, LONG_BYTES)) };
}

const HAS_ACCELEROMETER = 0x04;

function mokoSensor(data: Uint8Array, view: DataView): Decoded {
  if (data[0] !== 0x80) return 'other';
  if (data.length < 18) return 'cut';
  return view.getUint8(1) & HAS_ACCELEROMETER ? { ...axesAt(view, 6, MILLI_G), ...chargeAt(view, 16) } : 'other';
}

function mokoButton(data: Uint8Array, view: DataView): Decoded {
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

// Radioland

const FRAME_BYTES = 16;
const AXES_START = 4;

/** An axis is four bytes: a sign, and then the units, tenths and hundredths of a g. */
function radioland(data: Uint8Array): Decoded {
  // The frame has no type, and its id is also a standard service's, so only its form tells it from a stranger's.
  const digits = data.subarray(AXES_START);
  if (data.length !== FRAME_BYTES || digits.some((digit, index) => digit > (index % 4 === 0 ? 1 : 9))) return 'other';
  return axesOf((index) => {
    const [isNegative, ...places] = digits.subarray(4 * index, 4 * index + 4);
    const hundredths = places.reduce((sum, digit) => 10 * sum + digit);
    return (isNegative ? 0 - hundredths : hundredths) / 100;
  });
}

// Ruuvi

/** RAWv2's fields, from the frame or from a gateway that has decoded it. */
interface Raw2 extends Axes {
  readonly mac?: string | undefined;
  readonly batteryMv?: number | undefined;
  readonly sequence?: number | undefined;
}

const LEAST_MV = 1600;
/** What RAWv2 sends in a field that it has no value for. */
const NONE = { axis: -0x8000 / MILLI_G, batteryMv: LEAST_MV + 0x7ff, sequence: 0xffff, mac: 'FFFFFFFFFFFF' } as const;

function ruuvi(data: Uint8Array, view: DataView): Decoded {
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
