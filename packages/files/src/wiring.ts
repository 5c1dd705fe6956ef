/** A wiring file: what is on a Pi's pins or a WLED controller, and which place each switch and LED belongs to. */
import { copyFileSync, realpathSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { catanIsland, catanLayout, catanPegs, fieldsOf, type PegWiring } from '@tablelit/controls';
import type { CatanBoard, CatanBoardName } from '@tablelit/core';
import { catanBoardSchema, ourGames } from '@tablelit/games';
import * as pi from '@tablelit/pi';
import { read, thisMachine, type Machine } from '@tablelit/pi/machine';
import type { GameModule, Layout } from '@tablelit/protocol';
import { ADDRESS_FORM, MOST_WLED_LEDS, parseWledAddress } from '@tablelit/wled';
import { isMap, isSeq } from 'yaml';
import { z } from 'zod';
import { chainOrder, describeNoLayout, gridFaults, gridShape } from './grid.ts';
import { findModule, idsOf, nearestName, plainName, type Fault } from './respell.ts';
import { replaceFile } from './text-file.ts';
import { isJson, optionFault, readYaml, readYamlSource } from './yaml-file.ts';

const address = z.string().transform((text, context) => {
  const parsed = parseWledAddress(text);
  if (!parsed) context.addIssue(ADDRESS_FORM);
  return parsed ?? z.NEVER;
});

const stripShape = z.discriminatedUnion('driver', [
  ...pi.piStrip.options,
  z.strictObject({ driver: z.literal('wled'), host: address, leds: z.int().min(1).max(MOST_WLED_LEDS) }),
]);

export type Strip = z.output<typeof stripShape>;

const led = z.int().min(0);

const wiringShape = pi.piHardware.extend({
  strips: z.array(stripShape).max(2).default([]),
  game: z.string().describe('catan, ludo, or the id of a game of your own.'),
  ...gridShape.shape,
  board: catanBoardSchema().optional().describe('For Catan: what new games are played on.'),
  switches: z
    .record(z.string(), z.string())
    .nullish()
    .describe('For each place or button, its switch: r4c5 or gpio26.'),
  lights: z
    .record(z.string(), z.union([led, z.array(led)], { error: "must be an LED's number, or a list of them" }))
    .nullish()
    .describe("For each place, its LEDs along the chain. A corner's first is its settlement."),
});

export interface Wiring extends PegWiring {
  readonly game: string;
  /** What is on the Pi's own pins. */
  readonly hardware: pi.PiHardware;
  /** The whole chain, with WLED's strips too. */
  readonly strips: readonly Strip[];
  /** What this computer cannot drive well. */
  readonly warnings: readonly WiringWarning[];
  /** Only for a game whose controls have one. */
  readonly layout: Layout | undefined;
  /** Only for Catan's pegs. */
  readonly island: { readonly option: CatanBoardName | CatanBoard; readonly board: CatanBoard } | undefined;
}

/** Case and stray spaces do not matter, and an edge's corners may come in either order. */
function speller(known: readonly string[]): (name: string) => string | undefined {
  const plain = (text: string) => text.replace(/[\s_]/g, '').toLowerCase().split('|').sort().join('|');
  const names = new Map(known.map((name) => [plain(name), name]));
  return (name) => names.get(plain(name));
}

interface WiringOptions {
  /** The game that it must be for, if that matters. */
  readonly wanted?: string | undefined;
  readonly modules?: readonly GameModule[];
  /** For a game that is not among the modules, only the pins and the strips are checked. */
  readonly mayLackGame?: boolean;
  readonly machine?: Machine;
}

/** An only strip has as many LEDs as the layout has lights, unless it says otherwise. */
function withLedCount(given: unknown, lightsOf: (game: string) => number | undefined): unknown {
  const { game, strips } = fieldsOf(given);
  const [only, ...others] = Array.isArray(strips) ? (strips as unknown[]) : [];
  if (typeof only !== 'object' || others.length > 0) return given;
  return { ...fieldsOf(given), strips: [{ leds: lightsOf(String(game)), ...only }] };
}

export function readWiring(file: string, options: WiringOptions = {}): Wiring {
  const { wanted, modules = ourGames, mayLackGame = false, machine = thisMachine() } = options;
  // A game that is not loaded gets a count, so that the fault which is reported is its absence.
  const lightsOf = (name: string) =>
    findModule(name, modules) ? findModule(name, modules)?.controls?.layout?.lights : 1;
  const shape = z.preprocess((given) => withLedCount(given, lightsOf), wiringShape);
  const { content, refuse } = readYaml(file, shape, wiringShape);
  const { game: named, board, switches, lights, strips, startCorner, direction, serpentine, ...pins } = content;
  const module = findModule(named, modules);
  const [game, layout] = [module?.game.id ?? named, module?.controls?.layout];
  const hasPegs = game === 'catan' && !layout;
  const isUnchecked = mayLackGame && !module && !nearestName(game, idsOf(modules));
  const grid = { startCorner, direction, serpentine };
  const piStrips = strips.map((strip) => (strip.driver === 'wled' ? undefined : strip));
  const hardware = { ...pins, strips: piStrips.filter((strip) => strip !== undefined) };

  const faults: Fault[] = [...pi.faultsOf({ ...pins, strips: piStrips }), ...wledFaults(strips)];
  const fault = (message: string, key: string) => void faults.push({ path: [key], message });
  if (layout || hasPegs) faults.push(...gridFaults(grid, game, layout, lights ? 'lights' : undefined));
  else if (!isUnchecked) fault(describeNoLayout(game, modules), 'game');
  const command = hasPegs || game === 'ludo' ? game : 'serve';
  if ((layout || hasPegs) && wanted !== undefined && game !== wanted)
    fault(`This wiring is for "tablelit ${command}", not for "tablelit ${wanted}".`, 'game');
  if (hasPegs !== (board !== undefined)) fault('A Catan peg board needs "board", and no other has one.', 'board');
  let island: Wiring['island'];
  try {
    if (board !== undefined) island = catanIsland(board as CatanBoardName | CatanBoard);
  } catch (error) {
    faults.push(optionFault(['board'], error));
  }
  refuse(faults);

  const found = { game, hardware, strips, warnings: stripWarnings(file, strips, machine), layout, island };
  if (!layout && !island) return { ...found, switches: {}, lights: {} };
  const { faults: misplaced, ...tables } = readTables({ switches, lights }, found);
  refuse(misplaced);
  if (!layout) return { ...found, ...tables };
  // Without its tables, a layout is wired in order.
  const buttons = pi.switchesOf({ buttons: pins.buttons }).slice(0, layout.switches.length);
  const leds = chainOrder(layout, grid).map((led, light) => [light, led < pi.ledCountOf(strips) ? [led] : []] as const);
  return {
    ...found,
    switches: switches
      ? tables.switches
      : Object.fromEntries(buttons.map((id, at) => [layout.switches[at] as string, id])),
    lights: Object.keys(tables.lights).length > 0 ? tables.lights : Object.fromEntries(leds),
  };
}

/** Holds the `switches` and `lights` tables against the game's places and the hardware. */
function readTables(
  { switches: givenSwitches, lights: givenLights }: Pick<z.output<typeof wiringShape>, 'switches' | 'lights'>,
  { hardware, strips, layout, island }: Omit<Wiring, keyof PegWiring>,
): PegWiring & { readonly faults: readonly Fault[] } {
  const faults: Fault[] = [];
  const pegs = island && catanPegs.pegsOf(island.board);
  const names = (pegs ?? layout)?.switches ?? [];
  const places = pegs
    ? [...new Set(pegs.lights.map(({ place }) => place))]
    : Array.from({ length: layout?.lights ?? 0 }, (_, light) => String(light));
  const [spellName, spellPlace, spellId] = [speller(names), speller(places), speller(pi.switchesOf(hardware))];
  const ledCount = pi.ledCountOf(strips);
  const examplesOf = (known: readonly string[]) => {
    const examples = new Map(
      known.map((name) => [!pegs || /^\w+$/.test(name) ? name.replace(/\d+/, '') : catanLayout.kindOf(name), name]),
    );
    return `This board has no such place. It has places like ${[...examples.values()].join('  ')}`;
  };
  const [noSwitch, noLight] = [examplesOf(names), examplesOf(places)];

  const switches: Record<string, string> = {};
  for (const [given, text] of Object.entries(givenSwitches ?? {})) {
    const fault = (message: string) => faults.push({ path: ['switches', given], message });
    const [name, id] = [spellName(given), spellId(text)];
    const twin = Object.keys(switches).find((other) => switches[other] === id);
    if (!name) fault(noSwitch);
    else if (name in switches) fault('This place is listed twice.');
    else if (!id) fault(`"${text}" is not a crossing of the matrix, like r0c0, or a pin under "buttons", like gpio26.`);
    else if (twin) fault(`The switch ${id} is already ${twin}'s.`);
    else switches[name] = id;
  }

  const lights: Record<string, readonly number[]> = {};
  const owners = new Map<number, string>();
  for (const [given, some] of Object.entries(givenLights ?? {})) {
    const fault = (message: string) => faults.push({ path: ['lights', given], message });
    const place = spellPlace(given);
    if (!place) fault(noLight);
    else if (place in lights) fault('This place is listed twice.');
    else lights[place] = [some].flat();
    for (const index of [some].flat()) {
      const owner = owners.get(index);
      if (index >= ledCount) fault(`There is no LED ${index}: the strips have ${ledCount}, counted from 0.`);
      else if (owner) fault(`LED ${index} is already ${owner}'s.`);
      owners.set(index, given);
    }
  }
  const advice = 'To let the wizard write "switches" and "lights" afresh, delete those two tables.';
  if (island && faults.length > 2) faults.unshift({ path: [], message: advice });
  return { switches, lights, faults };
}

/** For editors. `leds` is not required there, since a layout may give it. */
export function wiringJsonSchema(): object {
  return z.toJSONSchema(wiringShape, {
    io: 'input',
    override: ({ jsonSchema }) => void (jsonSchema.required &&= jsonSchema.required.filter((key) => key !== 'leds')),
  });
}

function wledFaults([first, second]: readonly Strip[]): readonly Fault[] {
  const isShared = first?.driver === 'wled' && second?.driver === 'wled' && isDeepStrictEqual(first.host, second.host);
  const message = 'Strips 0 and 1 are on one controller. WLED joins its outputs, so list it once, with all its LEDs.';
  return isShared ? [{ path: ['strips', 1, 'host'], message }] : [];
}

interface WiringWarning {
  /** Whole sentences, with the file, the key and the fix. */
  readonly message: string;
  readonly staysDark: boolean;
}

/** Holds the strips against this computer's model and its SPI buffer. */
function stripWarnings(file: string, strips: readonly Strip[], machine: Machine): readonly WiringWarning[] {
  const traits = {
    generation: pi.findPi(machine)?.generation,
    // It is unknown until SPI is on. Should it then be too small, the strip's own status says so.
    spiBufferBytes: Number(read(machine, '/sys/module/spidev/parameters/bufsiz') || Infinity),
  };
  return strips.flatMap((strip, index) =>
    (strip.driver === 'wled' ? [] : pi.warningsOf(strip, traits)).map(({ path, message, staysDark }) => ({
      message: `${file}: ${['strips', index, ...path].join('.')}: ${message}`,
      staysDark,
    })),
  );
}

/** Replaces the two tables, and keeps the rest with its comments. The file as it was is kept beside it. */
export function saveWiring(link: string, { switches, lights }: PegWiring): void {
  const file = realpathSync(link);
  const { document } = readYamlSource(file);
  const keys = isMap(document.contents) ? document.contents.items.map((pair) => String(pair.key)) : [];
  for (const [key, table] of Object.entries({ switches, lights })) {
    const node = document.createNode(table);
    if (isMap(node)) for (const { value } of node.items) if (isSeq(value)) value.flow = true;
    document.set(keys.find((given) => plainName(given) === key) ?? key, node);
  }
  const text = isJson(file)
    ? `${JSON.stringify(document, null, 2)}\n`
    : document.toString({ flowCollectionPadding: false });
  copyFileSync(file, `${file}.bak`);
  replaceFile(file, text, statSync(file).mode);
}
