import type { Phrase, Worded } from '@tablelit/core';
import type { Stop } from '@tablelit/runtime';

/** 0xRRGGBB, as the eye should see it. Gamma and power are the adapter's business. */
export type Rgb = number;

/** One colour for each light, in the order that the game's layout gives them. */
export type Frame = readonly Rgb[];

/** A note, or a rest when `hz` is 0. */
export interface Tone {
  readonly hz: number;
  readonly ms: number;
}

/** A debounced change. `lost` ends a press whose device went away, and counts as no click. */
export interface SwitchChange {
  readonly id: string;
  readonly state: 'down' | 'up' | 'lost';
}

/** What a beacon's accelerometer felt, in g. At rest that is gravity, which points the way up. */
export interface Reading {
  /** Upper case, with no separators. */
  readonly mac: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Percent. */
  readonly battery?: number;
  readonly batteryMv?: number;
  /** Counts the beacon's measurements in 16 bits, and wraps around. A shorter counter, or one of adverts, is left out. */
  readonly sequence?: number;
  readonly rssi?: number;
  /** Milliseconds since 1970 by a gateway's clock, which may be wrong, and may tick in whole seconds. */
  readonly at?: number;
}

/** Its `message` says what happened and, when something is wrong, what to do about it. */
export interface DeviceStatus extends Worded {
  /** `limited` works in part; `waiting` keeps trying by itself; `failed` needs a person. */
  readonly state: 'ready' | 'limited' | 'waiting' | 'failed';
  /** Nothing is wrong, but something other than the game has the device for now. */
  readonly isLent?: true;
}

export interface Lights {
  /** Never blocks. A frame that a newer one overtakes is dropped. */
  show(frame: Frame): void;
}

export interface Switches {
  watch(listener: (change: SwitchChange) => void): Stop;
}

export interface Buzzer {
  /** Replaces whatever is still playing. */
  play(tones: readonly Tone[]): void;
}

export interface Beacons {
  /** Readings that arrive together come as one batch, in no sure order. */
  watch(listener: (readings: readonly Reading[]) => void): Stop;
}

/** A roll that was read, or one that could not be, with the reason in words for the player. */
export type DiceRoll =
  { readonly ok: true; readonly dice: readonly number[] } | ({ readonly ok: false; readonly code: string } & Worded);

export interface Dice {
  /** How many dice are due to be rolled. While it is 0, as at first, nothing is reported. */
  expect(count: number): void;
  /** Each roll comes once. */
  watch(listener: (roll: DiceRoll) => void): Stop;
}

/** The handle of a device that is only simulated. */
export interface Simulator {
  /** The message comes from a page, so the device checks it, and ignores what it does not understand. */
  play(message: unknown): void;
}

export interface Health {
  /** Calls the listener with the present status, and then with each change. A gateway has none until it is used. */
  watch(listener: (status: DeviceStatus) => void): Stop;
}

/** The serial line to the script of a board that also plays by itself, for as long as one connection lasts. */
export interface ScriptLine {
  /** Sends some ASCII, and resolves with the next answer, or with nothing if none comes. Ask one thing at a time. */
  exchange(message: string): Promise<string | undefined>;
  /** It aborts when the connection ends. */
  readonly signal: AbortSignal;
}

/** A piece of hardware, with whichever parts it has. */
export interface Device {
  readonly name: string;
  /** Its name for a page, which puts it into the reader's language. Programs still go by `name`. */
  readonly label?: Phrase;
  readonly lights?: Lights;
  readonly switches?: Switches;
  readonly buzzer?: Buzzer;
  readonly beacons?: Beacons;
  readonly dice?: Dice;
  readonly simulator?: Simulator;
  readonly health?: Health;
}

/** A device that is sure to have these parts. */
export type DeviceWith<Part extends keyof Device> = Device & Required<Pick<Device, Part>>;
