import type { Picture } from '@tablelit/camera';
import { clamp, hash, type Scene } from './shapes.ts';

/** Smooth, from -0.5 to 0.5. */
function mottle(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = x - left;
  const down = y - top;
  const upper = hash(left, top, seed) * (1 - across) + hash(left + 1, top, seed) * across;
  const lower = hash(left, top + 1, seed) * (1 - across) + hash(left + 1, top + 1, seed) * across;
  return upper * (1 - down) + lower * down - 0.5;
}

export function paintTray({ width, height, seed, ground, level, wall, pencil }: Scene): Picture {
  const trait = (index: number) => hash(index, 0, seed);
  const [cos, sin] = [Math.cos(7 * trait(1)), Math.sin(7 * trait(1))];
  const [grain, strength] = [ground === 'wood' ? 1.5 + 4 * trait(2) : 1.2 + 2.5 * trait(2), 0.1 + 0.3 * trait(3)];
  const knot = { x: width * trait(4), y: height * trait(5), radius: 4 + 12 * trait(6) };
  const [pencilCos, pencilSin] = [Math.cos(pencil?.angle ?? 0), Math.sin(pencil?.angle ?? 0)];

  function texture(x: number, y: number): number {
    const along = x * cos + y * sin;
    const across = y * cos - x * sin;
    if (ground === 'plain') return 0.06 * mottle(x / 40, y / 40, seed);
    if (ground === 'cloth')
      return (
        strength *
        (mottle(x / grain, y / grain, seed) + 0.35 * Math.sin((2 * along) / grain) * Math.sin((2 * across) / grain))
      );
    const fromKnot =
      (((x - knot.x) * cos + (y - knot.y) * sin) ** 2 / 2 + ((y - knot.y) * cos - (x - knot.x) * sin) ** 2) /
      knot.radius ** 2;
    const bent = across + 25 * mottle(along / 150, across / 60, seed);
    return (
      strength * (1.3 * mottle(along / 45, bent / grain, seed) + 0.25 * Math.sin(bent / (2 * grain))) -
      0.5 / (1 + fromKnot ** 2)
    );
  }

  function greyAt(x: number, y: number): number {
    const fromEdge = Math.min(x, y, width - 1 - x, height - 1 - y);
    if (fromEdge < wall) return (40 + 170 * trait(7)) * (1 - (0.3 * fromEdge) / wall);
    const floor = level * (1 + texture(x, y)) * (wall > 0 ? 1 - 0.45 / (1 + (fromEdge - wall) / 5) : 1);
    if (!pencil) return floor;
    const along = ((x - pencil.x) * pencilCos + (y - pencil.y) * pencilSin) / pencil.width;
    const across = (2 * ((y - pencil.y) * pencilCos - (x - pencil.x) * pencilSin)) / pencil.width;
    if (along < 0 || along > 22 || Math.abs(across) > Math.min(1.5, along / 2)) return floor;
    if (Math.abs(across) > Math.min(1, along / 3)) return 0.65 * floor;
    if (along < 3) return along < 1 ? 30 : 200;
    const isLettered =
      along > 14 &&
      along < 19 &&
      Math.abs(across) < 0.3 &&
      hash(Math.floor(5 * along), Math.floor(6 * across), seed) < 0.5;
    return isLettered ? 25 : (50 + 170 * trait(8)) * (1 - 0.2 * Math.round(1.4 * across));
  }

  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[y * width + x] = clamp(greyAt(x, y));
  return { width, height, data };
}
