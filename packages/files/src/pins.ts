/** A pin table's file. Only `--pins` loads it, with the CSV parser. */
import { parsePinTable, type PairedPin } from '@tablelit/ble/pin-table';
import { Problem, reasonOf } from '@tablelit/runtime';
import { readText } from './text-file.ts';

export function readPins(file: string): readonly PairedPin[] {
  const text = readText(file);
  try {
    return parsePinTable(text);
  } catch (error) {
    throw new Problem(`${file}: ${reasonOf(error)}`);
  }
}
