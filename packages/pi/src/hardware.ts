/** Describes what is soldered to a Pi's pins, and checks that it can work. Pins go by their GPIO numbers. */
import { DEFAULT_LEVELS } from '@tablelit/devices';
import { z } from 'zod';
import { bufferTooSmall, spiFrameBytes } from './lights/strip.ts';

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

interface StripInput {
  leds: number;
  order?: 'GRB' | 'RGB' | 'BRG' | 'RBG' | 'GBR' | 'BGR' | undefined;
}

type DriverInput = { driver: 'spi'; bus?: number | undefined } | { driver: 'pwm'; pin?: 12 | 18 | undefined };

export interface PiHardwareInput {
  matrix?: { rows: number[]; columns: number[]; diodes?: boolean | undefined } | undefined;
  buttons?: number[] | undefined;
  strips?: (StripInput & DriverInput)[] | undefined;
  gamma?: number | undefined;
  currentLimit?: number | undefined;
}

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
}) satisfies z.ZodType<unknown, PiHardwareInput>;

export type PiHardware = z.output<typeof piHardware>;
export type SwitchWiring = Pick<PiHardware, 'matrix' | 'buttons'>;
export type StripSpec = PiHardware['strips'][number];

/** Like `r4c5` for row 4 and column 5, counted from 0, and `gpio26` for a plain button. */
export function switchesOf({ matrix, buttons }: SwitchWiring): readonly string[] {
  const crossings = matrix?.rows.flatMap((_, row) => matrix.columns.map((_, column) => `r${row}c${column}`)) ?? [];
  return [...crossings, ...buttons.map((pin) => `gpio${pin}`)];
}

export function ledCountOf(strips: readonly { readonly leds: number }[]): number {
  return strips.reduce((sum, { leds }) => sum + leds, 0);
}

export interface Fault {
  /** The keys that lead to the value at fault. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** A strip that something other than the Pi drives is left undefined, so that the others keep their numbers. */
type Parts = SwitchWiring & { readonly strips: readonly (StripSpec | undefined)[] };

interface Use {
  readonly pin: number;
  readonly path: Fault['path'];
  readonly name: string;
}

/** By bus. Bus 3 moved between models, and a wiring file names no model, so it takes both pairs. */
const SPI_PINS: readonly (readonly { data: number; clock: number; where?: string }[])[] = [
  [{ data: 10, clock: 11 }],
  [{ data: 20, clock: 21 }],
  [{ data: 2, clock: 3 }],
  [
    { data: 2, clock: 3, where: ' on a Pi 4' },
    { data: 6, clock: 7, where: ' on a Pi 5' },
  ],
  [{ data: 6, clock: 7 }],
  [{ data: 14, clock: 15 }],
  [{ data: 20, clock: 21 }],
];

/** Strips that cannot run together, and pins that are used twice. A switch is blamed before a strip, as it can move. */
export function faultsOf({ matrix, buttons, strips }: Parts): readonly Fault[] {
  const conflict = stripConflictOf(strips);
  const usesOfPins = (list: readonly number[], path: Fault['path'], nameAt: (index: number) => string) =>
    list.map((pin, index): Use => ({ pin, path: [...path, index], name: nameAt(index) }));
  const uses = [
    ...(conflict ? strips.slice(0, 1) : strips).flatMap(usesOf),
    ...usesOfPins(matrix?.rows ?? [], ['matrix', 'rows'], (index) => `row ${index}`),
    ...usesOfPins(matrix?.columns ?? [], ['matrix', 'columns'], (index) => `column ${index}`),
    ...usesOfPins(buttons, ['buttons'], () => 'a button'),
  ];
  const clashes = uses.flatMap((use) => {
    const first = uses.find(({ pin }) => pin === use.pin) ?? use;
    const message = `GPIO ${use.pin} is used twice: as ${first.name} and as ${use.name}.`;
    return first === use ? [] : [{ path: use.path, message }];
  });
  return conflict ? [conflict, ...clashes] : clashes;
}

function stripConflictOf([first, second]: Parts['strips']): Fault | undefined {
  if (first?.driver === 'pwm' && second?.driver === 'pwm') {
    const message = 'Strips 0 and 1 both use PWM, which drives only one. Move one of them to SPI.';
    return { path: ['strips', 1, 'driver'], message };
  }
  if (first?.driver === 'spi' && second?.driver === 'spi' && first.bus === second.bus) {
    const message = `Strips 0 and 1 both use SPI bus ${first.bus}. Give one of them another bus, or PWM.`;
    return { path: ['strips', 1, 'bus'], message };
  }
  return undefined;
}

function usesOf(strip: StripSpec | undefined, index: number): readonly Use[] {
  if (!strip) return [];
  if (strip.driver === 'pwm') {
    return [{ pin: strip.pin, path: ['strips', index, 'pin'], name: `the PWM pin of strip ${index}` }];
  }
  const path = ['strips', index, 'bus'];
  return (SPI_PINS[strip.bus] ?? []).flatMap(({ data, clock, where = '' }) => [
    { pin: data, path, name: `the data pin of strip ${index} (SPI bus ${strip.bus}${where})` },
    { pin: clock, path, name: `the clock pin of strip ${index} (SPI bus ${strip.bus}${where})` },
  ]);
}

export interface PiTraits {
  /** 3 for a Pi 3. Undefined on a computer that is no Pi, where the file may be meant for any model. */
  readonly generation: number | undefined;
  /** `spidev.bufsiz`, which bounds one transfer. */
  readonly spiBufferBytes: number;
}

export interface Warning extends Fault {
  /** Otherwise the strip lights, though not always well. */
  readonly staysDark: boolean;
}

/** The SPI controllers that reach the header. A Pi 5's SPI4 can only be a target. */
function busesOf(generation: number): readonly number[] {
  if (generation >= 5) return [0, 1, 2, 3, 5];
  return generation === 4 ? [0, 1, 3, 4, 5, 6] : [0, 1];
}

/** What a sound description still cannot do well on a given Pi. The rest of the board works, so these stop no start. */
export function warningsOf(strip: StripSpec, { generation, spiBufferBytes }: PiTraits): readonly Warning[] {
  const isPi5 = generation !== undefined && generation >= 5;
  if (strip.driver === 'pwm') {
    const message = 'A Pi 5 cannot drive a strip by PWM, so this one stays dark. Move it to SPI.';
    return isPi5 ? [{ path: ['driver'], message, staysDark: true }] : [];
  }
  const { bus, leds } = strip;
  const warnings: Warning[] = [];
  if (generation !== undefined && !busesOf(generation).includes(bus)) {
    const message = `This Pi's header has no SPI bus ${bus} that can drive a strip. Use bus ${isPi5 ? '0 or 1' : '0'}.`;
    warnings.push({ path: ['bus'], message, staysDark: true });
  } else if (bus !== 0 && !isPi5) {
    const message =
      `On a Pi 4 or older only SPI bus 0 has DMA, so the LEDs on bus ${bus} may flicker while the Pi is busy. ` +
      'Chain them onto bus 0, or use PWM or WLED.';
    warnings.push({ path: ['bus'], message, staysDark: false });
  }
  if (spiFrameBytes(leds) > spiBufferBytes)
    warnings.push({ path: ['leds'], message: bufferTooSmall(bus, leds).message, staysDark: true });
  return warnings;
}
