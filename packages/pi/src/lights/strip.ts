/** A strip's driver. Its words are 24 bits for each LED, in the order that they go down the wire. */
export interface Strip {
  /** Resolves when the strip can take another frame. */
  write(words: readonly number[]): Promise<void>;
  /** Turns the LEDs off and lets go of the hardware, before it returns. */
  close(): void;
}

/** Moves the channels of 0xRRGGBB into a strip's order, such as `GRB`. */
export function createOrdering(order: string): (rgb: number) => number {
  const shiftOf = (place: number) => 8 * 'BGR'.indexOf(order.charAt(place));
  const [first, second, third] = [shiftOf(0), shiftOf(1), shiftOf(2)];
  return (rgb) => (((rgb >> first) & 255) << 16) | (((rgb >> second) & 255) << 8) | ((rgb >> third) & 255);
}
