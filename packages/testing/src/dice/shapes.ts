import type { PipColor } from '@tablelit/camera';

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Line extends Spot {
  readonly angle: number;
}

/** `x`, `y` and `size` are its top face's, in pixels. Shares are of its size, and greys from 0 to 255. */
export interface Die extends Line {
  readonly size: number;
  readonly face: number;
  readonly body: number;
  readonly ink: number;
  /** From the middle of a face to its outer rows of pips. */
  readonly pitch: number;
  readonly pipShare: number;
  readonly oneShare: number;
  /** The radius of the sphere that rounds its corners. */
  readonly roundness: number;
  /** For a cocked die: how far it leans, in radians. */
  readonly tilt?: number;
}

/** The lamp, as polished dice mirror it: a glint in each hollow pip that catches it, and a soft sheen on each face. */
export interface Polish {
  /** As shares of a pip's radius: the glint's own, and how far from the middle it lies. */
  readonly radius: number;
  readonly offset: number;
  /** The share of the pips that have one. */
  readonly share: number;
  /** The greys that a glint and the sheen add. */
  readonly glint: number;
  readonly sheen: number;
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  readonly pips: PipColor;
  readonly dice: readonly Die[];
  readonly ground: 'plain' | 'wood' | 'cloth';
  readonly level: number;
  /** The width of the tray's wall, if it is in view. */
  readonly wall: number;
  /** The tangent of the camera's slant at the middle, and what is added at the picture's edge. */
  readonly lean: Spot & { readonly spread: number };
  readonly sun: { readonly angle: number; readonly length: number; readonly softness: number; readonly depth: number };
  readonly gloss: number;
  readonly polish: Polish | null;
  /** How the light changes across the picture. */
  readonly slope: Spot;
  readonly shade: (Line & { readonly depth: number }) | null;
  readonly glare: (Spot & { readonly radius: number; readonly strength: number }) | null;
  readonly pencil: (Line & { readonly width: number }) | null;
  readonly blur: number;
  readonly noise: number;
}

export function clamp(value: number, least = 0, most = 255): number {
  return Math.min(most, Math.max(least, value));
}

/** A number in [0, 1) that depends on nothing else. */
export function hash(x: number, y: number, seed: number): number {
  let word = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ seed;
  word = Math.imul(word ^ (word >>> 15), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
}
