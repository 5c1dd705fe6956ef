/** Everything round a simulated chip: its serial line, its buttons, its LEDs and its buzzer. */
export interface Circuit {
  send(bytes: ArrayLike<number>): void;
  isPressed(pin: number): boolean;
  /** The LEDs took these colours, at a `performance.now()` time. */
  show(pixels: readonly number[], at: number): void;
  /** An output pin is high for this share of the time. */
  drive(pin: number, duty: number): void;
  /** The buzzer took this pitch, or fell silent at 0. */
  sound(hz: number): void;
}

/** A chip from power-on to power-off. */
export interface Chip {
  receive(byte: number, at: number): void;
  /** A button was pressed or let go. */
  sense(): void;
  /** Stops at once, and resolves when all that it had open is closed. */
  stop(): Promise<void>;
}

/** Starts a chip afresh. A board runs any firmware that has this shape. */
export type Firmware = (circuit: Circuit) => Chip;
