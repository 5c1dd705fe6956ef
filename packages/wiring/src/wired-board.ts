/** The board that a wiring file describes: its devices, patched to its game, and for Catan's pegs the wizard too. */
import { catanPegs, createCatanControls, type PegWiring } from '@tablelit/controls';
import { dimmed, type Frame } from '@tablelit/devices';
import type { Setup } from '@tablelit/files';
import { saveWiring, type Strip } from '@tablelit/files/wiring';
import { ourGames } from '@tablelit/games';
import { ledCountOf, openPiBoard, switchesOf, type PiHardware } from '@tablelit/pi';
import type { GameDevice, GameModule, Table, Tool } from '@tablelit/protocol';
import { openWled } from '@tablelit/wled';
import { createSwitchboard, type Patch, type Switchboard } from './switchboard.ts';
import { openWizard } from './wizard.ts';

type Device = Omit<GameDevice, 'game'>;

export interface WiredBoard {
  readonly modules: readonly GameModule[];
  readonly tools: ReadonlyMap<string, Tool>;
  readonly open: () => readonly GameDevice[];
}

export async function prepareWiredBoard(
  wiring: NonNullable<Setup['wiring']>,
  modules: readonly GameModule[],
  table: Table,
): Promise<WiredBoard> {
  const { file, game, hardware, strips, layout, island } = wiring;
  const ledCount = ledCountOf(strips);
  let switchboard: Switchboard | undefined;
  let { brightness } = await table.settings();
  table.watchNews((news) => news.type === 'settings' && ({ brightness } = news.settings));

  function patchOf({ switches, lights }: PegWiring): Patch {
    const leds = island
      ? catanPegs.ledsByLight(island.board, lights)
      : Array.from({ length: layout?.lights ?? 0 }, (_, light) => lights[light] ?? []);
    return { switches, leds, ledCount };
  }

  const wizard =
    island &&
    openWizard({
      build: { board: island.board, switchIds: switchesOf(hardware), ledCount, wiring },
      // Half-done answers have always been stored under this name.
      storage: table.storage('station:catan-wiring'),
      divert: (toWizard) => switchboard?.divert(toWizard),
      show: (frame) => switchboard?.bare.lights?.show(dimmed(frame, brightness)),
      save(learned) {
        saveWiring(file, learned);
        switchboard?.repatch(patchOf(learned));
      },
    });

  // Controls that a module brought itself are left as they are.
  const hasOurPegs = ({ controls }: GameModule) =>
    controls?.game === game && ourGames.some((our) => our.controls === controls);
  return {
    modules: modules.map((module) =>
      island && hasOurPegs(module) ? { ...module, controls: createCatanControls(island.option) } : module,
    ),
    tools: new Map(wizard && [['catan-wiring', wizard]]),
    open() {
      const { joined, others } = openDevices(hardware, strips);
      switchboard = createSwitchboard(joined, patchOf(wiring));
      if (wizard) switchboard.bare.switches?.watch(wizard.hear);
      const patched = { ...switchboard.patched, close: () => joined.close?.() };
      return [patched, ...others].map((device) => ({ ...device, game }));
    },
  };
}

/**
 * Cuts the one chain of LEDs into each device's share. `joined` is the first device, with the whole chain for its
 * lights. The others only report their health and close.
 */
function openDevices(hardware: PiHardware, strips: readonly Strip[]): { joined: Device; others: readonly Device[] } {
  const controllers = strips.map((strip) =>
    strip.driver === 'wled' ? openWled({ address: strip.host, leds: strip.leds, gamma: hardware.gamma }) : undefined,
  );
  const wleds = controllers.filter((controller) => controller !== undefined);
  const needsPi = hardware.strips.length > 0 || switchesOf(hardware).length > 0;
  const first = (needsPi ? undefined : wleds[0]) ?? openPiBoard(hardware);
  const others = wleds.filter((wled) => wled !== first);
  const owners = controllers.map((controller) => controller ?? first);

  function show(frame: Frame): void {
    const shares = strips.map(({ leds }, index) => frame.slice(ledCountOf(strips.slice(0, index))).slice(0, leds));
    for (const device of [first, ...others]) device.lights.show(shares.filter((_, at) => owners[at] === device).flat());
  }

  return { joined: { ...first, lights: { show } }, others: others.map((wled) => ({ ...wled, lights: undefined })) };
}
