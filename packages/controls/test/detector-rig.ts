import type { Reading } from '@tablelit/devices';
import { closeThrow, createDetector, deadlineOf, hear, proposalOf, statusOf } from '../src/molkky/detector/index.ts';
import type { Detector, PairedPin, PinStatus, Proposal, Vector } from '../src/molkky/detector/index.ts';

export const PINS = [1, 2, 3, 4];
export const macOf = (pin: number): string => `AA000000000${pin}`;

/** Each pin's beacon is mounted a different way round. */
export function gravityOf(pin: number, degrees: number): Vector {
  const angle = ((degrees + 70 * pin) * Math.PI) / 180;
  return [0.6 * Math.sin(angle), 0.8 * Math.sin(angle), Math.cos(angle)];
}

export function readingOf(pin: number, degrees: number, rest: Partial<Reading> = {}): Reading {
  const [x, y, z] = gravityOf(pin, degrees);
  return { mac: macOf(pin), x, y, z, ...rest };
}

export const PAIRED: readonly PairedPin[] = PINS.map((pin) => ({ pin, mac: macOf(pin), upright: gravityOf(pin, 0) }));

/** Degrees from upright, for each pin that does not simply stand. */
export type Tilts = Readonly<Record<number, number | 'silent' | 'shaken'>>;

/** A detector fed with made-up readings, five times a second. */
export class Rig {
  detector: Detector;
  now = 0;
  /** Every proposal there has been. */
  readonly proposals: Proposal[] = [];
  /** What a beacon or a gateway adds to each reading. */
  stamp: (now: number) => Partial<Reading> = () => ({});

  constructor(pins: readonly PairedPin[] = PAIRED) {
    this.detector = createDetector(pins);
  }

  get proposal(): Proposal | null {
    return proposalOf(this.detector);
  }

  get statuses(): readonly PinStatus[] {
    return statusOf(this.detector, this.now);
  }

  hear(readings: readonly Reading[]): this {
    this.detector = hear(this.detector, readings, this.now);
    if (this.proposal && this.proposal.id !== this.proposals.at(-1)?.id) this.proposals.push(this.proposal);
    return this;
  }

  keep(ms: number, tilts: Tilts = {}): this {
    for (const end = this.now + ms; this.now < end;) {
      this.now += 200;
      for (const pin of PINS) {
        const tilt = tilts[pin] ?? 0;
        if (tilt === 'shaken') this.hear([readingOf(pin, 0, { x: 2, ...this.stamp(this.now) })]);
        else if (tilt !== 'silent') this.hear([readingOf(pin, tilt, this.stamp(this.now))]);
      }
    }
    return this;
  }

  /** Nothing is heard, and the detector is woken only when it asks to be. */
  wait(ms: number): this {
    const end = this.now + ms;
    const deadline = () => deadlineOf(this.detector, this.now) ?? Infinity;
    while (deadline() <= end) {
      this.now = deadline();
      this.hear([]);
    }
    this.now = end;
    return this;
  }

  close(fallen?: readonly number[]): this {
    this.detector = closeThrow(this.detector, this.now, fallen);
    return this;
  }
}
