/** The Ludo board through Web Serial. It runs in the worker, whose timers keep their pace while the tab is hidden. */
import type { Phrase, Values } from '@tablelit/core';
import { named, waiting, type DeviceStatus } from '@tablelit/devices';
import { openWithDriver, type FirmataBoard } from '@tablelit/firmata/board';
import type { Driver, RawPort } from '@tablelit/firmata/driver';

/** A browser does not tell a port's name. */
const PORT = named('serial.usb-port');
/** Our firmware's. Web Serial changes speed only by opening the port again, which resets a board. */
const BAUD_RATE = 921_600;

const BROWSER_STATUSES: Readonly<Record<string, DeviceStatus>> = {
  'serial.no-port': waiting('serial.no-port.browser'),
  'serial.cannot-open': waiting('serial.cannot-open.browser'),
};

const nothing = () => Promise.resolve();

function adapt(port: SerialPort): RawPort {
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let unread: Uint8Array = new Uint8Array();

  async function receive(): Promise<Uint8Array> {
    reader ??= port.readable?.getReader();
    if (!reader) throw new Error('The port is gone.');
    // Noise on the line ends one stream, and the port then has another.
    const result = await reader.read().catch(() => reader?.releaseLock());
    if (result?.done) throw new Error('The port is closed.');
    if (!result) reader = undefined;
    return result?.value ?? receive();
  }

  return {
    async read(buffer, offset, length) {
      if (unread.length === 0) unread = await receive();
      const bytes = unread.subarray(0, length);
      buffer.set(bytes, offset);
      unread = unread.subarray(length);
      return { bytesRead: bytes.length };
    },
    write: async (bytes) => writer?.write(bytes),
    ...{ drain: nothing, flush: nothing, update: nothing, set: nothing },
    async close() {
      await Promise.allSettled([reader?.cancel(), writer?.abort()]);
      reader?.releaseLock();
      writer?.releaseLock();
      await port.close();
    },
  };
}

const driver: Driver = {
  list: () => Promise.resolve([]),
  async open({ baudRate }) {
    const [port] = await navigator.serial.getPorts();
    if (!port) throw new Error('No such device');
    await port.open({ baudRate });
    return adapt(port);
  },
};

/** The board takes the port's name as a string, which a page could not translate. A status's sentences may be nested. */
function withPortKey<Said extends Partial<Phrase>>(said: Said): Said {
  if (!said.values) return said;
  const values = Object.entries(said.values).map(([slot, value]): [string, Values[string]] => {
    if (value === PORT.name) return [slot, PORT.label];
    return [slot, typeof value === 'object' && 'key' in value ? withPortKey(value) : value];
  });
  return { ...said, values: Object.fromEntries(values) };
}

export function openSerialBoard(): FirmataBoard {
  const board = openWithDriver({ path: PORT.name, baudRate: BAUD_RATE }, () => Promise.resolve(driver));
  return {
    ...board,
    health: {
      watch: (listener) =>
        board.health.watch((status) => listener(BROWSER_STATUSES[status.key ?? ''] ?? withPortKey(status))),
    },
  };
}
