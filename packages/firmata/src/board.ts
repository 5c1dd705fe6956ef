import { setTimeout as sleep } from 'node:timers/promises';
import type { Buzzer, Device, Frame, Health, Lights, SwitchChange, Switches } from '@tablelit/devices';
import { createChannel, createGauge } from '@tablelit/runtime';
import type { Driver } from './binding.ts';
import { DEBOUNCE_MS } from './buttons.ts';
import { startConnection, type Connection } from './connection.ts';
import { loadSerialDriver } from './driver.ts';
import { loadRig, type Rig } from './rig.ts';
import { findBoard, type Loss, type Search } from './search.ts';
import * as statuses from './statuses.ts';
import { firmataWiring, type Wiring, type WiringInput } from './wiring.ts';

export interface FirmataOptions extends WiringInput {
  /** A serial port, or `'auto'` for whichever USB serial port answers. */
  readonly path: string;
}

export interface FirmataBoard extends Device {
  readonly lights: Lights;
  readonly switches: Switches;
  readonly buzzer: Buzzer;
  readonly health: Health;
  /** Turns the lights and the buzzer off, and closes the port. */
  close(): Promise<void>;
}

const BAUD_RATES = [921_600, 57_600] as const;

/** Returns at once, and keeps finding the board until it is closed. Only bad options throw: all else is a status. */
export function openFirmataBoard(options: FirmataOptions): FirmataBoard {
  return openWithDriver(options, loadSerialDriver);
}

export function openWithDriver(options: FirmataOptions, loadDriver: () => Promise<Driver>): FirmataBoard {
  const { path, wiring } = parseOptions(options);
  const health = createGauge(statuses.looking(path));
  const switches = createChannel<SwitchChange>();
  const closer = new AbortController();
  const { signal } = closer;
  const report: Search['report'] = (status) => {
    if (!signal.aborted) health.send(status);
  };
  let frame: Frame = [];
  let connection: Connection | undefined;
  let closing: Promise<void> | undefined;

  async function serve([driver, rig]: [Driver, Rig]): Promise<void> {
    const search: Search = {
      driver,
      path,
      baudRates: wiring.baudRate ? [wiring.baudRate] : BAUD_RATES,
      report,
      signal,
    };
    let loss: Loss | undefined;
    for (let link; (link = await findBoard(search, loss));) {
      if (signal.aborted) return link.port.close();
      connection = startConnection(link, { rig, wiring, frame: () => frame, report, onSwitch: switches.send });
      loss = await connection.ended;
      connection = undefined;
      // A reset is over too soon to be worth a word.
      if (loss.cause === 'silent') report(statuses.wentSilent(loss.port.path));
      if (loss.cause === 'unplugged') report(statuses.unplugged(loss.port.path));
    }
  }

  async function close(): Promise<void> {
    frame = [];
    closer.abort();
    await connection?.close();
    await serving;
    // johnny-five's debounce timers can't be cancelled, only outlived.
    await sleep(2 * DEBOUNCE_MS);
  }

  const serving = Promise.all([loadDriver(), loadRig(wiring)]).then(serve, (error: unknown) =>
    report(statuses.cannotLoad(error)),
  );

  return {
    name: 'Serial board',
    health: { watch: health.watch },
    switches: { watch: switches.watch },
    lights: {
      show(next) {
        if (signal.aborted) return;
        // A copy, since it is encoded later and the caller may reuse its array.
        frame = [...next];
        connection?.redraw();
      },
    },
    buzzer: {
      play(tones) {
        if (!signal.aborted) connection?.play(tones);
      },
    },
    close: () => (closing ??= close()),
  };
}

function parseOptions({ path, ...rest }: FirmataOptions): { path: string; wiring: Wiring } {
  if (typeof path !== 'string' || path.trim() === '') {
    throw new TypeError('The serial board needs a path: a port such as /dev/ttyUSB0, or "auto".');
  }
  const { data: wiring, error } = firmataWiring.safeParse(rest);
  if (wiring) return { path, wiring };
  const faults = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
  throw new TypeError(`The serial board's options are wrong. ${faults.join(' ')}`);
}
