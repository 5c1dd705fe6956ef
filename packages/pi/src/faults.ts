import type { PiHardware, StripSpec } from './hardware.ts';

export interface Fault {
  /** The keys that lead to the value at fault. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** A strip that something other than the Pi drives is left undefined, so that the others keep their numbers. */
type Parts = Pick<PiHardware, 'matrix' | 'buttons'> & { readonly strips: readonly (StripSpec | undefined)[] };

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
  const rivalry = rivalryOf(strips);
  const uses: readonly Use[] = [
    ...(rivalry ? strips.slice(0, 1) : strips).flatMap(usesOf),
    ...(matrix?.rows ?? []).map((pin, index) => ({ pin, path: ['matrix', 'rows', index], name: `row ${index}` })),
    ...(matrix?.columns ?? []).map((pin, index) => ({
      pin,
      path: ['matrix', 'columns', index],
      name: `column ${index}`,
    })),
    ...buttons.map((pin, index) => ({ pin, path: ['buttons', index], name: 'a button' })),
  ];
  const clashes = uses.flatMap((use) => {
    const first = uses.find(({ pin }) => pin === use.pin) ?? use;
    const message = `GPIO ${use.pin} is used twice: as ${first.name} and as ${use.name}.`;
    return first === use ? [] : [{ path: use.path, message }];
  });
  return rivalry ? [rivalry, ...clashes] : clashes;
}

function rivalryOf([first, second]: Parts['strips']): Fault | undefined {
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
