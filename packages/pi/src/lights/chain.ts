/** Shows frames on a Pi's strips as on one chain of LEDs, and opens a strip again after it fails. */
import { createLevels, ready, type Frame, type KeyedStatus } from '@tablelit/devices';
import { StatusError } from '../driver.ts';
import { ledCountOf, type PiHardware, type StripSpec } from '../hardware.ts';
import { createOrdering, openPwmStrip, openSpiStrip, pwmFailed, spiFailed, type Strip } from './strip.ts';

export interface Chain {
  readonly show: (frame: Frame) => void;
  close(): Promise<void>;
  /** Does not wait for a frame on its way, for a process that is ending. */
  closeNow(): void;
}

/** The one writer of all the strips. It starts them dark, whatever a killed process left on them. */
export function openChain(hardware: PiHardware, report: (strip: number, status: KeyedStatus) => void): Chain {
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

/** A strip's share of the chain. It never throws: it reports. */
interface Segment {
  /** Opens the strip if need be. One call at a time. */
  readonly write: (levels: readonly number[]) => Promise<void>;
  close(): void;
}

const RETRY_MS = 2000;

/** `redraw` asks for another write, when a strip that failed is worth another try. */
function createSegment(spec: StripSpec, report: (status: KeyedStatus) => void, redraw: () => void): Segment {
  const toWord = createOrdering(spec.order);
  const open = () => (spec.driver === 'spi' ? openSpiStrip(spec.bus, spec.leds) : openPwmStrip(spec.pin, spec.leds));
  const explain = (error: unknown) =>
    spec.driver === 'spi' ? spiFailed(spec.bus, spec.leds, error) : pwmFailed(spec.pin, error);
  const lighting =
    spec.driver === 'spi'
      ? ready('pi.spi', { leds: spec.leds, bus: spec.bus })
      : ready('pi.pwm', { leds: spec.leds, pin: spec.pin });
  let strip: Strip | undefined;
  let isDown = false;
  let retry: NodeJS.Timeout | undefined;

  function close(): void {
    clearTimeout(retry);
    isDown = true;
    try {
      strip?.close();
    } catch {
      // A strip that takes no frames cannot be darkened either.
    }
    strip = undefined;
  }

  function revive(): void {
    isDown = false;
    redraw();
  }

  return {
    async write(levels) {
      if (isDown) return;
      let status = lighting;
      try {
        strip ??= open();
        await strip.write(levels.map(toWord));
      } catch (error) {
        close();
        // At boot, an SPI device and its permissions may come after us.
        if (spec.driver === 'spi') retry = setTimeout(revive, RETRY_MS).unref();
        status = error instanceof StatusError ? error.status : explain(error);
      }
      report(status);
    },
    close,
  };
}
