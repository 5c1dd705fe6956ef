import type { SwitchChange } from '@tablelit/devices';
import type { UsableParts } from './firmware.ts';
import type { Libraries } from './libraries.ts';
import { MODE } from './protocol.ts';

/** How long johnny-five waits for a pin to settle. It is the only debounce on the host. */
export const DEBOUNCE_MS = 7;

export interface Buttons {
  /** Writes the pin modes and asks for the levels. Safe to repeat, which heals a lost report. */
  setUp(): void;
  /** Ends every press as lost. */
  stop(): void;
}

/** Reports one board's buttons, each strictly as `down` and then `up` or `lost`. */
export function watchButtons(
  { io, buttons }: Libraries,
  fitted: UsableParts['buttons'],
  send: (change: SwitchChange) => void,
): Buttons {
  const stops = buttons
    .filter(({ pin }) => fitted.some((usable) => usable.pin === pin))
    .map(({ id, pin, button }) => {
      // A button found held must be let go first, or a press that a reset cut short would count again.
      let state: 'unknown' | 'up' | 'down' = 'unknown';
      const onLevel = (level: number) => {
        if (state === 'unknown' && level === 1) state = 'up';
      };
      const move = (from: 'up' | 'down', to: 'up' | 'down') => () => {
        if (state !== from) return;
        state = to;
        send({ id, state: to });
      };
      const level = `digital-read-${pin}`;
      io.on(level, onLevel);
      button.on('down', move('up', 'down')).on('up', move('down', 'up'));

      return () => {
        io.off(level, onLevel);
        button.removeAllListeners();
        // Only a release stops johnny-five's hold timer, and readies it for the next board's press.
        io.emit(level, 1);
        if (state === 'down') send({ id, state: 'lost' });
      };
    });

  // Pins report in banks of eight, so one request a bank will do.
  const oneOfEachBank = [...new Map(fitted.map(({ pin }) => [pin >> 3, pin])).values()];

  return {
    setUp() {
      for (const { pin, hasPullUpMode } of fitted) {
        io.pinMode(pin, hasPullUpMode ? MODE.pullUp : MODE.input);
        // Before Firmata 2.5, writing to an input was the way to pull it up.
        if (!hasPullUpMode) io.digitalWrite(pin, 1);
      }
      for (const pin of oneOfEachBank) io.reportDigitalPin(pin, 1);
    },
    stop() {
      for (const stop of stops) stop();
    },
  };
}
