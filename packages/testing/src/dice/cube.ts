/** Casts rays at a die: a cube whose corners a sphere has rounded, with hollow pips on all six faces. */
import type { Picture } from '@tablelit/camera';
import { clamp, hash, type Die, type Scene } from './shapes.ts';

type Vector = readonly [number, number, number];

// prettier-ignore
const LAYOUTS: readonly (readonly (readonly [number, number])[])[] = [
  [], [[0, 0]], [[-1, -1], [1, 1]], [[-1, -1], [0, 0], [1, 1]], [[-1, -1], [1, 1], [-1, 1], [1, -1]],
  [[-1, -1], [1, 1], [-1, 1], [1, -1], [0, 0]], [[-1, -1], [1, 1], [-1, 1], [1, -1], [-1, 0], [1, 0]],
];
const BEVEL = 0.05;
/** The sine of the lamp's angle from straight above. */
const SLANT = 0.55;
/** The glint in a pip that has no polish. */
const DULL = { radius: Math.sqrt(0.06), offset: 0.44, share: 1 };

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function around(
  { width, height }: Picture,
  die: Die,
  reach: number,
  paint: (x: number, y: number, index: number) => void,
): void {
  const [right, bottom] = [Math.min(width, die.x + reach), Math.min(height, die.y + reach)];
  for (let y = Math.max(0, Math.floor(die.y - reach)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(die.x - reach)); x < right; x++) paint(x, y, y * width + x);
  }
}

export function paintShadow(picture: Picture, die: Die, { sun }: Scene): void {
  const [cos, sin] = [Math.cos(die.angle), Math.sin(die.angle)];
  const [dx, dy] = [sun.length * Math.cos(sun.angle), sun.length * Math.sin(sun.angle)];
  const outside = (x: number, y: number) =>
    Math.max(Math.abs(x * cos + y * sin) - 0.5, Math.abs(y * cos - x * sin) - 0.5, Math.sqrt(x * x + y * y) - 0.64);
  around(picture, die, die.size * (0.85 + sun.length), (px, py, index) => {
    const [x, y] = [(px - die.x) / die.size, (py - die.y) / die.size];
    const cast = clamp(0.5 - Math.min(outside(x - dx, y - dy), outside(x - dx / 2, y - dy / 2)) / sun.softness, 0, 1);
    picture.data[index] =
      (picture.data[index] ?? 0) * (1 - sun.depth * cast) * (1 - 0.25 * clamp(1 - outside(x, y) / 0.12, 0, 1));
  });
}

