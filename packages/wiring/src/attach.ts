/** Opens devices, ours and anyone's alike, and attaches each to its game. A faulty one harms nothing else. */
import type { PairedPin } from '@tablelit/ble';
import { fieldsOf } from '@tablelit/controls';
import type { Device } from '@tablelit/devices';
import { LOAD_MS } from '@tablelit/files';
import type { Host } from '@tablelit/host';
import type { GameDevice } from '@tablelit/protocol';
import { Problem, reasonOf } from '@tablelit/runtime';

/** With the beacons that it brings with it. */
export type OpenedDevice = GameDevice & { readonly pins?: readonly PairedPin[] | undefined };

export interface DeviceSource {
  /** The file or the flag that it came from. */
  readonly name: string;
  /** It gives a device or a list of them, at once or as a promise. */
  open(): unknown;
}

export interface Printer {
  log(line: string): void;
  error(line: string): void;
}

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

type Method = (...values: unknown[]) => unknown;

/** Returns at once, since a device may take long to open. The function that it returns closes them all. */
export function attachDevices(
  host: Pick<Host, 'stations' | 'attach'>,
  sources: readonly DeviceSource[],
  print: Printer,
  patienceMs: number = LOAD_MS,
): () => Promise<unknown> {
  const closers: Method[] = [];
  const failed = new Set<DeviceSource>();
  const watched = new Set<Device['health']>();

  function attach(given: unknown, onFault: (error: unknown) => void): void {
    const { close } = fieldsOf(given);
    // Even a device that is refused may hold a port.
    if (typeof close === 'function')
      closers.push(() =>
        Promise.resolve()
          .then((close as Method).bind(given))
          .catch(onFault),
      );
    const fault = deviceFault(given, [...host.stations.keys()]);
    if (fault) throw new Error(fault);
    const { game, health, pins } = given as OpenedDevice;
    const device = guardDevice(given as OpenedDevice, onFault);
    // One camera may serve several games.
    if (!watched.has(health)) printHealth(device, print);
    watched.add(health);
    if (Array.isArray(pins)) host.stations.get(game)?.send({ type: 'usePins', pins }, 'host');
    host.attach(device);
  }

  async function start(source: DeviceSource): Promise<void> {
    const { name } = source;
    const slow = `${name} has not opened its device after ${patienceMs / 1000} s. It is attached if it ever does.`;
    const timer = setTimeout(() => print.error(slow), patienceMs).unref();
    // A fault in `show` would otherwise be printed for every frame.
    const onFault = (error: unknown) => {
      if (!failed.has(source))
        print.error(`The device of ${name} failed (${reasonOf(error)}). Only its first fault is printed.`);
      failed.add(source);
    };
    try {
      const devices = [await source.open()].flat();
      for (const device of devices.length > 0 ? devices : [undefined]) attach(device, onFault);
    } catch (error) {
      print.error(
        error instanceof Problem ? error.message : `The device of ${name} is not attached. ${reasonOf(error)}`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  for (const source of sources) void start(source);
  return () => Promise.all(closers.map((close) => close()));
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

/** Nothing is thrown from the device into its station, nor from a listener back into the device's timers. */
function guardDevice(device: GameDevice, onFault: (error: unknown) => void): GameDevice {
  const guardAny = (value: unknown) => (typeof value === 'function' ? guard(value as Method) : value);
  function guard(method: Method): Method {
    return (...values) => {
      try {
        const result = method(...values.map(guardAny));
        if (result instanceof Promise) result.catch(onFault);
        if (typeof result === 'function') return guard(result as Method);
      } catch (error) {
        onFault(error);
      }
      // A caller of `watch` expects a function that stops it.
      return () => undefined;
    };
  }
  const parts = Object.entries(PARTS).flatMap(([name, methods]) => {
    const part = fieldsOf(device)[name] as Record<string, Method> | undefined;
    if (!part) return [];
    return [[name, Object.fromEntries(methods.map((key) => [key, guard((part[key] as Method).bind(part))]))] as const];
  });
  return { name: device.name, game: device.game, ...Object.fromEntries(parts) };
}

/** Prints each change of state, and of what is wrong. A device that is well may count things in its message. */
function printHealth({ health }: Device, print: Printer): void {
  let wasReady = false;
  health?.watch(({ state, message }) => {
    if (!wasReady || state !== 'ready') print.log(message);
    wasReady = state === 'ready';
  });
}
