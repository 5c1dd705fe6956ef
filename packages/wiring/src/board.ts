/** Joins a wiring file's hardware to a game's controls, and for Catan to the wiring wizard too. */
import { catanPegs, createCatanControls, createWiringWizard, ludoLayout } from '@tablelit/controls';
import type { PegWiring, WizardMemory, WizardPanel } from '@tablelit/controls';
import { createSwitchboard, type Patch, type Switchboard } from '@tablelit/devices';
import { readWiring } from '@tablelit/files/wiring';
import { saveWiring } from '@tablelit/files/wiring-save';
import { ledCountOf, switchesOf } from '@tablelit/pi';
import type { Controls, GameDevice, StoredJson } from '@tablelit/protocol';
import { reasonOf } from '@tablelit/runtime';
import type { Station } from '@tablelit/station';
import { openDevices } from './devices.ts';

export interface Pi {
  readonly controls: readonly Controls[];
  /** The wizard's storage also writes the wiring file. */
  storageFor(game: string, storage: StoredJson): StoredJson;
  open(stations: ReadonlyMap<string, Station>): readonly GameDevice[];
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

  function keep(storage: StoredJson, { answers, save }: WizardMemory): ReturnType<StoredJson['write']> {
    if (!save) return storage.write({ answers });
    try {
      saveWiring(file, save);
    } catch (error) {
      // Without their folders, the files' names fit on a phone.
      const reason = reasonOf(error).replaceAll(/'\/[^']*\//g, "'");
      const message = `The wiring file was not saved (${reason}). Your answers are kept: put that right, and save again.`;
      return Promise.resolve({ ok: false, kind: 'storage', code: 'unsaved', message });
    }
    switchboard?.repatch(patchOf(save));
    return storage.write({ answers: null });
  }

  return {
    controls: island && wizard ? [createCatanControls(island.option), wizard] : [],
    storageFor: (id, storage) =>
      id === wizard?.game
        ? { read: () => storage.read(), write: (memory) => keep(storage, memory as WizardMemory) }
        : storage,
    open(stations) {
      const { joined, others } = openDevices(hardware, strips);
      switchboard = createSwitchboard(joined, patchOf(wiring));
      const devices = [{ ...switchboard.patched, close: () => joined.close?.() }, ...others];
      const played = devices.map((device) => ({ ...device, game }));
      if (!wizard) return played;
      const station = stations.get(wizard.game);
      station?.watchPanel((panel) => switchboard?.divert((panel as WizardPanel).stage !== 'closed'));
      return [...played, { game: wizard.game, ...switchboard.bare }];
    },
  };
}
