import type { Rest } from './rest.ts';
import { degreesBetween, lengthOf, toward, type Vector } from './vector.ts';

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
export interface Plumb {
  readonly upright: Vector;
  readonly stands: number;
  readonly flatDegrees: number;
  readonly falls: number;
}

/** A right angle is as good a guess as six falls. */
export function createPlumb(upright: Vector): Plumb {
  return { upright, stands: 1, flatDegrees: 90, falls: 6 };
}

export function lieOf(gravity: Vector, { upright, flatDegrees }: Plumb): Lie {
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
export function plumbAfter(plumb: Plumb, { gravity, count }: Rest, step: number): Plumb {
  if (count < 2 || (count < TEACHING_READINGS && count * step < TEACHING_MS)) return plumb;
  if (degreesBetween(gravity, plumb.upright) <= TEACHING_DEGREES) {
    const stands = Math.min(plumb.stands + 1, MEMORY);
    return { ...plumb, upright: toward(plumb.upright, gravity, 1 / stands), stands };
  }
  const tilt = tiltOf(gravity, plumb.upright);
  if (Math.abs(tilt - 90) > TEACHING_DEGREES) return plumb;
  const falls = Math.min(plumb.falls + 1, MEMORY);
  return { ...plumb, flatDegrees: plumb.flatDegrees + (tilt - plumb.flatDegrees) / falls, falls };
}
