/** Joins a wiring file's hardware to a game's controls, and for Catan to the wiring wizard too. */
import { catanPegs, createCatanControls, createWiringWizard, ludoLayout } from '@tablelit/controls';
import type { Controls, PegWiring, WizardMemory, WizardPanel } from '@tablelit/controls';
import { createSwitchboard, type Patch, type Switchboard } from '@tablelit/devices';
import { ledCountOf, switchesOf } from '@tablelit/pi';
import type { Station } from '@tablelit/station';
import type { Shelf } from '@tablelit/table/client';
import type { Attachment } from '../hardware.ts';
import { reasonOf } from '../problem.ts';
import { openDevices } from './devices.ts';
import { readWiring } from './file.ts';
import { saveWiring } from './save.ts';

export interface Pi {
  readonly controls: readonly Controls[];
  /** The wizard's shelf also writes the wiring file. */
  shelfFor(game: string, shelf: Shelf): Shelf;
  open(stations: readonly Station[]): readonly Attachment[];
}

/** Reads the file at once, so that a fault in it stops the start before anything is opened. */
export function preparePi(file: string, wanted: string | undefined): Pi {
  const { game, hardware, strips, warnings, island, ...wiring } = readWiring(file, wanted);
  for (const { message } of warnings) console.log(message);
  const ledCount = ledCountOf(strips);
  const wizard =
    island && createWiringWizard({ board: island.board, switchIds: switchesOf(hardware), ledCount, wiring });
  let switchboard: Switchboard | undefined;

  function patchOf({ switches, lights }: PegWiring): Patch {
    if (island) return { switches, leds: catanPegs.ledsByLight(island.board, lights), ledCount };
    const inOrder = (light: number) => (light < ledCount && Object.keys(lights).length === 0 ? [light] : []);
    return {
      switches,
      leds: Array.from({ length: ludoLayout.LED_COUNT }, (_, light) => lights[light] ?? inOrder(light)),
      ledCount,
    };
  }

  function keep(shelf: Shelf, { answers, save }: WizardMemory): ReturnType<Shelf['write']> {
    if (!save) return shelf.write({ answers });
    try {
      saveWiring(file, save);
    } catch (error) {
      // Without their folders, the files' names fit on a phone.
      const reason = reasonOf(error).replaceAll(/'\/[^']*\//g, "'");
      const message = `The wiring file was not saved (${reason}). Your answers are kept: put that right, and save again.`;
      return Promise.resolve({ ok: false, kind: 'storage', code: 'unsaved', message });
    }
    switchboard?.repatch(patchOf(save));
    return shelf.write({ answers: null });
  }

  return {
    controls: island && wizard ? [createCatanControls(island.option), wizard] : [],
    shelfFor: (id, shelf) =>
      id === wizard?.game
        ? { read: () => shelf.read(), write: (memory) => keep(shelf, memory as WizardMemory) }
        : shelf,
    open(stations) {
      const { joined, others } = openDevices(hardware, strips);
      switchboard = createSwitchboard(joined, patchOf(wiring));
      const devices = [{ ...switchboard.patched, close: () => joined.close?.() }, ...others];
      const played = devices.map((device) => ({ game, device }));
      if (!wizard) return played;
      const station = stations.find((one) => one.game === wizard.game);
      station?.watchPanel((panel) => switchboard?.divert((panel as WizardPanel).stage !== 'closed'));
      return [...played, { game: wizard.game, device: switchboard.bare }];
    },
  };
}
