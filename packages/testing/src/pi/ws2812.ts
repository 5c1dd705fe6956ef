import type { SpiTiming } from './spi-bus.ts';

/** From the WS2812B's data sheet, in ns. Its later revisions need the longer reset. */
const ZERO = { high: 400, low: 850 };
const ONE = { high: 800, low: 450 };
const TOLERANCE = 150;
const RESET = 280_000;
/** An LED measures only the high, so a pause may stretch a low until the quickest LEDs take it for the frame's end. */
const LONGEST_LOW = 5000;

/** Reads SPI bytes as a strip would, by the length of each pulse, into 24 bits an LED. Throws at any bad timing. */
export function decodeWs2812(bytes: Uint8Array, { hz, pause }: SpiTiming): number[] {
  // The line keeps its last bit through a pause: H or L for each idle clock.
  const line = Array.from(bytes, (byte, index) => {
    const idle = pause && (index + 1) % pause.everyBytes === 0 ? pause.clocks : 0;
    return byte.toString(2).padStart(8, '0') + (byte & 1 ? 'H' : 'L').repeat(idle);
  }).join('');
  const pulses = [...line.matchAll(/([1H]+)([0L]*)/g)];
  if (pulses.length % 24 !== 0) throw new Error(`${pulses.length} bits are no whole number of LEDs.`);
  const nsOf = (clocks: string) => (clocks.length * 1e9) / hz;
  const words = new Array<number>(pulses.length / 24).fill(0);
  pulses.forEach(([, ones = '', zeros = ''], index) => {
    const [high, low, sentLow] = [nsOf(ones), nsOf(zeros), nsOf(zeros.replaceAll('L', ''))];
    const shape = [ZERO, ONE].find((bit) => Math.abs(high - bit.high) <= TOLERANCE);
    const isLast = index === pulses.length - 1;
    const fits = shape && (isLast ? low >= RESET : Math.abs(sentLow - shape.low) <= TOLERANCE && low <= LONGEST_LOW);
    if (!fits) throw new Error(`Bit ${index} is high for ${high} ns and low for ${low} ns.`);
    const led = Math.floor(index / 24);
    words[led] = 2 * (words[led] ?? 0) + Number(shape === ONE);
  });
  return words;
}

/** The 0xRRGGBB that an LED of this order shows for a word. */
export function colorOf(word: number, order: string): number {
  const channel = (name: string) => (word >> (16 - 8 * order.indexOf(name))) & 255;
  return (channel('R') << 16) | (channel('G') << 8) | channel('B');
}
