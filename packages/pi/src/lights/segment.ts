import type { DeviceStatus } from '@tablelit/devices';
import type { StripSpec } from '../hardware.ts';
import { lighting, pwmFailed, spiFailed } from '../statuses.ts';
import { Trouble } from '../trouble.ts';
import { openPwmStrip } from './pwm.ts';
import { openSpiStrip } from './spi.ts';
import { createOrdering, type Strip } from './strip.ts';

/** A strip's share of the chain. It never throws: it reports. */
export interface Segment {
  /** Opens the strip if need be. One call at a time. */
  readonly write: (levels: readonly number[]) => Promise<void>;
  close(): void;
}

const RETRY_MS = 2000;

/** `redraw` asks for another write, when a strip that failed is worth another try. */
export function createSegment(spec: StripSpec, report: (status: DeviceStatus) => void, redraw: () => void): Segment {
  const toWord = createOrdering(spec.order);
  const open = () => (spec.driver === 'spi' ? openSpiStrip(spec.bus, spec.leds) : openPwmStrip(spec.pin, spec.leds));
  const explain = (error: unknown) => (spec.driver === 'spi' ? spiFailed(spec, error) : pwmFailed(spec.pin, error));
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
      let status = lighting(spec);
      try {
        strip ??= open();
        await strip.write(levels.map(toWord));
      } catch (error) {
        close();
        // At boot, an SPI device and its permissions may come after us.
        if (spec.driver === 'spi') retry = setTimeout(revive, RETRY_MS).unref();
        status = error instanceof Trouble ? error.status : explain(error);
      }
      report(status);
    },
    close,
  };
}
