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
  | { readonly ok: false; readonly code: DiceRefusalCode; readonly message: string };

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
