import { DEFAULT_LEVELS, estimateCurrent } from '@tablelit/devices';
import { z } from 'zod';

/** node-pixel's firmware has memory for no more, and ours has the same limit. */
const MAX_LEDS = 216;

const between = (min: number, max: number, error: string) => z.number({ error }).min(min, error).max(max, error);
const whole = (min: number, max: number, error: string) => between(min, max, error).multipleOf(1, error);

const pin = whole(0, 127, 'A pin is a whole number from 0 to 127.');

const ORDER_FORM = 'The LED order is a list of positions and ranges, such as ["0-6", "114-7"].';
const ledOrder = z
  .union([z.string(), z.array(z.union([z.number(), z.string()]))], { error: ORDER_FORM })
  .transform((order, context) => {
    // Each range may stand for a thousand positions, so they are counted first.
    const parts = String(order).split(',');
    const runs = parts.length > MAX_LEDS ? [undefined] : parts.map(parseRun);
    if (runs.every((run) => run !== undefined)) return runs.flat();
    context.addIssue(ORDER_FORM);
    return z.NEVER;
  });

const settings = {
  buttons: z
    .array(pin.nullable(), { error: 'The buttons are a list of pins, with null for a button that is not fitted.' })
    .default([42, 6, 9, 11, 35, 38]),
  ledPin: pin.default(48),
  buzzerPin: pin.nullable().default(13),
  ledCount: whole(1, MAX_LEDS, `The LED count is a whole number from 1 to ${MAX_LEDS}.`).default(115),
  ledOrder: ledOrder.optional(),
  colorOrder: z.enum(['GRB', 'RGB', 'BRG'], { error: 'The colour order is GRB, RGB or BRG.' }).default('GRB'),
  baudRate: whole(9600, 4_000_000, 'The baud rate is a whole number from 9600 to 4000000.').optional(),
  currentLimit: between(0, 100, 'The current limit is in amps, such as 1.6.').default(DEFAULT_LEVELS.currentLimit),
  gamma: between(1, 3, 'Gamma is a number from 1 to 3.').default(DEFAULT_LEVELS.gamma),
};

const fields = z.strictObject(settings, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? `There is no setting named ${issue.keys.join(' or ')}. The settings are ${Object.keys(settings).join(', ')}.`
      : undefined,
});

export type Wiring = z.output<typeof fields>;

export interface WiringInput {
  buttons?: (number | null)[] | undefined;
  ledPin?: number | undefined;
  buzzerPin?: number | null | undefined;
  ledCount?: number | undefined;
  ledOrder?: string | (string | number)[] | undefined;
  colorOrder?: 'GRB' | 'RGB' | 'BRG' | undefined;
  baudRate?: number | undefined;
  currentLimit?: number | undefined;
  gamma?: number | undefined;
}

/** How a board is wired. Every key is optional, and the defaults are the Embedded Ludo board's. */
export const firmataWiring: z.ZodType<Wiring, WiringInput> = fields.superRefine(
  (wiring, context) => {
    for (const [key, message] of [...pinClashes(wiring), ...orderFaults(wiring), ...supplyFaults(wiring)]) {
      context.addIssue({ code: 'custom', path: [key], message });
    }
  },
  // Settings are compared only once each is sound by itself.
  { when: ({ issues }) => issues.length === 0 },
);

type Fault = readonly [key: keyof Wiring, message: string];

/** "5" is one position; "7-114" and "114-7" count up and down. */
function parseRun(text: string): number[] | undefined {
  const match = /^\s*(\d{1,3})\s*(?:-\s*(\d{1,3})\s*)?$/.exec(text);
  if (!match) return undefined;
  const first = Number(match[1]);
  const span = Number(match[2] ?? first) - first;
  return Array.from({ length: Math.abs(span) + 1 }, (_, step) => first + step * Math.sign(span));
}

function* pinClashes({ buttons, ledPin, buzzerPin }: Wiring): Iterable<Fault> {
  const uses = [
    { key: 'ledPin', name: 'ledPin', pin: ledPin } as const,
    { key: 'buzzerPin', name: 'buzzerPin', pin: buzzerPin } as const,
    ...buttons.map((pin, index) => ({ key: 'buttons', name: `buttons[${index}]`, pin }) as const),
  ];
  for (const use of uses) {
    const first = uses.find(({ pin }) => pin === use.pin);
    if (use.pin !== null && first && first !== use) {
      yield [use.key, `Pin ${use.pin} is both ${first.name} and ${use.name}. Give each a pin of its own.`];
    }
  }
}

function* orderFaults({ ledOrder, ledCount }: Wiring): Iterable<Fault> {
  if (!ledOrder) return;
  const beyond = ledOrder.find((position) => position >= ledCount);
  const repeat = ledOrder.find((position, index) => ledOrder.indexOf(position) !== index);
  if (beyond !== undefined) {
    yield ['ledOrder', `The LED order names position ${beyond}, but the strip ends at ${ledCount - 1}.`];
  } else if (repeat !== undefined) {
    yield ['ledOrder', `The LED order names position ${repeat} twice.`];
  } else if (ledOrder.length !== ledCount) {
    yield ['ledOrder', `The LED order has ${ledOrder.length} positions, but ledCount is ${ledCount}.`];
  }
}

function* supplyFaults({ currentLimit, ledCount }: Wiring): Iterable<Fault> {
  const least = Math.ceil(100 * estimateCurrent(Array<number>(ledCount).fill(0x010101))) / 100;
  if (currentLimit < least) {
    yield ['currentLimit', `${currentLimit} A is too little: ${ledCount} LEDs and their controller need ${least} A.`];
  }
}
