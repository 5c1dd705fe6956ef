/**
 * Four SPI bits make one of a WS2812's: 1000 is high for 310 ns, and 1110 for 930 ns. Every byte thus ends low, so a
 * bus that pauses between bytes only stretches a low, which the LEDs do not measure.
 */
const PULSE_PAIRS = [0x88, 0x8e, 0xe8, 0xee];
const BYTES_AN_LED = 12;
/** 300 µs of low ends a frame. It also goes first, as the line may have idled high. */
const RESET_BYTES = 122;

/** The kernel rounds down, to 3.21 to 3.25 MHz. Asking for 3.2 gives a Pi 3 or 5 only 3.125, and too long a 1. */
export const SPEED_HZ = 3_250_000;

export function spiFrameBytes(leds: number): number {
  return 2 * RESET_BYTES + BYTES_AN_LED * leds;
}

/** A word is an LED's 24 bits, in the order that they go down the wire. */
export function encodeSpi(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(spiFrameBytes(words.length));
  let at = RESET_BYTES;
  for (const word of words) {
    for (let shift = 22; shift >= 0; shift -= 2) bytes[at++] = PULSE_PAIRS[(word >> shift) & 3] ?? 0;
  }
  return bytes;
}
