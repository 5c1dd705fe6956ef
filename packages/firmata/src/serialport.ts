/** A board on one of this computer's serial ports, through serialport's binding, whose faults are worked around here. */
import { createRequire } from 'node:module';
import { openWithDriver, type FirmataBoard, type FirmataOptions } from './board.ts';
import { BRIDGE_VENDORS, ESPRESSIF, type Driver, type ListedPort } from './driver.ts';

/** Returns at once, and keeps finding the board until it is closed. Only bad options throw: all else is a status. */
export function openFirmataBoard(options: FirmataOptions): FirmataBoard {
  return openWithDriver(options, loadSerialDriver);
}

/** serialport is optional and native, so this may reject in any way. */
export function loadSerialDriver(): Promise<Driver> {
  return new Promise((resolve) => {
    // serialport's index would also load a dozen parsers, and a stream that queues writes while a port is closed.
    const binding = createRequire(import.meta.url)(findBinding()) as { autoDetect(): Driver };
    reusePollers();
    resolve(driverFor(process.platform, binding.autoDetect()));
  });
}

function findBinding(): string {
  const serialport = createRequire(import.meta.url).resolve('serialport');
  return createRequire(serialport).resolve('@serialport/bindings-cpp');
}

/** Linux and macOS raise both DTR and RTS on opening, which suits every board. */
export function driverFor(platform: string, binding: Driver): Driver {
  return platform === 'win32' ? withRestingLines(binding) : binding;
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
    return createRequire(findBinding())('./poller.js') as PollerModule;
  } catch {
    return undefined;
  }
}
