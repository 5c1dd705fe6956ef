/** A wiring file: what is on a Pi's pins or a WLED controller, and which place each switch and LED belongs to. */
import { catanIsland, catanLayout, catanPegs, ludoLayout, type PegWiring } from '@tablelit/controls';
import type { CatanBoard, CatanBoardName } from '@tablelit/core';
import { faultsOf, ledCountOf, piHardware, switchesOf, type PiHardware } from '@tablelit/pi';
import { thisMachine, type Machine } from '@tablelit/pi/machine';
import { z } from 'zod';
import { catanBoardShape } from '../option-shapes.ts';
import { optionFault, readYaml, type Fault } from '../yaml-file.ts';
import { onPi, stripShape, wledFaults, type Strip } from './strips.ts';
import { stripWarnings, type WiringWarning } from './warnings.ts';

const led = z.int().min(0);

export const wiringShape = piHardware.extend({
  strips: z.array(stripShape).max(2).default([]),
  game: z.enum(['catan', 'ludo']),
  board: catanBoardShape.optional().describe('For Catan: what new games are played on.'),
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
  readonly hardware: PiHardware;
  /** The whole chain, with WLED's strips too. */
  readonly strips: readonly Strip[];
  /** What this computer cannot drive well. */
  readonly warnings: readonly WiringWarning[];
  /** Only for Catan. */
  readonly island: { readonly option: CatanBoardName | CatanBoard; readonly board: CatanBoard } | undefined;
}

/** Case and stray spaces do not matter, and an edge's corners may come in either order. */
function speller(known: readonly string[]): (name: string) => string | undefined {
  const plain = (text: string) => text.replace(/[\s_]/g, '').toLowerCase().split('|').sort().join('|');
  const names = new Map(known.map((name) => [plain(name), name]));
  return (name) => names.get(plain(name));
}

/** `wanted` is the game that it must be for, if that matters. */
export function readWiring(file: string, wanted: string | undefined, machine: Machine = thisMachine()): Wiring {
  const { content, refuse } = readYaml(file, wiringShape);
  const { game, board, switches: givenSwitches, lights: givenLights, strips, ...pins } = content;
  const piStrips = strips.map(onPi);
  const hardware = { ...pins, strips: piStrips.filter((strip) => strip !== undefined) };
  const faults: Fault[] = [...faultsOf({ ...pins, strips: piStrips }), ...wledFaults(strips)];
  const fault = (message: string, ...path: PropertyKey[]) => void faults.push({ path, message });
  if (wanted !== undefined && game !== wanted)
    fault(`This wiring is for "tablelit ${game}", not for "tablelit ${wanted}".`, 'game');
  if ((game === 'catan') !== (board !== undefined))
    fault('A Catan board needs "board", and a Ludo board has none.', 'board');
  let island: Wiring['island'];
  try {
    if (board !== undefined) island = catanIsland(board as CatanBoardName | CatanBoard);
  } catch (error) {
    faults.push(optionFault(['board'], error));
  }
  refuse(faults);

  const names = island ? catanPegs.pegsOf(island.board).switches : ludoLayout.SEATS.map(String);
  const places = island ? [...new Set(catanPegs.pegsOf(island.board).lights.map(({ place }) => place))] : LUDO_LIGHTS;
  const [spellName, spellPlace, spellId] = [speller(names), speller(places), speller(switchesOf(hardware))];
  const ledCount = ledCountOf(strips);
  const examplesOf = (known: readonly string[]) => {
    const examples = new Map(
      known.map((name) => [/^\w+$/.test(name) ? name.replace(/\d+/, '') : catanLayout.kindOf(name), name]),
    );
    return `This board has no such place. It has places like ${[...examples.values()].join('  ')}`;
  };
  const [noSwitch, noLight] = [examplesOf(names), examplesOf(places)];

  const switches: Record<string, string> = {};
  for (const [given, text] of Object.entries(givenSwitches ?? {})) {
    const [name, id] = [spellName(given), spellId(text)];
    const twin = Object.keys(switches).find((other) => switches[other] === id);
    if (!name) fault(noSwitch, 'switches', given);
    else if (name in switches) fault('This place is listed twice.', 'switches', given);
    else if (!id)
      fault(
        `"${text}" is not a crossing of the matrix, like r0c0, or a pin under "buttons", like gpio26.`,
        'switches',
        given,
      );
    else if (twin) fault(`The switch ${id} is already ${twin}'s.`, 'switches', given);
    else switches[name] = id;
  }

  const lights: Record<string, readonly number[]> = {};
  const owners = new Map<number, string>();
  for (const [given, some] of Object.entries(givenLights ?? {})) {
    const place = spellPlace(given);
    if (!place) fault(noLight, 'lights', given);
    else if (place in lights) fault('This place is listed twice.', 'lights', given);
    else lights[place] = [some].flat();
    for (const index of [some].flat()) {
      const owner = owners.get(index);
      if (index >= ledCount)
        fault(`There is no LED ${index}: the strips have ${ledCount}, counted from 0.`, 'lights', given);
      else if (owner) fault(`LED ${index} is already ${owner}'s.`, 'lights', given);
      owners.set(index, given);
    }
  }
  if (island && faults.length > 2) {
    faults.unshift({
      path: [],
      message: 'To let the wizard write "switches" and "lights" afresh, delete those two tables.',
    });
  }
  refuse(faults);
  const warnings = stripWarnings(file, strips, machine);
  return { game, hardware, strips, warnings, island, switches, lights };
}

const LUDO_LIGHTS = Array.from({ length: ludoLayout.LED_COUNT }, (_, light) => String(light));
