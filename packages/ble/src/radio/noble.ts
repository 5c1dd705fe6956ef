/** With share.ts, all that reaches into noble's private parts. They are those of the version that package.json pins. */
import type { EventEmitter } from 'node:events';
import type { AdapterState, Noble, WithBindingsOptions } from '@stoprocent/noble';
import { shareAdapter, type Shareable } from './share.ts';

interface SerialDevice extends EventEmitter {
  readonly opening: boolean;
  close(done: () => void): void;
}

interface Socket extends EventEmitter {
  readonly _serialDevice?: SerialDevice | null;
  _handleReconnection?: () => void;
}

/** The layer that talks to a controller. macOS, Windows and D-Bus have none. */
export interface Hci extends EventEmitter, Shareable {
  readonly _socket: Socket & Shareable['_socket'];
  readonly _isStarted: boolean;
  init(): void;
  isUserChannel(): boolean;
}

interface Bindings extends EventEmitter {
  readonly _hci?: Hci | null;
  readonly _sigIntHandler?: () => void;
  onStateChange?: (state: AdapterState) => void;
}

interface Internals {
  readonly _bindings: Bindings;
  _initializeBindings(): void;
  _cleanupPeriperals(id: string): void;
}

export type MakeNoble = () => Noble;

/** With neither, it is the system's first adapter that is switched on. */
export interface Choice {
  /** The serial port of an adapter that is not the system's own. */
  readonly port?: string | undefined;
  /** One of Linux's adapters: 1 for hci1. */
  readonly adapter?: number | undefined;
}

const internalsOf = (noble: Noble) => noble as unknown as Internals;
const ignore = () => undefined;

/** The kernel driver closes its descriptor again when it is collected, and by then the number is someone else's. */
const stoppedSockets: Socket[] = [];

/** noble is optional and native, so this may reject in any way. */
export async function loadNoble({ port, adapter }: Choice): Promise<MakeNoble> {
  const { default: module } = await import('@stoprocent/noble');
  const { withBindings } = module as unknown as typeof import('@stoprocent/noble');
  const serial = { hciDriver: 'uart', bindParams: { uart: { port } } } as WithBindingsOptions;
  if (port !== undefined) return () => withBindings('hci', serial);
  // Naming the binding overrules NOBLE_BINDINGS, since the D-Bus one delivers BlueZ's cached frames as new ones.
  return () => (process.platform === 'linux' ? withBindings('hci', { deviceId: adapter }) : withBindings());
}

/** Starts noble as a library, which leaves the console, Ctrl-C and reconnecting to us. */
export function startNoble(noble: Noble, onError: (error: Error) => void): Hci | undefined {
  const bindings = internalsOf(noble)._bindings;
  // Its own handler prints advice of its own at each try.
  if (bindings.onStateChange) bindings.onStateChange = (state) => void bindings.emit('stateChange', state);
  let hci: Hci | undefined;
  // noble makes this layer and starts it in one call, so its assignment is the only moment in between.
  Object.defineProperty(bindings, '_hci', { get: () => hci, set: (made: Hci) => prepare((hci = made), onError) });
  // A first listener would start it a tick later, where a driver that throws would end the process.
  internalsOf(noble)._initializeBindings();
  // This would end the process on Ctrl-C before the table has closed.
  if (bindings._sigIntHandler) process.off('SIGINT', bindings._sigIntHandler);
  return hci;
}

function prepare(hci: Hci, onError: (error: Error) => void): void {
  // Its own retries outlive `stop`, and give up after ten seconds.
  hci._socket._handleReconnection = ignore;
  // It swallows these, so that a wrong port would only time out.
  hci._socket.on('error', onError);
  if (isKernelSocket(hci) && !hci.isUserChannel()) shareAdapter(hci);
}

/** Linux's own Bluetooth socket, as opposed to a driver for a serial or a USB port. */
export function isKernelSocket(hci: Hci): boolean {
  return 'cleanup' in hci._socket;
}

export function forgetPeripheral(noble: Noble, id: string): void {
  internalsOf(noble)._cleanupPeriperals(id);
}

export function stopNoble(noble: Noble): void {
  const hci = internalsOf(noble)._bindings._hci;
  if (hci?._isStarted && isKernelSocket(hci)) stoppedSockets.push(hci._socket);
  try {
    noble.stop();
  } catch {
    // It throws when it never got as far as starting, and then it holds nothing.
  }
  // `stop` leaves a port that is still opening to open, and the port's later errors to crash the process.
  const device = hci?._socket._serialDevice;
  device?.on('error', ignore);
  if (device?.opening) device.once('open', () => device.close(ignore));
}
