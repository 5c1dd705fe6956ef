/**
 * On Windows, serialport opens a port with DTR on and RTS off. An ESP dev board's auto-reset circuit takes that for a
 * held Boot button, so after any reset the board waits in its bootloader. With the two lines alike, the circuit rests.
 */
import type { Driver, ListedPort } from './binding.ts';
import { BRIDGE_VENDORS, ESPRESSIF } from './vendors.ts';

const USB_SERIAL_JTAG = '1001';

export function withRestingLines(binding: Driver): Driver {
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
