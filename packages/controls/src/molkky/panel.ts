import type { Seat, Text } from '@tablelit/core';
import type { Panel } from '@tablelit/protocol';
import { isListening, isSlowToHear, proposalsOf, statusOf, type PinStatus, type Proposal } from './detector/index.ts';
import { PINS } from './messages.ts';
import { correctedPins, offerName, openOffers } from './offers.ts';
import { proposalName, type MolkkyUi, type Situation } from './ui.ts';

export interface PinPanel extends Pick<PinStatus, 'pin' | 'mac' | 'posture' | 'sends' | 'periodMs'> {
  readonly knowsUpright: boolean;
  /** Percent. */
  readonly battery: number | null;
  readonly batteryMv: number | null;
  readonly rssi: number | null;
  readonly z: number | null;
  readonly secondsSinceHeard: number | null;
}

interface ProposalPanel extends Pick<Proposal, 'fallen' | 'doubts' | 'assumed'> {
  readonly name: string;
  /** More readings are awaited. The pins that they are to come from are not among the doubts. */
  readonly isEarly: boolean;
  /** It was undone, so the pins have no guess at it. */
  readonly isUndone: boolean;
  /** It was made before the last answer, so a miss may have come first. */
  readonly hasWaited: boolean;
  /** How many later throws wait for it. */
  readonly later: number;
}

/** A pin that slept through a throw that is scored, and has since been moved. */
interface OfferPanel {
  readonly name: string;
  readonly seat: Seat;
  readonly pin: number;
  /** It was heard coming up from the ground. */
  readonly wasDown: boolean;
  /** The throw's pins, without that one and with it. */
  readonly scored: readonly number[];
  readonly corrected: readonly number[];
  /** The throw ended a game, or others came after it. */
  readonly hasSequel: boolean;
  /** The pins that are asked about next. */
  readonly others: readonly number[];
}

export interface MolkkyPanel extends Panel {
  readonly pins: readonly PinPanel[];
  readonly automatic: boolean;
  /** The pin that is to be tipped over now. */
  readonly pairing: number | null;
  /** The pins are to be kept standing, until each has shown which way is up. */
  readonly isLearning: boolean;
  /** People have to wait for `heard` before they stand the pins up. */
  readonly isSlow: boolean;
  /** `heard` lasts from when a throw's pins may be stood up until they are. */
  readonly stage: 'listening' | 'heard' | null;
  readonly offer: OfferPanel | null;
  /** The oldest throw that has no answer. */
  readonly proposal: ProposalPanel | null;
  /** Whether the last thing that happened in the game is a throw that scored by itself. */
  readonly hasScored: boolean;
  readonly problem: Text | null;
}

export function makePanel(ui: MolkkyUi, situation: Situation, now: number): MolkkyPanel {
  const statuses = statusOf(ui.detector, now);
  const inPlay = pinsInPlay(situation);
  const isAnyDown = statuses.some(
    ({ pin, posture }) => inPlay.includes(pin) && (posture === 'fallen' || posture === 'leaning'),
  );
  return {
    gameId: situation.id,
    pins: statuses.map(({ pin, mac, posture, upright, sends, periodMs, latest, heardAt }) => ({
      pin,
      mac,
      posture,
      knowsUpright: upright !== undefined,
      sends,
      periodMs: periodMs === null ? null : Math.round(periodMs / 100) * 100,
      battery: latest?.battery ?? null,
      batteryMv: latest?.batteryMv ?? null,
      rssi: latest?.rssi ?? null,
      z: latest?.z ?? null,
      secondsSinceHeard: heardAt === null ? null : Math.floor((now - heardAt) / 1000),
    })),
    automatic: ui.automatic,
    pairing: ui.pairing?.wanted[0] ?? null,
    isLearning: ui.standSince !== null,
    isSlow: isSlowToHear(ui.detector),
    stage: isListening(ui.detector) ? 'listening' : isAnyDown ? 'heard' : null,
    offer: offerPanel(ui, situation),
    proposal: proposalPanel(ui, situation, now),
    hasScored: situation.id !== null && situation.revision === ui.scoredAt,
    problem: ui.problem,
  };
}

function offerPanel(ui: MolkkyUi, situation: Situation): OfferPanel | null {
  const [offer, ...others] = openOffers(ui);
  // A pin that was only moved gives way to the next throw.
  if (!offer || situation.id === null || (!offer.wasDown && proposalName(ui) !== null)) return null;
  const { seat, pin, wasDown, pins, index, hasEndedGame } = offer;
  return {
    name: offerName(ui, offer),
    seat,
    pin,
    wasDown,
    scored: pins,
    corrected: correctedPins(offer),
    hasSequel: hasEndedGame || index < situation.length - 1,
    others: others.map((other) => other.pin),
  };
}

function proposalPanel(ui: MolkkyUi, situation: Situation, now: number): ProposalPanel | null {
  const [proposal, ...rest] = proposalsOf(ui.detector);
  const name = proposalName(ui);
  if (!proposal || name === null) return null;
  const later = rest.length + ui.undone;
  if (ui.undone > 0) {
    return { name, later, isEarly: false, isUndone: true, hasWaited: false, fallen: [], doubts: [], assumed: [] };
  }
  const { fallen, assumed, awaited } = proposal;
  return {
    name,
    later,
    isEarly: awaited.length > 0,
    isUndone: false,
    hasWaited: ui.hasWaited,
    fallen,
    doubts: doubtsOf(ui, proposal, situation, now).filter(({ pin }) => !awaited.includes(pin)),
    assumed,
  };
}

/** The detector knows only the pins that are paired. One that is in play with no beacon is unheard. */
export function doubtsOf(ui: MolkkyUi, proposal: Proposal, situation: Situation, now: number): Proposal['doubts'] {
  const paired = statusOf(ui.detector, now).map(({ pin }) => pin);
  const unpaired = pinsInPlay(situation).filter((pin) => !paired.includes(pin));
  return [...proposal.doubts, ...unpaired.map((pin) => ({ pin, why: 'unheard' as const }))];
}

export function pinsInPlay(situation: Situation): readonly number[] {
  return situation.id === null ? PINS : situation.view.formation.flat();
}
