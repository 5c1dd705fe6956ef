import { EventEmitter, once } from 'node:events';
import type { Firmata } from 'firmata-io';
import type { Strip } from 'node-pixel';
import { MAX_NAMED_LED_PIN } from './firmware.ts';
import { GREETING } from './protocol.ts';
import type { Wiring } from './wiring.ts';

/**
 * The firmata-io, johnny-five and node-pixel objects. johnny-five never frees a Board or a Button,
 * so one set serves every board that is ever plugged in, over a transport that belongs to no port.
 */
export interface Libraries {
  readonly io: Firmata;
  readonly strip: Strip;
  readonly buttons: readonly { readonly id: string; readonly pin: number; readonly button: EventEmitter }[];
  /** Writes the strip's configuration again: node-pixel does so only as it is built. */
  configureStrip(): void;
  /** Hands the libraries one whole message from the board. */
  feed(message: Uint8Array): void;
  /** Everything that the libraries wrote since the last call, as one batch. */
  take(): Uint8Array;
}

/** Long presses are timed elsewhere, so johnny-five's `hold` timer need never wake the process. */
const NEVER_MS = 2 ** 31 - 1;

export async function loadLibraries(wiring: Wiring): Promise<Libraries> {
  // johnny-five's index would load some forty other components.
  const [{ default: firmata }, { default: Board }, { default: Button }, { default: pixel }] = await Promise.all([
    import('firmata-io'),
    import('johnny-five/lib/board.js'),
    import('johnny-five/lib/button.js'),
    import('node-pixel'),
  ]);

  // firmata-io shakes hands once in its life and never asks twice, so we do that with each real
  // board ourselves. Here it gets a stock greeting, and assumes all 128 pins.
  const written: Buffer[] = [];
  const take = () => Buffer.concat(written.splice(0));
  const transport = Object.assign(new EventEmitter(), {
    write(bytes: Buffer, done?: () => void) {
      written.push(bytes);
      done?.();
    },
  });
  const io = new firmata.Firmata(transport, { skipCapabilities: true });
  transport.emit('data', GREETING);
  const board = new Board({ io, repl: false, sigint: false, debug: false });
  await once(board, 'ready');

  const buttons = wiring.buttons.flatMap((pin, index) =>
    pin === null
      ? []
      : [{ id: String(index), pin, button: new Button({ board, pin, isPullup: true, holdtime: NEVER_MS }) }],
  );
  // Pins are set up for each board, once it is known which it has.
  take();

  const strip = new pixel.Strip({
    board,
    controller: 'FIRMATA',
    strips: [
      {
        // A higher pin would spill into the colour order. Firmware that has one knows it already.
        pin: wiring.ledPin > MAX_NAMED_LED_PIN ? 0 : wiring.ledPin,
        length: wiring.ledCount,
        color_order: pixel.COLOR_ORDER[wiring.colorOrder],
      },
    ],
    // The calls that we make bypass node-pixel's gamma, but at exactly 1 it prints a notice.
    gamma: 1.0001,
    skip_firmware_check: true,
  });
  const stripConfig = take();

  return {
    io,
    strip,
    buttons,
    configureStrip: () => transport.write(stripConfig),
    feed: (message) => void transport.emit('data', message),
    take,
  };
}
