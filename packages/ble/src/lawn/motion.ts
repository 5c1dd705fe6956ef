/** The physics of a pin: what its sensor feels as it is struck, falls, rolls, and is stood up by hand. */
import type { Random } from './random.ts';

export type Vector = readonly [number, number, number];

/** Lengths are in metres, and angles in radians. */
const LENGTH = 0.15;
const RADIUS = 0.0275;
const GRAVITY = 9.81;
export const DEGREE = Math.PI / 180;
/** Seconds between the samples of a motion. */
export const STEP = 0.005;

/** The beacon sits near the top, and not quite on the axis. */
const SENSOR_HEIGHT = 0.13;
const SENSOR_OFFSET = 0.01;
/** The deviation of the ground's slope under a pin, along any one line. */
const UNEVENNESS = 1.5 * DEGREE;

/** The angle from the vertical, and the turn about the pin's own axis. */
export interface Pose {
  readonly tilt: number;
  readonly spin: number;
}

/** Specific force at the sensor, in g and in the pin's frame, one sample a step; and where the pin ends. */
export interface Motion {
  readonly forces: readonly Vector[];
  readonly end: Pose;
}

/** What acts on the sensor besides the ground's steady push, in m/s². */
interface Acceleration {
  /** The way that the pin tilts. */
  readonly forward?: number;
  readonly sideways?: number;
  readonly along?: number;
  /** Radians a second about the pin's axis. */
  readonly spinRate?: number;
  readonly isAirborne?: boolean;
}

export function forceOf({ tilt, spin }: Pose, acceleration: Acceleration = {}): Vector {
  const { forward = 0, sideways = 0, along = 0, spinRate = 0, isAirborne = false } = acceleration;
  const support = isAirborne ? 0 : 1;
  const x = forward / GRAVITY - support * Math.sin(tilt);
  const y = sideways / GRAVITY;
  const [cos, sin] = [Math.cos(spin), Math.sin(spin)];
  return [
    x * cos + y * sin - (spinRate ** 2 * SENSOR_OFFSET) / GRAVITY,
    y * cos - x * sin,
    along / GRAVITY + support * Math.cos(tilt),
  ];
}

function anySpin(random: Random): number {
  return random.between(0, 2 * Math.PI);
}

export function standingPose(random: Random): Pose {
  return { tilt: Math.hypot(random.normal(UNEVENNESS), random.normal(UNEVENNESS)), spin: anySpin(random) };
}

export function flatTilt(random: Random): number {
  return Math.PI / 2 + random.normal(UNEVENNESS);
}

/** From the rim, about which the pin turns, to its centre of mass. */
const ARM = Math.hypot(RADIUS, LENGTH / 2);
/** The tilt at which the centre of mass passes over the rim: 20°. */
const BALANCE = Math.atan2(RADIUS, LENGTH / 2);
/** Weight times arm, over a solid cylinder's moment of inertia about its rim. */
const PULL = (GRAVITY * ARM) / (RADIUS ** 2 / 4 + LENGTH ** 2 / 12 + ARM ** 2);
/** The least angular speed that carries a standing pin over its balance. */
const TIPPING_RATE = rateToBalance(0);
/** Below this angular speed the grass swallows a bounce. */
const DEAD_RATE = 0.15;

/** A blow too weak to fell the pin, which rocks from rim to rim until it stands as before. */
export function wobble(from: Pose, random: Random): Motion {
  const spin = anySpin(random);
  const restitution = random.between(0.5, 0.8);
  let rate = TIPPING_RATE * random.between(0.15, 0.97);
  const forces = [impact({ tilt: 0, spin }, rate)];
  for (let rim = 0; rate > DEAD_RATE; rim++, rate *= restitution) {
    swing(forces, { tilt: 0, spin: spin + rim * Math.PI }, rate, BALANCE);
  }
  return { forces, end: from };
}

/** The pin goes over and bounces. It comes to lean at the given tilt or, without one, lands flat and rolls. */
export function topple(random: Random, leanAt?: number): Motion {
  const stop = leanAt ?? flatTilt(random);
  const spin = anySpin(random);
  // Most pins are nudged by a neighbour; a few take the stick's full blow.
  const blow = TIPPING_RATE * 1.03 * 8 ** random.between(0, 1);
  const forces = [impact({ tilt: 0, spin }, blow)];
  // A pin leaves the ground when its weight can no longer hold it on the arc.
  if (leanAt === undefined && blow ** 2 * ARM > GRAVITY) fly(forces, spin, blow, random.between(0.1, 0.4));

  const restitution = random.between(0.15, 0.45);
  const landed = { tilt: stop, spin };
  swing(forces, { tilt: 0, spin }, blow, stop);
  // A prop gives way enough that the pin never rebounds over its balance.
  const hardestRebound = 0.9 * rateToBalance(stop);
  let rate = Math.sqrt(blow ** 2 - TIPPING_RATE ** 2 + rateToBalance(stop) ** 2);
  while (rate > DEAD_RATE) {
    const rebound = Math.min(rate * restitution, hardestRebound);
    forces.push(impact(landed, -rate - rebound));
    swing(forces, landed, -rebound, stop);
    rate = rebound;
  }
  return { forces, end: leanAt === undefined ? roll(forces, landed, blow, random) : landed };
}

