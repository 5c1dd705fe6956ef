/** A page's side of the beacons in the pins: their panel, the messages to them, and what is said of them. */
import { sentences, type MolkkyMessage, type MolkkyPanel, type NameOf } from '@tablelit/controls';
import type { Phrase, Text } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import { useTable } from '../table/connection.ts';
import { sendToBoard, usePanel } from '../table/live.ts';

export const PINS: readonly number[] = Array.from({ length: 12 }, (_, index) => index + 1);

export function usePins(): MolkkyPanel | undefined {
  return usePanel('molkky') as MolkkyPanel | undefined;
}

export function sendToPins(message: MolkkyMessage): void {
  sendToBoard('message', 'molkky', message);
}

export function simulate(message: object): void {
  sendToBoard('simulate', 'molkky', message);
}

export function useIsSimulated(): boolean {
  const { access, boards } = useTable();
  return access.role === 'host' && (boards.molkky?.hardware.some(({ simulated }) => simulated) ?? false);
}

type Proposal = NonNullable<MolkkyPanel['proposal']>;
export type Offer = NonNullable<MolkkyPanel['offer']>;

const LEAVE = phrase('pins.leave');
const STAND_UP = phrase('pins.stand-up');

const DOUBTS: Readonly<Record<Proposal['doubts'][number]['why'], Key>> = {
  leaning: 'pins.doubt.leaning',
  unsettled: 'pins.doubt.unsettled',
  unheard: 'pins.doubt.unheard',
  'not-stood-up': 'pins.doubt.not-stood-up',
  late: 'pins.doubt.late',
  'was-down': 'pins.doubt.was-down',
  moved: 'pins.doubt.moved',
  losing: 'pins.doubt.losing',
};

/** What a person should know before confirming. */
function cautions({ doubts }: Proposal): readonly Phrase[] {
  return Object.entries(DOUBTS).flatMap(([why, key]) => {
    const numbers = doubts.filter((doubt) => doubt.why === why).map(({ pin }) => pin);
    return numbers.length > 0 ? phrase(key, { count: numbers.length, pins: numbers.map(String) }) : [];
  });
}

export function proposalWords(panel: MolkkyPanel, proposal: Proposal, isTapped: boolean): Text {
  const { doubts, isUndone, isEarly, hasWaited, later } = proposal;
  const untapped = isEarly ? 'pins.ask.early' : 'pins.ask.confirm';
  const request = phrase(isUndone ? 'pins.ask.undone' : isTapped ? 'pins.ask.tapped' : untapped);
  return sentences(
    isEarly ? sentences(phrase('pins.still-listening'), LEAVE) : cueOf(panel),
    hasWaited ? phrase('pins.ask.waited') : doubts.length === 0 && request,
    ...cautions(proposal),
    later > 0 && phrase('pins.later', { count: later }),
  );
}

export function offerWords({ pin, seat, wasDown }: Offer, name: NameOf): Phrase {
  return phrase(wasDown ? 'pins.offer.was-down' : 'pins.offer.silent', { pin, name: name(seat) });
}

/** For pins that were only moved, which is mostly nothing, and so is not put as a question. */
export function movedWords({ pin, others, seat }: Offer, name: NameOf): Phrase {
  const pins = [pin, ...others].sort((a, b) => a - b).map(String);
  return phrase('pins.offer.moved', { count: pins.length, pins, name: name(seat) });
}

/** Whether the pins may be touched. Quick beacons have been heard before anyone can reach them, and need no cue. */
export function cueOf({ isSlow, stage }: MolkkyPanel): Text {
  if (!isSlow) return '';
  return stage === 'listening' ? LEAVE : stage === 'heard' ? STAND_UP : '';
}

/** The class that colours that cue. */
export function cueClass(panel: MolkkyPanel | undefined): 'asks' | 'go' | 'soft' {
  if (!panel?.isSlow || panel.stage === null) return 'soft';
  return panel.stage === 'heard' ? 'go' : 'asks';
}

export function stillDown({ pins }: MolkkyPanel): readonly number[] {
  return pins.filter(({ posture }) => posture === 'fallen' || posture === 'leaning').map(({ pin }) => pin);
}

/** What the pins are doing between throws. */
export function pinWords(panel: MolkkyPanel | undefined): Text {
  const byHand = phrase('pins.ask.by-hand');
  if (!panel?.pins.length) return byHand;
  const { pins, automatic, isSlow, stage } = panel;
  if (pins.every(({ posture }) => posture === 'unheard')) return sentences(phrase('pins.unheard'), byHand);
  if (stage === 'listening') return sentences(phrase('pins.listening'), LEAVE);
  if (stage === 'heard') return sentences(STAND_UP, phrase('pins.still-down', { pins: stillDown(panel).join(', ') }));
  if (pins.some(({ posture }) => posture === 'moving')) return phrase('pins.moving');
  return sentences(phrase(automatic ? 'pins.ready.automatic' : 'pins.ready'), isSlow && phrase('pins.wait'));
}
