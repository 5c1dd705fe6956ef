import type { Driver } from './binding.ts';
import { reusePollers } from './pollers.ts';
import { BOARD_VENDORS } from './vendors.ts';
import { withRestingLines } from './windows-lines.ts';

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
