/** Opens the devices that the flags ask for. */
import { openBluetooth, openSimulatedPins, parsePinTable, type PairedPin } from '@tablelit/ble';
import { ludoLayout } from '@tablelit/controls';
import type { Device } from '@tablelit/devices';
import { readText } from '@tablelit/files';
import type { Config } from '@tablelit/files/config';
import { openFirmataBoard } from '@tablelit/firmata';
import type { GameDevice } from '@tablelit/protocol';
import { Problem, reasonOf } from '@tablelit/runtime';
import { openWled, type WledAddress } from '@tablelit/wled';
import { ludoShortfalls } from './shortfalls.ts';

export interface HardwareFlags {
  readonly serial?: string;
  readonly wiring?: string;
  readonly wled?: WledAddress;
  readonly camera?: string;
  readonly ble?: boolean;
  readonly adapter?: number;
  readonly pins?: string;
  readonly simulate?: boolean;
}

/** With the beacons that it brings with it. */
export type Attachment = GameDevice & { readonly pins?: readonly PairedPin[] | undefined };

export function openHardware(
  { serial, wled, ble, adapter, simulate }: HardwareFlags,
  config: Config,
): readonly Attachment[] {
  const attachments: Attachment[] = [];
  if (serial !== undefined) {
    for (const shortfall of ludoShortfalls(config.serial)) console.log(shortfall);
    attachments.push({ game: 'ludo', ...openFirmataBoard({ ...config.serial, path: serial }) });
  }
  if (wled) attachments.push({ game: 'ludo', ...openWled({ address: wled, leds: ludoLayout.LED_COUNT }) });
  if (ble) attachments.push({ game: 'molkky', ...openBluetooth({ adapter }) });
  if (simulate) {
    attachments.push({ game: 'molkky', ...openSimulatedPins({}) });
  }
  return attachments;
}

export function readPins(file: string): readonly PairedPin[] {
  const text = readText(file);
  try {
    return parsePinTable(text);
  } catch (error) {
    throw new Problem(`${file}: ${reasonOf(error)}`);
  }
}

/** Prints each change of state, and of what is wrong. A device that is well may count things in its message. */
export function reportHealth({ health }: Device): void {
  let wasReady = false;
  health?.watch(({ state, message }) => {
    if (!wasReady || state !== 'ready') console.log(message);
    wasReady = state === 'ready';
  });
}
