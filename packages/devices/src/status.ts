/** Makes the names and statuses of our own devices. */
import { formatText, type Phrase, type Text, type Values } from '@tablelit/core';
import { english, phrase, say, type Key } from '@tablelit/messages';
import type { Device, DeviceStatus } from './device.ts';

/** Our own statuses always have a key. */
export type KeyedStatus = DeviceStatus & Phrase;

type StatusMaker = (key: Key, values?: Values) => KeyedStatus;

function makerOf(state: DeviceStatus['state']): StatusMaker {
  return (key, values) => ({ state, ...say(key, values) });
}

export const ready: StatusMaker = makerOf('ready');
export const limited: StatusMaker = makerOf('limited');
export const waiting: StatusMaker = makerOf('waiting');
export const failed: StatusMaker = makerOf('failed');

/** A status that says one or more sentences in turn. They are nested as the values of `device.sentences`. */
export function statusOf(state: DeviceStatus['state'], sentences: readonly Phrase[]): KeyedStatus {
  const whole = sentences
    .map(({ key, values }): Phrase => (values ? { key, values } : { key }))
    .reduceRight((rest, first) => phrase('device.sentences', { first, rest }));
  return { state, message: formatText(english, whole), ...whole };
}

/** A name for programs and a label for pages, which say the same in English. */
export function named(key: Key, values?: Values): Required<Pick<Device, 'name' | 'label'>> {
  return { name: say(key, values).message, label: phrase(key, values) };
}

/** What a sentence calls a device. Its name stands in for a label that no catalogue has. */
export function deviceText({ name, label }: Pick<Device, 'name' | 'label'>): Text {
  return label ? { ...label, message: name } : name;
}

/** For a device file that only a group's members may open. */
export function noPermission(device: Text, group: string): KeyedStatus {
  return failed('device.no-permission', { device, group });
}

/** The first line of a driver's error, to go in brackets. It leaves out the paths that an addon's loader tried. */
export function shortReason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^Error:? /, '').replace(/(\. Tried:|[.,]?\s*)(\n.*)?$/s, '');
}

/** serialport gives no error codes, only the system's words. */
export function portFaultOf(error: unknown): 'absent' | 'forbidden' | 'busy' | undefined {
  const reason = shortReason(error);
  if (/no such (file|device)|file not found/i.test(reason)) return 'absent';
  if (/permission denied/i.test(reason)) return 'forbidden';
  // Windows says "Access denied" of a port that is in use.
  return /cannot lock|busy|access denied/i.test(reason) ? 'busy' : undefined;
}
