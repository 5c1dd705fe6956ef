/** Opens devices, ours and anyone's alike, and attaches each to its game. From then on, its station guards it. */
import type { PairedPin } from '@tablelit/ble';
import { fieldsOf } from '@tablelit/controls';
import type { Device } from '@tablelit/devices';
import type { Host } from '@tablelit/host';
import type { GameDevice } from '@tablelit/protocol';
import { Problem, reasonOf } from '@tablelit/runtime';

/** With the beacons that it brings with it. */
type OpenedDevice = GameDevice & { readonly pins?: readonly PairedPin[] | undefined };

export interface DeviceSource {
  /** The file or the flag that it came from. */
  readonly name: string;
  /** It gives a device or a list of them, at once or as a promise. */
  readonly open: () => unknown;
}

type Printer = Pick<Console, 'log' | 'error'>;

const OPENING_MS = 10_000;

/** The methods of each part that a device may have. */
const PARTS: Readonly<Record<Exclude<keyof Device, 'name'>, readonly string[]>> = {
  lights: ['show'],
  switches: ['watch'],
  buzzer: ['play'],
  beacons: ['watch'],
  dice: ['expect', 'watch'],
  simulator: ['play'],
  health: ['watch'],
};

/** Returns at once, since a device may take long to open. The function that it returns closes them all. */
export function attachDevices(
  host: Pick<Host, 'stations' | 'attach'>,
  sources: readonly DeviceSource[],
  print: Printer,
  patienceMs: number = OPENING_MS,
): () => Promise<unknown> {
  const closers: (() => Promise<void>)[] = [];
  const printed = new Set<Device['health']>();

  async function close(device: GameDevice | undefined, source: string): Promise<void> {
    try {
      await device?.close?.();
    } catch (error) {
      print.error(`The device of ${source} failed to close (${reasonOf(error)}).`);
    }
  }

  function attach(device: OpenedDevice, source: string): void {
    // Even a device that is refused may hold a port.
    closers.push(() => close(device, source));
    const fault = deviceFault(device, [...host.stations.keys()]);
    if (fault) throw new Error(fault);
    const { name, game, health, pins } = device;
    const station = host.stations.get(game);
    if (Array.isArray(pins)) station?.send({ type: 'usePins', pins }, 'host');
    // The station reports a fault, but cannot know where the device came from.
    let hasFailed = false;
    station?.watchHardware((statuses) => {
      if (hasFailed) return;
      hasFailed = statuses.some((status) => status.name === name && status.key === 'station.device-failed');
      if (hasFailed) print.error(`${name} is the device of ${source}. Only its first fault is printed.`);
    });
    // One camera may serve several games.
    host.attach(printed.has(health) ? device : withPrintedHealth(device, print));
    printed.add(health);
  }

  async function start({ name, open }: DeviceSource): Promise<void> {
    const slow = `${name} has not opened its device after ${patienceMs / 1000} s. It is attached if it ever does.`;
    const timer = setTimeout(() => print.error(slow), patienceMs).unref();
    try {
      const devices = [await open()].flat();
      for (const device of devices.length > 0 ? devices : [undefined]) attach(device as OpenedDevice, name);
    } catch (error) {
      const message = `The device of ${name} is not attached. ${reasonOf(error)}`;
      print.error(error instanceof Problem ? error.message : message);
    } finally {
      clearTimeout(timer);
    }
  }

  for (const source of sources) void start(source);
  return () => Promise.all(closers.map((closer) => closer()));
}

function deviceFault(given: unknown, games: readonly string[]): string | undefined {
  const device = fieldsOf(given);
  if (typeof device.name !== 'string' || typeof device.game !== 'string')
    return 'Its function must return an object with a "name" and a "game".';
  if (!games.includes(device.game))
    return `It is for "${device.game}", and the games with controls are: ${games.join(', ')}.`;
  for (const [part, methods] of Object.entries(PARTS)) {
    const missing = methods.find((method) => typeof fieldsOf(device[part])[method] !== 'function');
    if (device[part] !== undefined && missing) return `Its "${part}.${missing}" must be a function.`;
  }
  return undefined;
}

/** Prints each change of state, and of what is wrong. A device that is well may count things in its message. */
function withPrintedHealth(device: GameDevice, print: Printer): GameDevice {
  const { name, game, lights, switches, buzzer, beacons, dice, simulator, health } = device;
  let wasReady = false;
  const printing: Device['health'] = health && {
    watch: (listener) =>
      health.watch((status) => {
        const { state, message } = fieldsOf(status);
        if (!wasReady || state !== 'ready') print.log(message);
        wasReady = state === 'ready';
        listener(status);
      }),
  };
  return { name, game, lights, switches, buzzer, beacons, dice, simulator, health: printing };
}
