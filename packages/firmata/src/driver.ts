/** Loads serialport's binding, works around its faults, and picks out the ports that may have a board. */
import { createRequire } from 'node:module';

/** What we use of an open port. */
interface RawPort {
  read(buffer: Buffer, offset: number, length: number): Promise<{ bytesRead: number }>;
  write(bytes: Buffer): Promise<void>;
  drain(): Promise<void>;
  flush(): Promise<void>;
  update(options: { baudRate: number }): Promise<void>;
  set(lines: { dtr: boolean; rts: boolean }): Promise<void>;
  close(): Promise<void>;
}

interface ListedPort {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
}

export interface Driver {
  list(): Promise<readonly ListedPort[]>;
  /** On Windows, `hupcl` says whether DTR is on. */
  open(options: { path: string; baudRate: number; hupcl?: boolean }): Promise<RawPort>;
}

/** USB vendor ids are in lower case. */
const ESPRESSIF = '303a';

/** Makers of chips that only turn USB into a serial line. */
const BRIDGE_VENDORS: readonly string[] = [
  '0403', // FTDI
  '067b', // Prolific
  '10c4', // Silicon Labs CP210x
  '1a86', // WCH CH340
];

const BOARD_VENDORS: readonly string[] = [
  ...BRIDGE_VENDORS,
  ESPRESSIF,
  '16c0', // Teensy
  '1b4f', // SparkFun
  '2341', // Arduino
  '239a', // Adafruit
  '2a03', // Arduino
  '2e8a', // Raspberry Pi
];

/** serialport is optional and native, so this may reject in any way. */
export async function loadSerialDriver(): Promise<Driver> {
  const { SerialPort } = await import('serialport');
  reusePollers();
  // The binding's promises are simpler than the stream above it, which queues writes while a port is closed.
  return driverFor(process.platform, SerialPort.binding as Driver);
}

/** Linux and macOS raise both DTR and RTS on opening, which suits every board. */
export function driverFor(platform: string, binding: Driver): Driver {
  return platform === 'win32' ? withRestingLines(binding) : binding;
}

/** Ports on the USB chips that boards use. A probe writes to a port, so modems and consoles are left alone. */
export async function listLikelyPorts(driver: Driver): Promise<string[]> {
  const ports = await driver.list();
  return ports.filter(({ vendorId = '' }) => BOARD_VENDORS.includes(vendorId.toLowerCase())).map(({ path }) => path);
}

const USB_SERIAL_JTAG = '1001';

/**
 * On Windows, serialport opens a port with DTR on and RTS off. An ESP dev board's auto-reset circuit takes that for a
 * held Boot button, so after any reset the board waits in its bootloader. With the two lines alike, the circuit rests.
 */
function withRestingLines(binding: Driver): Driver {
  async function describe(path: string): Promise<ListedPort | undefined> {
    const ports = await binding.list().catch(() => []);
    return ports.find((port) => port.path.toUpperCase() === path.toUpperCase());
  }

  return {
    list: () => binding.list(),
    async open(options) {
      const { vendorId = '', productId } = (await describe(options.path)) ?? {};
      const vendor = vendorId.toLowerCase();
      // A bridge needs neither line, and only "both off" outlasts a change of speed, whose pulse could reset a board.
      if (BRIDGE_VENDORS.includes(vendor)) return binding.open({ ...options, hupcl: false });
      const port = await binding.open(options);
      // An ESP32's own USB has no such circuit. With RTS on, it would enter its bootloader as DTR drops on closing.
      if (vendor === ESPRESSIF && productId === USB_SERIAL_JTAG) return port;

      // Other boards with native USB stay silent without DTR. A port that has no lines to set works as it is.
      const raiseBoth = () => port.set({ dtr: true, rts: true }).catch(() => undefined);
      const update = port.update.bind(port);
      // A change of speed applies the port's first settings again, which drops RTS.
      port.update = (speed) => update(speed).then(raiseBoth);
      await raiseBoth();
      return port;
    },
  };
}

interface Poller {
  destroy(): void;
}
interface PollerModule {
  Poller: (new (fd: number) => Poller) & { isShared?: true };
}

/**
 * serialport 13 makes a native poll handle each time it opens a port and never frees it, so every
 * replug would leak one. A handle knows only its descriptor's number, and the system gives the same
 * few numbers out again, so this has serialport keep one handle for each.
 */
function reusePollers(): void {
  const module = findPollerModule();
  if (!module || module.Poller.isShared) return;
  const { Poller } = module;
  const pollers = new Map<number, Poller>();

  function SharedPoller(fd: number): Poller {
    // Closing a port stops its poller before it destroys it, and stopping is enough.
    const poller = pollers.get(fd) ?? Object.assign(new Poller(fd), { destroy: () => undefined });
    pollers.set(fd, poller);
    return poller;
  }
  Object.assign(module, { Poller: Object.assign(SharedPoller, { isShared: true }) });
}

/** The file is private to serialport. If it moves, a small leak is better than no board. */
function findPollerModule(): PollerModule | undefined {
  try {
    const serialport = createRequire(import.meta.url).resolve('serialport');
    const bindings = createRequire(serialport).resolve('@serialport/bindings-cpp');
    return createRequire(bindings)('./poller.js') as PollerModule;
  } catch {
    return undefined;
  }
}
