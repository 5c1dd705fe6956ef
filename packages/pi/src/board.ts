import type { Device, DeviceStatus, Health, Lights, SwitchChange, Switches } from '@tablelit/devices';
import { createChannel, createGauge } from '@tablelit/runtime';
import { atExit } from './exit.ts';
import { faultsOf } from './faults.ts';
import { piHardware, switchesOf, type PiHardware, type PiHardwareInput } from './hardware.ts';
import { openChain } from './lights/chain.ts';
import * as statuses from './statuses.ts';
import { startScanning } from './switches/thread.ts';

export interface PiBoard extends Device {
  readonly lights: Lights;
  readonly switches: Switches;
  readonly health: Health;
  /** Turns the lights off, and releases the pins. */
  close(): Promise<void>;
}

/** Returns at once. Only a wrong description throws: all else is a status. */
export function openPiBoard(input: PiHardwareInput): PiBoard {
  const hardware = parseHardware(input);
  const switches = createChannel<SwitchChange>();
  const hasSwitches = switchesOf(hardware).length > 0;
  // The switches come first, and then each strip.
  const parts = [hasSwitches ? statuses.STARTING : undefined, ...hardware.strips.map(() => statuses.STARTING)];
  const overall = () => statuses.combine(parts.filter((part) => part !== undefined));
  const health = createGauge(overall());
  let closing: Promise<void> | undefined;

  function report(part: number, status: DeviceStatus): void {
    parts[part] = status;
    if (!closing) health.send(overall());
  }

  const scanning = hasSwitches ? startScanning(hardware, switches.send, (status) => report(0, status)) : undefined;
  const chain = openChain(hardware, (strip, status) => report(1 + strip, status));
  const forgetExit = atExit(() => {
    chain.closeNow();
    scanning?.closeNow();
  });

  return {
    name: 'Raspberry Pi',
    health: { watch: health.watch },
    switches: { watch: switches.watch },
    lights: { show: chain.show },
    close: () => (closing ??= Promise.all([chain.close(), scanning?.close()]).then(forgetExit)),
  };
}

function parseHardware(input: PiHardwareInput): PiHardware {
  const { data, error } = piHardware.safeParse(input);
  const faults = data ? faultsOf(data) : error.issues;
  if (data && faults.length === 0) return data;
  const lines = faults.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new TypeError(`The Pi's hardware is described wrongly. ${lines.join(' ')}`);
}
