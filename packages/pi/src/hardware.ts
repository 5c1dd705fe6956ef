/** What is soldered to a Pi's pins. Pins go by their GPIO numbers. */
import { DEFAULT_LEVELS } from '@tablelit/devices';
import { z } from 'zod';

const GPIO = 'expected a GPIO number from 0 to 27, not the number of a pin on the header';
const AMPS = 'expected a number of amps from 0.3 to 30';
const pin = z.int(GPIO).min(0, GPIO).max(27, GPIO);
const pins = z.array(pin).min(1);

const strip = {
  leds: z.int().min(1).max(2000),
  order: z.enum(['GRB', 'RGB', 'BRG', 'RBG', 'GBR', 'BGR']).default('GRB'),
};

export const piStrip = z.discriminatedUnion('driver', [
  z.strictObject({ driver: z.literal('spi'), bus: z.int().min(0).max(6).default(0), ...strip }),
  z.strictObject({ driver: z.literal('pwm'), pin: z.literal([12, 18]).default(18), ...strip }),
]);

/** Without the checks between its parts, which `faultsOf` makes. */
export const piHardware = z.strictObject({
  matrix: z
    .strictObject({ rows: pins, columns: pins, diodes: z.boolean('expected true or false').default(true) })
    .optional(),
  /** Each between its pin and ground. */
  buttons: z.array(pin).default([]),
  /** One chain of LEDs, counted from 0 through the strips in this order. */
  strips: z.array(piStrip).max(2).default([]),
  gamma: z.number().min(1).max(3).default(DEFAULT_LEVELS.gamma),
  currentLimit: z.number(AMPS).min(0.3, AMPS).max(30, AMPS).default(DEFAULT_LEVELS.currentLimit),
});

export type PiHardware = z.output<typeof piHardware>;
export type PiHardwareInput = z.input<typeof piHardware>;
export type StripSpec = PiHardware['strips'][number];
export type SpiStripSpec = Extract<StripSpec, { driver: 'spi' }>;

/** Like `r4c5` for row 4 and column 5, counted from 0, and `gpio26` for a plain button. */
export function switchesOf({ matrix, buttons }: Pick<PiHardware, 'matrix' | 'buttons'>): readonly string[] {
  const crossings = matrix?.rows.flatMap((_, row) => matrix.columns.map((_, column) => `r${row}c${column}`)) ?? [];
  return [...crossings, ...buttons.map((pin) => `gpio${pin}`)];
}

export function ledCountOf(strips: readonly { readonly leds: number }[]): number {
  return strips.reduce((sum, { leds }) => sum + leds, 0);
}
