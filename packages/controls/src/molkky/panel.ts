import type { Panel } from '../controls.ts';
import { proposalsOf, statusOf, type PinStatus, type Posture, type Proposal } from './detector/index.ts';
import { PINS } from './messages.ts';
import { proposalName, type MolkkyUi, type Situation } from './ui.ts';

export interface PinPanel {
  readonly pin: number;
  readonly mac: string;
  readonly posture: Posture;
  readonly knowsUpright: boolean;
  readonly sends: PinStatus['sends'];
  /** Percent. */
  readonly battery: number | null;
  readonly batteryMv: number | null;
  readonly rssi: number | null;
  readonly z: number | null;
  readonly secondsSinceHeard: number | null;
}

interface ProposalPanel extends Pick<Proposal, 'fallen' | 'doubts' | 'assumed'> {
  readonly name: string;
  /** It was undone, so the pins have no guess at it. */
  readonly isUndone: boolean;
  /** It was made before the last answer, so a miss may have come first. */
  readonly hasWaited: boolean;
  /** How many later throws wait for it. */
  readonly later: number;
}

export interface MolkkyPanel extends Panel {
  readonly pins: readonly PinPanel[];
  readonly automatic: boolean;
  /** The pin that is to be tipped over now. */
  readonly pairing: number | null;
  /** The oldest throw that has no answer. */
  readonly proposal: ProposalPanel | null;
  /** Whether the last thing that happened in the game is a throw that scored by itself. */
  readonly hasScored: boolean;
  readonly problem: string | null;
}

export function makePanel(ui: MolkkyUi, situation: Situation, now: number): MolkkyPanel {
  return {
    gameId: situation.id,
    pins: statusOf(ui.detector, now).map(({ pin, mac, posture, upright, sends, latest, heardAt }) => ({
      pin,
      mac,
      posture,
      knowsUpright: upright !== undefined,
      sends,
      battery: latest?.battery ?? null,
      batteryMv: latest?.batteryMv ?? null,
      rssi: latest?.rssi ?? null,
      z: latest?.z ?? null,
      secondsSinceHeard: heardAt === null ? null : Math.floor((now - heardAt) / 1000),
    })),
    automatic: ui.automatic,
    pairing: ui.pairing?.wanted[0] ?? null,
    proposal: proposalPanel(ui, situation, now),
    hasScored: situation.id !== null && situation.revision === ui.scoredAt,
    problem: ui.problem,
  };
}

function proposalPanel(ui: MolkkyUi, situation: Situation, now: number): ProposalPanel | null {
  const [proposal, ...rest] = proposalsOf(ui.detector);
  const name = proposalName(ui);
  if (!proposal || name === null) return null;
  const later = rest.length + ui.undone;
  if (ui.undone > 0) return { name, later, isUndone: true, hasWaited: false, fallen: [], doubts: [], assumed: [] };
  const { fallen, assumed } = proposal;
  return {
    name,
    later,
    isUndone: false,
    hasWaited: ui.hasWaited,
    fallen,
    doubts: doubtsOf(ui, proposal, situation, now),
    assumed,
  };
}

/** The detector knows only the pins that are paired. One that is in play with no beacon is unheard. */
export function doubtsOf(
  { detector }: MolkkyUi,
  proposal: Proposal,
  situation: Situation,
  now: number,
): Proposal['doubts'] {
  const paired = statusOf(detector, now).map(({ pin }) => pin);
  const inPlay = situation.id === null ? PINS : situation.view.formation.flat();
  return [
    ...proposal.doubts,
    ...inPlay.filter((pin) => !paired.includes(pin)).map((pin) => ({ pin, why: 'unheard' as const })),
  ];
}
