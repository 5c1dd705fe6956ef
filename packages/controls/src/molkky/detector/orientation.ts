/** From a sensor's readings to how its pin lies: vectors, rests, and what upright and flat read as. */
import type { Reading } from '@tablelit/devices';

export type Vector = readonly [number, number, number];

export function vectorOf({ x, y, z }: { readonly x: number; readonly y: number; readonly z: number }): Vector {
  return [x, y, z];
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(a: Vector, b: Vector): number {
  return lengthOf([a[0] - b[0], a[1] - b[1], a[2] - b[2]]);
}

export function degreesBetween(a: Vector, b: Vector): number {
  const cosine = dot(a, b) / (lengthOf(a) * lengthOf(b));
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
}

/** The point that lies the given share of the way. */
export function toward(from: Vector, to: Vector, share: number): Vector {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** In g. A resting sensor reads 1, give or take its bias. */
const GRAVITY_TOLERANCE = 0.2;
/** In g, which is about 7° of turn: well above noise, and well below a roll. */
const AGREEMENT = 0.12;

/** A run of readings that feel only gravity, and agree on its direction. */
export interface Rest {
  readonly gravity: Vector;
  readonly count: number;
  readonly since: number;
}

/** The rest that a reading continues or begins, or none if it feels more or less than gravity. */
export function restAfter(rest: Rest | null, reading: Reading, now: number): Rest | null {
  const force = vectorOf(reading);
  if (Math.abs(lengthOf(force) - 1) > GRAVITY_TOLERANCE) return null;
  if (!rest || !agrees(reading, rest.gravity)) return { gravity: force, count: 1, since: now };
  const count = rest.count + 1;
  return { gravity: toward(rest.gravity, force, 1 / Math.min(count, 16)), count, since: rest.since };
}

export function agrees(reading: Reading, gravity: Vector): boolean {
  return distance(vectorOf(reading), gravity) <= AGREEMENT;
}

/** A pin balances on its rim at 20°, so beyond this something holds it up. */
const STANDING_DEGREES = 18;
/** Room for uneven ground, less the sensor's error, so that a pin 10° off flat is still seen to lean. */
const FLAT_DEGREES = 5;
/** A rest of this length, this near to upright or to flat, was on the ground and not in a hand. */
const TEACHING_READINGS = 8;
const TEACHING_MS = 4000;
const TEACHING_DEGREES = 8;
/** The most rests that an average remembers. */
const MEMORY = 16;
/** Each g by which readings are too long bends a right angle by a radian, if bias is the cause. Some is gain. */
const BIAS_DEGREES_A_G = 40;
const MOST_BIAS_DEGREES = 3;

export type Lie = 'standing' | 'fallen' | 'leaning';

/**
 * What standing and lying flat read as, for one sensor. Both are averaged over the pin's rests, which takes out the
 * slope of the spot where it was paired, and the sensor's bias along the pin.
 */
export interface Calibration {
  readonly upright: Vector;
  readonly stands: number;
  readonly flatDegrees: number;
  readonly falls: number;
}

/** A right angle is as good a guess as six falls. */
export function createCalibration(upright: Vector): Calibration {
  return { upright, stands: 1, flatDegrees: 90, falls: 6 };
}

export function lieOf(gravity: Vector, { upright, flatDegrees }: Calibration): Lie {
  const tilt = tiltOf(gravity, upright);
  if (tilt <= STANDING_DEGREES) return 'standing';
  return Math.abs(tilt - flatDegrees) <= FLAT_DEGREES ? 'fallen' : 'leaning';
}

/** A bias that lengthens two readings at right angles also draws them together, so their lengths give it away. */
function tiltOf(gravity: Vector, upright: Vector): number {
  const bias = (lengthOf(gravity) + lengthOf(upright) - 2) * BIAS_DEGREES_A_G;
  return degreesBetween(gravity, upright) + Math.max(-MOST_BIAS_DEGREES, Math.min(MOST_BIAS_DEGREES, bias));
}

/** Learns from a rest that has ended, so that no rest is judged by itself. `step` is the time between its readings. */
export function calibrationAfter(calibration: Calibration, { gravity, count }: Rest, step: number): Calibration {
  if (count < 2 || (count < TEACHING_READINGS && count * step < TEACHING_MS)) return calibration;
  if (degreesBetween(gravity, calibration.upright) <= TEACHING_DEGREES) {
    const stands = Math.min(calibration.stands + 1, MEMORY);
    return { ...calibration, upright: toward(calibration.upright, gravity, 1 / stands), stands };
  }
  const tilt = tiltOf(gravity, calibration.upright);
  if (Math.abs(tilt - 90) > TEACHING_DEGREES) return calibration;
  const falls = Math.min(calibration.falls + 1, MEMORY);
  return { ...calibration, flatDegrees: calibration.flatDegrees + (tilt - calibration.flatDegrees) / falls, falls };
}
