/** One simulated pin, and the adverts that its beacon sends as it moves. */
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { viewOf } from '../bytes.ts';
import { forceOf, standingPose, STEP, type Motion, type Pose, type Vector } from './motion.ts';
import type { Random } from './random.ts';

/** Bluetooth adds up to this much to every interval, so that two beacons do not keep colliding. */
const JITTER_MS = 10;
/** A motion-triggered beacon wakes at a change of this many g, and sleeps this long after the last. */
const WAKING_FORCE = 0.15;
const AWAKE_MS = 3000;

/** How a beacon is set to send. */
export interface BeaconSetting {
  readonly format: 'minew' | 'ruuvi';
  readonly intervalMs: number;
  /** How many adverts carry each measurement. */
  readonly repeats: number;
  readonly sleeps: boolean;
}

export const ALWAYS_ON: BeaconSetting = { format: 'minew', intervalMs: 200, repeats: 1, sleeps: false };
export const ON_MOTION: BeaconSetting = { ...ALWAYS_ON, sleeps: true };
export const STOCK_RUUVI: BeaconSetting = { format: 'ruuvi', intervalMs: 1285, repeats: 2, sleeps: false };

export interface Advert {
  readonly time: number;
  readonly mac: string;
  readonly bytes: Uint8Array;
}

/** One pin with its beacon. Times are milliseconds, and motions are planned ahead of them. */
export interface LawnPin {
  readonly pin: number;
  readonly mac: string;
  /** What pairing would learn: the reading where the pin first stands, with that spot's slope in it. */
  readonly upright: Vector;
  /** Where the motions planned so far leave the pin. */
  readonly pose: () => Pose;
  /** Starts at that time, or when the motion before it ends. Returns when the pin rests. */
  readonly move: (time: number, motion: Motion) => number;
  /** None of its adverts gets through, from the start of its last planned motion until the next. */
  readonly bury: () => void;
  /** Those not yet taken. */
  readonly advertsUntil: (time: number) => Advert[];
}

export function createPin(pin: number, setting: BeaconSetting, random: Random): LawnPin {
  const { format, intervalMs, repeats, sleeps } = setting;
  const mac = `AC233F5100${pin.toString(16).toUpperCase().padStart(2, '0')}`;
  const beacon = createBeacon(mac, format, random);
  const planned: { start: number; motion: Motion }[] = [];
  let pose = standingPose(random);
  let resting = forceOf(pose);
  let restsAt = 0;
  let nextAdvert = random.between(0, intervalMs * repeats);
  let measured: { bytes: Uint8Array; sendsLeft: number } = { bytes: new Uint8Array(), sendsLeft: 0 };
  let buried = { from: 0, to: 0 };
  /** Spans in which a motion-triggered beacon sends. The first is from being set up. */
  const awake = [{ from: 0, to: AWAKE_MS }];

  function move(time: number, motion: Motion): number {
    const start = Math.max(time, restsAt);
    const [before, after] = [forceOf(pose), forceOf(motion.end)];
    const first = motion.forces.findIndex((force) => wakes(force, before));
    const last = motion.forces.findLastIndex((force) => wakes(force, after));
    if (first >= 0) awake.push({ from: start + msOf(first), to: start + msOf(Math.max(first, last)) + AWAKE_MS });
    planned.push({ start, motion });
    buried.to = Math.min(buried.to, start);
    pose = motion.end;
    return (restsAt = start + msOf(motion.forces.length));
  }

  function forceAt(time: number): Vector {
    for (let next = planned[0]; next && next.start <= time; next = planned[0]) {
      const force = next.motion.forces[Math.floor((time - next.start) / msOf(1))];
      if (force) return force;
      resting = forceOf(next.motion.end);
      planned.shift();
    }
    return resting;
  }

  function isAwake(time: number): boolean {
    while (awake[0] && awake[0].to < time) awake.shift();
    return awake[0] !== undefined && awake[0].from <= time;
  }

  function advertsUntil(time: number): Advert[] {
    const adverts: Advert[] = [];
    for (; nextAdvert <= time; nextAdvert += intervalMs + random.between(0, JITTER_MS)) {
      const force = forceAt(nextAdvert);
      if (!isAwake(nextAdvert) && sleeps) continue;
      if (measured.sendsLeft === 0) measured = { bytes: beacon.advertOf(force), sendsLeft: repeats };
      measured.sendsLeft--;
      const isBuried = buried.from <= nextAdvert && nextAdvert < buried.to;
      if (!isBuried) adverts.push({ time: nextAdvert, mac, bytes: measured.bytes });
    }
    return adverts;
  }

  const bury = () => void (buried = { from: planned.at(-1)?.start ?? restsAt, to: Infinity });
  return { pin, mac, upright: beacon.feel(resting), pose: () => pose, move, bury, advertsUntil };
}

function msOf(steps: number): number {
  return steps * STEP * 1000;
}

function wakes(force: Vector, rest: Vector): boolean {
  return (force[0] - rest[0]) ** 2 + (force[1] - rest[1]) ** 2 + (force[2] - rest[2]) ** 2 > WAKING_FORCE ** 2;
}

/** In g, on each axis, as for a cheap three-axis accelerometer that nobody calibrated. */
const NOISE = 0.012;
const BIAS = 0.02;
const RANGE = 2;
const GAIN_ERROR = 0.01;

/** A beacon glued on any way round, with errors of its own. */
function createBeacon(mac: string, format: BeaconSetting['format'], random: Random) {
  const [x, y, z] = anyMounting(random).map((axis) => {
    const gain = 1 + random.normal(GAIN_ERROR);
    const bias = random.normal(BIAS);
    return (force: Vector) => gain * dot(axis, force) + bias;
  }) as [Axis, Axis, Axis];
  /** What the sensor reads of a force in the pin's frame, but for noise. */
  const feel = (force: Vector): Vector => [x(force), y(force), z(force)];

  const encode = (format === 'minew' ? minewFrames : ruuviFrames)(mac, random);
  const read = (g: number) => Math.max(-RANGE, Math.min(RANGE, g + random.normal(NOISE)));
  return { feel, advertOf: (force: Vector) => encode(feel(force).map(read)) };
}

type Encode = (axes: readonly number[]) => Uint8Array;

/** Minew's A1-03. */
function minewFrames(mac: string, random: Random): Encode {
  const battery = Math.round(random.between(60, 100));
  const frame = concatBytes(
    hexToBytes('0201060303e1ff1216e1ffa103'),
    Uint8Array.of(battery, 0, 0, 0, 0, 0, 0),
    hexToBytes(mac).reverse(),
  );
  const view = viewOf(frame);
  return (axes) => {
    axes.forEach((g, axis) => view.setInt16(14 + 2 * axis, Math.round(g * 256)));
    return frame.slice();
  };
}

/** Ruuvi's RAWv2, whose sensor has steps of 4 mg, and whose counter leaves out 65,535. */
function ruuviFrames(mac: string, random: Random): Encode {
  const frame = hexToBytes(`0201061bff9904050fa04e20c350000000000000af16000000${mac}`);
  const view = viewOf(frame);
  let sequence = Math.floor(random.between(0, 0xffff));
  return (axes) => {
    axes.forEach((g, axis) => view.setInt16(14 + 2 * axis, 4 * Math.round(g * 250)));
    view.setUint16(23, (sequence = (sequence + 1) % 0xffff));
    return frame.slice();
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