/** The angular speed whose energy lifts the pin from that tilt to its balance. */
function rateToBalance(tilt: number): number {
  return Math.sqrt(2 * PULL * (1 - Math.cos(tilt - BALANCE)));
}

/** Turns the pin about its rim until it meets its base or the stop. */
function swing(forces: Vector[], from: Pose, startRate: number, stop: number): void {
  let { tilt } = from;
  let rate = startRate;
  do {
    const gain = PULL * Math.sin(tilt - BALANCE);
    const forward = gain * SENSOR_HEIGHT + rate ** 2 * RADIUS;
    const along = gain * RADIUS - rate ** 2 * SENSOR_HEIGHT;
    forces.push(forceOf({ tilt, spin: from.spin }, { forward, along }));
    tilt += rate * STEP + (gain * STEP ** 2) / 2;
    rate += ((gain + PULL * Math.sin(tilt - BALANCE)) * STEP) / 2;
  } while (tilt > 0 && tilt < stop);
}

function impact(pose: Pose, rateChange: number): Vector {
  return forceOf(pose, { forward: (rateChange * SENSOR_HEIGHT) / STEP });
}

/** In the air the sensor feels only its own circling of the centre of mass. */
function fly(forces: Vector[], spin: number, rate: number, seconds: number): void {
  const force = forceOf({ tilt: 0, spin }, { along: -(rate ** 2) * (SENSOR_HEIGHT - LENGTH / 2), isAirborne: true });
  for (let time = 0; time < seconds; time += STEP) forces.push(force);
}

function roll(forces: Vector[], from: Pose, blow: number, random: Random): Pose {
  const resistance = GRAVITY * random.between(0.05, 0.2);
  let { spin } = from;
  for (let speed = blow * ARM * random.between(0, 0.7); speed > 0; speed -= resistance * STEP) {
    const spinRate = speed / RADIUS;
    spin += spinRate * STEP;
    const bump = random.normal(2 * speed);
    forces.push(forceOf({ tilt: from.tilt, spin }, { sideways: -resistance, forward: bump, spinRate }));
  }
  return { tilt: from.tilt, spin };
}

/** Of a hand that tries to keep still, in m/s². */
const TREMOR = 0.15;

/** A hand takes the pin from one pose to another along a path of least jerk, lifting it on the way. */
export function carry(from: Pose, to: Pose, seconds: number, random: Random): Motion {
  const reach = random.between(0.05, 0.3);
  const lift = random.between(0.02, 0.15);
  const forces: Vector[] = [];
  for (let time = 0; time < seconds; time += STEP) {
    const part = time / seconds;
    const done = part ** 3 * (10 - 15 * part + 6 * part ** 2);
    const tilt = from.tilt + (to.tilt - from.tilt) * done;
    const spin = from.spin + ((to.spin - from.spin) % Math.PI) * done;
    const sideways = (reach * 60 * part * (1 - part) * (1 - 2 * part)) / seconds ** 2;
    const up = (lift * 2 * Math.PI ** 2 * Math.cos(2 * Math.PI * part)) / seconds ** 2;
    const forward = -up * Math.sin(tilt) + random.normal(TREMOR);
    forces.push(forceOf({ tilt, spin }, { forward, sideways, along: up * Math.cos(tilt) }));
  }
  return { forces, end: to };
}

export function hold(pose: Pose, seconds: number, random: Random): Motion {
  const shake = () => random.normal(TREMOR);
  const forces = Array.from({ length: Math.ceil(seconds / STEP) }, () =>
    forceOf(pose, { forward: shake(), sideways: shake(), along: shake() }),
  );
  return { forces, end: pose };
}

export function setUpright(from: Pose, random: Random): Motion {
  return carry(from, standingPose(random), random.between(0.6, 1.2), random);
}

/** Picks the pin up and keeps it in the hand, at any angle, before setting it down. */
export function dawdle(from: Pose, random: Random): Motion {
  const held = { tilt: random.between(0, 2), spin: anySpin(random) };
  const parts = [carry(from, held, 0.7, random), hold(held, random.between(0.5, 3), random)];
  const last = setUpright(held, random);
  return { forces: [...parts, last].flatMap(({ forces }) => forces), end: last.end };
}
