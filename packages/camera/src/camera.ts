import type { Device, Dice, Health } from '@tablelit/devices';
import type { Stop } from '@tablelit/runtime';
import type { Picture, PipColor, Sighting } from './picture.ts';

/** The part of the picture that is the tray, as shares of its width and height. */
export interface Tray {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface CameraSettings {
  readonly tray: Tray;
  readonly pips: PipColor;
}

export interface Preview extends Sighting {
  /** The whole picture, and what was found in it, in its own pixels. */
  readonly picture: Picture;
}

export interface Camera extends Device {
  readonly dice: Dice;
  readonly health: Health;
  configure(settings: CameraSettings): void;
  /** The latest frame, read as `count` dice. `undefined` while the source gives none. */
  preview(count: number): Promise<Preview | undefined>;
  /** Waits for a roll of `count` dice that reads with only one pip colour. That roll counts for no game. */
  learnPips(count: number, listener: (pips: PipColor) => void): Stop;
  close(): Promise<void>;
}
