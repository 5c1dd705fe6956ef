import type { MolkkyEvent, MolkkyTypes, Text } from '@tablelit/core';
import type { Intent, NoGame, Snapshot } from '@tablelit/protocol';
import { closeAllThrows, closeThrow, createDetector, proposalOf, statusOf } from './detector/index.ts';
import type { Detector, PairedPin, Vector } from './detector/index.ts';

export type Threw = Extract<MolkkyEvent, { type: 'threw' }>;

export type Situation = Snapshot<MolkkyTypes> | NoGame;

/** A throw that was scored from a proposal. */
export interface Scored extends Pick<Threw, 'seat' | 'game' | 'round'> {
  readonly proposal: number;
  /** Its place in the record. */
  readonly index: number;
  /** As they stand in the record now. */
  readonly pins: readonly number[];
  readonly hasEndedGame: boolean;
}

export interface Offer extends Scored {
  readonly pin: number;
  readonly wasDown: boolean;
}

export interface Pairing {
  /** The first is being asked for now. */
  readonly wanted: readonly number[];
  /** Beacons that have their pin, so that tipping one or standing it up is not taken for the next. */
  readonly done: readonly string[];
  /** Where each other beacon pointed when it was first heard. */
  readonly seen: readonly { readonly mac: string; readonly direction: Vector }[];
}

export interface MolkkyUi {
  readonly seen: {
    readonly id: string | null;
    readonly revision: number;
    readonly length: number;
    readonly throws: string;
  } | null;
  readonly detector: Detector;
  /** Counts the throws that were closed, so that no two proposals share a name. */
  readonly closed: number;
  /** Throws that were undone while later ones waited. Each is asked about first, so that the later keep their teams. */
  readonly undone: number;
  /** The oldest throw was made before the game last changed, so whose it is has to be asked. */
  readonly hasWaited: boolean;
  readonly automatic: boolean;
  /** The revision that the last automatic score made. */
  readonly scoredAt: number | null;
  readonly scored: Scored | null;
  readonly offers: readonly Offer[];
  readonly pairing: Pairing | null;
  /** When a person said that all pins stand, until each has been heard since. */
  readonly standSince: number | null;
  /** A throw is waiting for the table's answer. */
  readonly asking: boolean;
  /** Why the table refused. Until a person has dealt with the throw, it is not tried again. */
  readonly problem: Text | null;
}

export const INITIAL_UI: MolkkyUi = {
  seen: null,
  detector: createDetector([]),
  closed: 0,
  undone: 0,
  hasWaited: false,
  automatic: false,
  scoredAt: null,
  scored: null,
  offers: [],
  pairing: null,
  standSince: null,
  asking: false,
  problem: null,
};

export interface Reaction {
  readonly ui: MolkkyUi;
  readonly intent?: Intent;
  readonly refusal?: Text;
}

/** The name stands for one throw by one team, however the guess at it improves. */
export function proposalName({ detector, seen, closed }: MolkkyUi): string | null {
  return proposalOf(detector) && seen ? `${seen.id ?? ''} ${seen.revision} ${closed}` : null;
}

/** The oldest throw was dismissed, or was scored with these pins. */
export function close(ui: MolkkyUi, now: number, fallen?: readonly number[]): MolkkyUi {
  const next = { ...ui, closed: ui.closed + 1, hasWaited: true, problem: null };
  if (ui.undone > 0) return { ...next, undone: ui.undone - 1 };
  return { ...next, detector: closeThrow(ui.detector, now, fallen) };
}

export function closeAll(ui: MolkkyUi, now: number): MolkkyUi {
  return { ...ui, detector: closeAllThrows(ui.detector, now), closed: ui.closed + 1, undone: 0, problem: null };
}

export function pairedPins({ detector }: MolkkyUi, now: number): readonly PairedPin[] {
  return statusOf(detector, now).map(({ pin, mac, upright }) => ({ pin, mac, ...(upright && { upright }) }));
}

export function saveSetUp(ui: MolkkyUi, now: number): Reaction {
  return { ui, intent: { type: 'keep', memory: { pins: pairedPins(ui, now), automatic: ui.automatic } } };
}
