import type { DiceRoll } from '@tablelit/devices';
import type { Answer } from './answer.ts';

/** The part of the picture that is the tray, as shares of its width and height. */
export type Tray = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export interface CameraSetUp {
  readonly tray: Tray;
  readonly pips: 'dark' | 'light';
}

export type CameraStatus = CameraSetUp & { readonly learning: boolean };

export interface CameraSight {
  readonly width: number;
  readonly height: number;
  /** A byte a pixel, in base64. */
  readonly grey: string;
  readonly found: readonly Readonly<Record<'x' | 'y' | 'size' | 'angle' | 'face', number>>[];
  readonly reading: DiceRoll;
}

export interface CameraService {
  status(): CameraStatus;
  /** The latest frame and what was found in it, if there is one. */
  look(count: number): Promise<CameraSight | undefined>;
  configure(changes: Partial<CameraSetUp>): Promise<Answer<object>>;
  /** Takes the pips' colour from the next roll of this many dice. 0 calls it off. */
  learn(count: number): void;
}
