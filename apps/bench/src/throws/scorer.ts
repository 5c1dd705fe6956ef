import * as detection from '../../../../packages/controls/src/molkky/detector/index.ts';
import type { Delivery } from '../../../../packages/ble/src/lawn/index.ts';

export interface Shown extends detection.Proposal {
  readonly time: number;
}

/** The detector in automatic mode, woken as the station would wake it. */
export interface Scorer {
  /** Returns each new proposal. A sure one is scored, and so closed, at once. */
  readonly run: (deliveries: readonly Delivery[], until: number) => Shown[];
  readonly open: () => detection.Proposal | null;
  /** A person answers with the pins that fell, or dismisses the proposal. */
  readonly close: (fallen?: readonly number[]) => void;
  /** A person takes up the corrections on offer that are right, and refuses the others. Returns them all. */
  readonly takeMissed: (isRight: (offer: detection.MissedFall) => boolean) => readonly detection.MissedFall[];
  readonly isAnyHeard: () => boolean;
}

export function createScorer(pins: readonly detection.PairedPin[]): Scorer {
  let detector = detection.createDetector(pins);
  let now = 0;
  const open = () => detection.proposalOf(detector);
  const close = (fallen?: readonly number[]) => void (detector = detection.closeThrow(detector, now, fallen));

  function run(deliveries: readonly Delivery[], until: number): Shown[] {
    const shown: Shown[] = [];
    function hear({ time, readings }: Delivery): void {
      const before = open();
      detector = detection.hear(detector, readings, (now = time));
      const proposal = open();
      if (proposal && proposal.id !== before?.id) shown.push({ ...proposal, time });
      if (proposal?.sure) close(proposal.fallen);
    }
    const deadline = () => detection.deadlineOf(detector, now) ?? Infinity;
    for (const delivery of [...deliveries, { time: until, readings: [] }]) {
      for (let time = deadline(); time < delivery.time; time = deadline()) hear({ time, readings: [] });
      hear(delivery);
    }
    return shown;
  }

  function takeMissed(isRight: (offer: detection.MissedFall) => boolean): readonly detection.MissedFall[] {
    const { missed } = detector;
    detector = { ...detector, missed: [] };
    for (const { pin } of missed.filter(isRight)) detector = detection.countEarlier(detector, pin, now);
    return missed;
  }
  const isAnyHeard = () => detection.statusOf(detector, now).some(({ posture }) => posture !== 'unheard');
  return { run, open, close, takeMissed, isAnyHeard };
}
