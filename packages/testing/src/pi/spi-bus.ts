/** How a Pi's SPI buses clock bytes out, going by the kernel's drivers and device trees. */

export interface SpiTiming {
  readonly hz: number;
  /** Idle clocks between bytes. */
  readonly pause?: { readonly everyBytes: number; readonly clocks: number };
}

/** By generation: the core clock as the build guide holds it, and RP1's system clock. */
const CLOCK_HZ = { 3: 250e6, 4: 500e6, 5: 200e6 };

export type Generation = keyof typeof CLOCK_HZ;

export function spiTiming(generation: Generation, bus: number, askedHz: number): SpiTiming {
  // All three drivers take the next even divider.
  const hz = CLOCK_HZ[generation] / (2 * Math.ceil(CLOCK_HZ[generation] / (2 * askedHz)));
  // DMA leaves no gaps.
  if (generation === 5 || bus === 0) return { hz };
  // Buses 1 and 2 are spi-bcm2835aux's. The rest are spi-bcm2835's, fed by interrupts.
  return { hz, pause: bus <= 2 ? { everyBytes: 3, clocks: 2 } : { everyBytes: 1, clocks: 1 } };
}