export function paintDie(picture: Picture, die: Die, scene: Scene, depth: Map<number, number>): void {
  const { lean, sun, gloss, polish, width, height } = scene;
  const [cos, sin] = [Math.cos(die.angle), Math.sin(die.angle)];
  const [tiltCos, tiltSin] = [Math.cos(die.tilt ?? 0), Math.sin(die.tilt ?? 0)];
  /** From the tray's axes, with z upward, to the die's own. */
  const turned = (x: number, y: number, z: number): Vector => {
    const along = x * cos + y * sin;
    return [along * tiltCos + z * tiltSin, y * cos - x * sin, z * tiltCos - along * tiltSin];
  };
  const ray = turned(
    lean.x + (lean.spread * (2 * die.x - width)) / width,
    lean.y + (lean.spread * (2 * die.y - height)) / width,
    -1,
  );
  const light = turned(-SLANT * Math.cos(sun.angle), -SLANT * Math.sin(sun.angle), 0.835);
  const [first = 1, second = 2] = [1, 2, 3].filter((face) => face !== Math.min(die.face, 7 - die.face));
  const faces = [first, second, die.face];
  let distance = 0;

  function greyOn(axis: number, point: Vector): number {
    const sign = Math.sign(point[axis] ?? 1);
    const u = point[(axis + 1) % 3] ?? 0;
    const v = point[(axis + 2) % 3] ?? 0;
    const face = sign > 0 ? (faces[axis] ?? 1) : 7 - (faces[axis] ?? 1);
    const facing = sign * (light[axis] ?? 0);
    const lightU = light[(axis + 1) % 3] ?? 0;
    const lightV = light[(axis + 2) % 3] ?? 0;
    const radius = (face === 1 ? die.oneShare : die.pipShare) / 2;
    const lit = 0.55 + 0.54 * Math.max(0, facing);
    const sheen =
      polish && facing > 0.5 ? polish.sheen / (1 + 16 * ((u - lightU / 2) ** 2 + (v - lightV / 2) ** 2)) ** 2 : 0;
    for (const cell of LAYOUTS[face] ?? []) {
      const a = (u - cell[0] * die.pitch) / radius;
      const b = (v - cell[1] * die.pitch) / radius;
      if (a * a + b * b > 1) continue;
      const { radius: wide, offset, share, glint } = polish ?? { ...DULL, glint: 170 * gloss };
      const isCaught = hash(3 * cell[0] + cell[1], face, scene.seed) < share;
      const isGlint = (a + (offset * lightU) / SLANT) ** 2 + (b + (offset * lightV) / SLANT) ** 2 < wide ** 2;
      return die.ink * (lit - 0.25 * (a * lightU + b * lightV)) + sheen + (isCaught && isGlint ? glint : 0);
    }
    const bevel = clamp((Math.max(Math.abs(u), Math.abs(v)) - 0.5 + BEVEL) / BEVEL, 0, 1);
    const outward = Math.abs(u) > Math.abs(v) ? Math.sign(u) * lightU : Math.sign(v) * lightV;
    return die.body * lit * (1 - bevel * (0.22 - 0.3 * outward)) + (outward > 0.4 ? 70 * gloss * bevel : 0) + sheen;
  }

  /** NaN for a miss. */
  function trace(x: number, y: number): number {
    const start = turned((x - die.x) / die.size, (y - die.y) / die.size, 0.5);
    const middle = -dot(start, ray) / dot(ray, ray);
    const half = Math.sqrt(middle ** 2 - (dot(start, start) - (die.roundness + 0.04) ** 2) / dot(ray, ray));
    if (Number.isNaN(half)) return NaN;
    let enter = -Infinity;
    let leave = Infinity;
    let axis = 2;
    for (let side = 0; side < 3; side++) {
      const from = start[side] ?? 0;
      const step = ray[side] || 1e-9;
      const near = (-0.5 * Math.sign(step) - from) / step;
      if (near > enter) axis = side;
      enter = Math.max(enter, near);
      leave = Math.min(leave, (0.5 * Math.sign(step) - from) / step);
    }
    distance = Math.max(enter, middle - half);
    if (!(distance < Math.min(leave, middle + half))) return NaN;
    const point: Vector = [start[0] + distance * ray[0], start[1] + distance * ray[1], start[2] + distance * ray[2]];
    if (distance === enter) return greyOn(axis, point);
    const facing = Math.max(0, dot(point, light) / die.roundness);
    return die.body * (0.5 + 0.5 * facing) + (facing > 0.97 ? 120 * gloss : 0);
  }

  around(picture, die, 1.15 * die.size, (x, y, index) => {
    const behind = picture.data[index] ?? 0;
    let sum = 0;
    let nearest = Infinity;
    for (let part = 0; part < 4; part++) {
      const grey = trace(x - 0.25 + (part & 1) / 2, y - 0.25 + (part >> 1) / 2);
      const isHit = !Number.isNaN(grey) && distance < (depth.get(index) ?? Infinity) + 0.02;
      sum += isHit ? grey : behind;
      if (isHit) nearest = Math.min(nearest, distance);
    }
    if (nearest === Infinity) return;
    picture.data[index] = clamp(sum / 4);
    if (scene.dice.length > 1) depth.set(index, nearest);
  });
}
