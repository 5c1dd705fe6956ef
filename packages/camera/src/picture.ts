/** Grey pictures, how to crop and scale them, and the shape of what is read from them. */
import type { Worded } from '@tablelit/core';
import type { Tray } from '@tablelit/protocol';

/** One grey byte a pixel, row by row from the top. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Of four pixels that are read as one integer, the first and the third. */
export const EVEN_BYTES = 0x00ff00ff;

export type PipColor = 'dark' | 'light';

export interface ReadOptions {
  /** How many dice there should be, from 1 to 8. Without it, those that are seen are read. */
  readonly count?: number;
  /** Without it both are tried, which takes twice as long. */
  readonly pips?: PipColor;
}

export type DiceRefusalCode = 'no-dice' | 'wrong-count' | 'cocked' | 'doubtful';

/** `dice` are in rising order. */
export type DiceReading =
  | { readonly ok: true; readonly dice: readonly number[] }
  | ({ readonly ok: false; readonly code: DiceRefusalCode } & Worded);

/** A die's top face, in pixels. */
export interface FoundDie {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** In radians. */
  readonly angle: number;
  readonly face: number;
}

/** A reading, with where the dice were found, whether or not it was refused. */
export interface Sighting {
  readonly reading: DiceReading;
  readonly found: readonly FoundDie[];
}

/** The most dice that one picture is read for. */
export const MOST_DICE = 8;

export function isReadable(count: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= MOST_DICE;
}

export function badCount(): RangeError {
  return new RangeError(`"count" must be from 1 to ${MOST_DICE}.`);
}

/** The size of every picture that a source gives. */
export const WIDTH = 640;
export const HEIGHT = 480;

/** A part of a picture, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const WHOLE_PICTURE: Tray = { left: 0, top: 0, right: 1, bottom: 1 };

export function boxOf({ width, height }: Picture, tray: Tray): Box {
  const within = (pixels: number, least: number, most: number) =>
    Math.min(Math.max(Math.round(pixels) || 0, least), most);
  const [x, y] = [within(tray.left * width, 0, width - 1), within(tray.top * height, 0, height - 1)];
  const [right, bottom] = [within(tray.right * width, x + 1, width), within(tray.bottom * height, y + 1, height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function crop(picture: Picture, { x, y, width, height }: Box): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const from = (y + row) * picture.width + x;
    data.set(picture.data.subarray(from, from + width), row * width);
  }
  return { width, height, data };
}

/** Scales a picture down until its longer side fits. Each pixel is the mean of those it covers, so pips stay round. */
export function shrink(picture: Picture, longestSide: number): Picture {
  const scale = longestSide / Math.max(picture.width, picture.height);
  if (scale >= 1) return picture;
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return squeezeAndTurn(squeezeAndTurn(picture, scaled(picture.width)), scaled(picture.height));
}

/** Shortens the rows, and writes them as columns. Doing it twice scales both ways. */
function squeezeAndTurn({ width, height, data }: Picture, length: number): Picture {
  const turned = new Uint8Array(length * height);
  const span = width / length;
  for (let y = 0; y < height; y++) {
    for (let cell = 0; cell < length; cell++) {
      const from = cell * span;
      const to = Math.min(from + span, width);
      let sum = 0;
      for (let x = Math.floor(from); x < to; x++) {
        sum += (data[y * width + x] ?? 0) * (Math.min(x + 1, to) - Math.max(x, from));
      }
      turned[cell * height + y] = Math.round(sum / span);
    }
  }
  return { width: height, height: length, data: turned };
}
