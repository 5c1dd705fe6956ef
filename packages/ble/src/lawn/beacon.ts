import type { Vector } from './body.ts';
import type { Random } from './random.ts';

/** In g, on each axis, as for a cheap three-axis accelerometer that nobody calibrated. */
const NOISE = 0.012;
const BIAS = 0.02;
const RANGE = 2;
const GAIN_ERROR = 0.01;

export type Format = 'minew' | 'ruuvi';

export interface Beacon {
  readonly mac: string;
  /** What the sensor reads of a force in the pin's frame, but for noise. */
  readonly feel: (force: Vector) => Vector;
  /** Measures that force, and returns the advertisement that reports it. */
  readonly measure: (force: Vector) => Buffer;
}

/** A beacon glued on any way round, with errors of its own. */
export function createBeacon(mac: string, format: Format, random: Random): Beacon {
  const [x, y, z] = anyMounting(random).map((axis) => {
    const gain = 1 + random.normal(GAIN_ERROR);
    const bias = random.normal(BIAS);
    return (force: Vector) => gain * dot(axis, force) + bias;
  }) as [Axis, Axis, Axis];
  const feel = (force: Vector): Vector => [x(force), y(force), z(force)];

  const encode = (format === 'minew' ? minewFrames : ruuviFrames)(mac, random);
  const read = (g: number) => Math.max(-RANGE, Math.min(RANGE, g + random.normal(NOISE)));
  return { mac, feel, measure: (force) => encode(feel(force).map(read)) };
}

type Encode = (axes: readonly number[]) => Buffer;

/** Minew's A1-03. */
function minewFrames(mac: string, random: Random): Encode {
  const battery = Math.round(random.between(60, 100));
  const blank = Buffer.concat([
    Buffer.from('0201060303e1ff1216e1ffa103', 'hex'),
    Buffer.from([battery, 0, 0, 0, 0, 0, 0]),
    Buffer.from(mac, 'hex').reverse(),
  ]);
  return (axes) => {
    const bytes = Buffer.from(blank);
    axes.forEach((g, axis) => bytes.writeInt16BE(Math.round(g * 256), 14 + 2 * axis));
    return bytes;
  };
}

/** Ruuvi's RAWv2, whose sensor has steps of 4 mg, and whose counter leaves out 65,535. */
function ruuviFrames(mac: string, random: Random): Encode {
  const blank = Buffer.from(`0201061bff9904050fa04e20c350000000000000af16000000${mac}`, 'hex');
  let sequence = Math.floor(random.between(0, 0xffff));
  return (axes) => {
    const bytes = Buffer.from(blank);
    axes.forEach((g, axis) => bytes.writeInt16BE(4 * Math.round(g * 250), 14 + 2 * axis));
    bytes.writeUInt16BE((sequence = (sequence + 1) % 0xffff), 23);
    return bytes;
  };
}

type Axis = (force: Vector) => number;

/** The sensor's axes in the pin's frame. A quaternion of four normal parts is uniform over all rotations. */
function anyMounting(random: Random): readonly Vector[] {
  const [w, x, y, z] = [random.normal(1), random.normal(1), random.normal(1), random.normal(1)];
  const s = 2 / (w * w + x * x + y * y + z * z);
  return [
    [1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)],
    [s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)],
    [s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)],
  ];
}

function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
