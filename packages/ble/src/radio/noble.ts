/** All that reaches into noble's internals. They are those of the version that package.json pins. */
import type { EventEmitter } from 'node:events';
import type { AdapterState, Noble, Peripheral, WithBindingsOptions } from '@stoprocent/noble';
import { firstMeasurement, inspectAdvertisement, outcomeOf, type Outcome } from '../advertisement.ts';
import { parseMac } from '../bytes.ts';
import { decodeManufacturerData, decodeServiceData } from '../frames.ts';

interface SerialDevice extends EventEmitter {
  readonly opening: boolean;
  close(done: () => void): void;
}

interface Socket extends EventEmitter {
  readonly _serialDevice?: SerialDevice | null;
  _handleReconnection?: () => void;
  // Only the kernel's socket has these three.
  bindRaw: (...args: unknown[]) => void;
  bindControl(): void;
  setFilter(filter: Buffer): void;
}

/** The layer that talks to a controller. macOS, Windows and D-Bus have none. */
export interface Hci extends EventEmitter {
  readonly _socket: Socket;
  readonly _isStarted: boolean;
  init(): void;
  isUserChannel(): boolean;
  setSocketFilter(): void;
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
export async function loadNoble({ port, adapter }: Choice): Promise<() => Noble> {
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

/** A reset drops every connection, and noble's event masks leave out events that the kernel waits for. */
const TAKING_OVER = ['reset', 'setEventMask', 'setLeEventMask', 'writeLeHostSupported'];

/** noble adopts any connection that it sees being made, talks on it, and hangs it up when it stops. */
const ADOPTING = ['processLeConnComplete', 'processLeEnhancedConnComplete'];

const PACKET = { command: 0x01, event: 0x04 } as const;
const EVENT = { commandComplete: 0x0e, leMeta: 0x3e } as const;

/**
 * Before `hci` starts, makes noble share Linux's own adapter, which the kernel may be using for a mouse or a speaker.
 * BlueZ's D-Bus discovery is no alternative: the kernel runs it with the duplicate filter on, for 10 seconds at a time.
 */
function shareAdapter(hci: Hci): void {
  for (const method of [...TAKING_OVER, ...ADOPTING]) Reflect.set(hci, method, () => undefined);
  const socket = hci._socket;
  hci.setSocketFilter = () => socket.setFilter(scanFilter());
  const bindRaw = socket.bindRaw.bind(socket);
  socket.bindRaw = (...args) => {
    bindRaw(...args);
    try {
      // In raw mode, the native driver takes the attribute channel of each new connection away from BlueZ.
      socket.bindControl();
    } catch {
      // The kernel refuses a second bind and keeps the first, but the driver has left raw mode by then.
    }
  };
}

/** The kernel's `hci_ufilter`. noble's own would also copy us every key press and all of a speaker's sound. */
function scanFilter(): Buffer {
  const filter = Buffer.alloc(14);
  filter.writeUInt32LE((1 << PACKET.command) | (1 << PACKET.event), 0);
  filter.writeBigUInt64LE((1n << BigInt(EVENT.commandComplete)) | (1n << BigInt(EVENT.leMeta)), 4);
  return filter;
}

/** It hears each advertisement once, as it was sent, and nothing is kept about the sender. */
type Listener = (outcome: Outcome) => void;

/**
 * Takes the controller's reports in place of noble's discovery, which mutes a tag after its scan response,
 * merges its frames so that old axes come again, and remembers every address for ever.
 */
export function hearReports(hci: Hci, listener: Listener): void {
  const hear = (address: string, data: Buffer, rssi: number) =>
    listener(outcomeOf(inspectAdvertisement(data), { mac: parseMac(address), rssi }));
  hci
    .removeAllListeners('leAdvertisingReport')
    .removeAllListeners('leExtendedAdvertisingReport')
    .on('leAdvertisingReport', (_status, _type, address: string, _addressType, data: Buffer, rssi: number) =>
      hear(address, data, rssi),
    )
    .on(
      'leExtendedAdvertisingReport',
      (_status, _type, address: string, _addressType, _power, rssi: number, data: Buffer) => hear(address, data, rssi),
    );
}

/** Where the system gives no reports. Frames are used up as they are read, so that none can come a second time. */
export function hearDiscoveries(noble: Noble, listener: Listener): void {
  noble.on('discover', ({ id, address, advertisement, rssi }: Peripheral) => {
    const { serviceData = [], manufacturerData } = advertisement as Partial<typeof advertisement>;
    const fields = serviceData.map(({ uuid, data }) => decodeServiceData(Number(`0x${uuid}`), data));
    // On macOS and Windows, an advertisement without this field has an empty one.
    if (manufacturerData?.length) fields.push(decodeManufacturerData(manufacturerData));
    Object.assign(advertisement, { serviceData: [], manufacturerData: undefined });
    internalsOf(noble)._cleanupPeriperals(id);
    listener(outcomeOf(firstMeasurement(fields), { mac: parseMac(address), rssi }));
  });
}
