import { createLevels, type DeviceStatus, type Frame } from '@tablelit/devices';
import { ledCountOf, type PiHardware } from '../hardware.ts';
import { createSegment } from './segment.ts';

export interface Chain {
  readonly show: (frame: Frame) => void;
  close(): Promise<void>;
  /** Does not wait for a frame on its way, for a process that is ending. */
  closeNow(): void;
}

/** The one writer of all the strips. It starts them dark, whatever a killed process left on them. */
export function openChain(hardware: PiHardware, report: (strip: number, status: DeviceStatus) => void): Chain {
  const length = ledCountOf(hardware.strips);
  const levelsOf = createLevels(hardware);
  const segments = hardware.strips.map((spec, index) => ({
    ...createSegment(spec, (status) => report(index, status), redraw),
    start: ledCountOf(hardware.strips.slice(0, index)),
    leds: spec.leds,
  }));
  let latest: Frame = [];
  let isStale = false;
  let isClosed = false;
  let writing: Promise<void> | undefined;

  async function drain(): Promise<void> {
    while (isStale && !isClosed) {
      isStale = false;
      // The limit is on the whole chain, which shares one supply.
      const levels = levelsOf(latest);
      await Promise.all(segments.map(({ write, start, leds }) => write(levels.slice(start, start + leds))));
    }
    writing = undefined;
  }

  function redraw(): void {
    isStale = true;
    writing ??= Promise.resolve().then(drain);
  }

  function show(frame: Frame): void {
    // A copy, since it is encoded later and the caller may reuse its array.
    latest = Array.from({ length }, (_, index) => frame[index] ?? 0);
    redraw();
  }

  function closeNow(): void {
    isClosed = true;
    for (const segment of segments) segment.close();
  }

  show([]);
  return {
    show,
    closeNow,
    async close() {
      isClosed = true;
      await writing;
      closeNow();
    },
  };
}
