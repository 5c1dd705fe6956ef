/** What a page may ask of the pins. */
import { fieldsOf, type Fields } from '../fields.ts';
import type { PairedPin, Vector } from './detector/index.ts';

export type MolkkyMessage =
  /** `proposal` is the panel's name for it, and `pins` are those that the person says fell. */
  | { readonly type: 'confirm'; readonly proposal: string; readonly pins: readonly number[] }
  | { readonly type: 'dismiss'; readonly proposal: string }
  /** `offer` is the panel's name for a pin that may have fallen unheard. */
  | { readonly type: 'correct'; readonly offer: string; readonly hasFallen: boolean }
  /** Asks for each of these in turn. None ends the pairing. */
  | { readonly type: 'pair'; readonly pins: readonly number[] }
  | { readonly type: 'allStand' }
  | { readonly type: 'automatic'; readonly on: boolean }
  | { readonly type: 'usePins'; readonly pins: readonly PairedPin[] };

export const PINS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const areDistinct = (values: readonly unknown[]) => new Set(values).size === values.length;

export function parseMessage(message: unknown): MolkkyMessage | undefined {
  const { type, proposal, pins, on, offer, hasFallen } = fieldsOf(message);
  if (type === 'confirm' && typeof proposal === 'string' && arePins(pins)) return { type, proposal, pins };
  if (type === 'dismiss' && typeof proposal === 'string') return { type, proposal };
  if (type === 'correct' && typeof offer === 'string' && typeof hasFallen === 'boolean') {
    return { type, offer, hasFallen };
  }
  if (type === 'pair' && arePins(pins)) return { type, pins };
  if (type === 'allStand') return { type };
  if (type === 'automatic' && typeof on === 'boolean') return { type, on };
  return type === 'usePins' && arePaired(pins) ? { type, pins } : undefined;
}

/** What the controls keep. Anything that does not hold up is as good as never kept. */
export function parseMemory(memory: unknown): { readonly pins: readonly PairedPin[]; readonly automatic: boolean } {
  const { pins, automatic } = fieldsOf(memory);
  return { pins: arePaired(pins) ? pins : [], automatic: automatic === true };
}

function arePins(value: unknown): value is readonly number[] {
  return (
    Array.isArray(value) && areDistinct(value) && value.every((pin: unknown) => PINS.some((known) => known === pin))
  );
}

function arePaired(value: unknown): value is readonly PairedPin[] {
  if (!Array.isArray(value)) return false;
  const all = value.map(fieldsOf);
  const isSound = ({ mac, upright }: Fields) =>
    typeof mac === 'string' && /^[\dA-F]{12}$/.test(mac) && (upright === undefined || isVector(upright));
  return arePins(all.map(({ pin }) => pin)) && areDistinct(all.map(({ mac }) => mac)) && all.every(isSound);
}

function isVector(value: unknown): value is Vector {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite) && value.some(Boolean);
}
