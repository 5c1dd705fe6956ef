/** What the page says of the beacons in the pins. */
import type { MolkkyPanel } from '@tablelit/controls';
import { listOf } from '../shell/words.ts';
import type { Naming } from './words.ts';

type Proposal = NonNullable<MolkkyPanel['proposal']>;
export type Offer = NonNullable<MolkkyPanel['offer']>;

const LEAVE = 'Leave the pins as they lie.';
const STAND_UP = 'You can stand the pins up.';

const DOUBTS = {
  leaning: 'may be leaning, which is not a fall.',
  unsettled: 'moved, and did not report coming to rest.',
  unheard: 'could not be heard.',
  'not-stood-up': 'had not been stood up.',
  late: 'may have been down since an earlier throw.',
  'was-down': 'fell unheard, and showed it on being stood up.',
  moved: 'said nothing until moved, and may have fallen.',
  losing: 'may have fallen unheard, as packets are being lost. Down or standing?',
};

const pinList = (pins: readonly number[]) => `${pins.length > 1 ? 'Pins' : 'Pin'} ${listOf(pins.map(String))}`;

/** What a person should know before confirming. */
function cautions({ doubts }: Proposal): readonly string[] {
  return Object.entries(DOUBTS).flatMap(([why, text]) => {
    const numbers = doubts.filter((doubt) => doubt.why === why).map(({ pin }) => pin);
    return numbers.length > 0 ? [`${pinList(numbers)} ${text}`] : [];
  });
}

export function proposalWords(panel: MolkkyPanel, proposal: Proposal, isTapped: boolean): string {
  const { doubts, isUndone, isEarly, hasWaited, later } = proposal;
  const asking = isUndone
    ? 'Tap in the throw that was undone.'
    : isTapped
      ? 'Confirm what you tapped.'
      : isEarly
        ? 'Or check these by eye, and confirm.'
        : 'Confirm, or tap pins to put it right.';
  const queue = later === 0 ? [] : [later === 1 ? 'A later throw waits.' : `${later} later throws wait.`];
  const waited = hasWaited ? ['This throw waited. If a miss came first, tap Miss.'] : [];
  const lines = [...waited, ...(doubts.length > 0 || hasWaited ? [] : [asking]), ...cautions(proposal), ...queue];
  return [isEarly ? `Still listening. ${LEAVE}` : cueOf(panel), ...lines].filter(Boolean).join(' ');
}

export function offerWords({ pin, seat, wasDown }: Offer, name: Naming): string {
  return wasDown
    ? `Pin ${pin} was heard being stood up, though not falling. Did it fall for ${name(seat)}?`
    : `Pin ${pin} was silent, and has since been moved. Did it fall for ${name(seat)}?`;
}

/** For pins that were only moved, which is mostly nothing, and so is not put as a question. */
export function movedWords({ pin, others, seat }: Offer, name: Naming): string {
  const pins = [pin, ...others].sort((a, b) => a - b);
  return `${pinList(pins)} said nothing until moved, and may have fallen for ${name(seat)}.`;
}

/** Whether the pins may be touched. Quick beacons have been heard before anyone can reach them, and need no cue. */
export function cueOf({ isSlow, stage }: MolkkyPanel): string {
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
export function pinWords(panel: MolkkyPanel | undefined): string {
  const byHand = 'Tap the pins that fell, or the points scored.';
  if (!panel?.pins.length) return byHand;
  const { pins, automatic, isSlow, stage } = panel;
  if (pins.every(({ posture }) => posture === 'unheard')) return `The beacons cannot be heard. ${byHand}`;
  if (stage === 'listening') return `Listening to the pins… ${LEAVE}`;
  if (stage === 'heard') return `${STAND_UP} Still down from the last throw: ${stillDown(panel).join(', ')}.`;
  if (pins.some(({ posture }) => posture === 'moving')) return 'The pins are moving…';
  const ready = automatic ? 'The pins are ready, and score by themselves.' : 'The pins are ready for a throw.';
  return isSlow ? `${ready} Wait for the word before you stand them up.` : ready;
}
