/**
 * Makes noble a guest on Linux's own adapter, which the kernel has set up and may be using for a mouse or a speaker.
 * BlueZ's D-Bus discovery is no alternative: the kernel runs it with the duplicate filter on, for 10 seconds at a time.
 */

/** What this file uses of noble's HCI layer. */
export interface Shareable {
  readonly _socket: {
    bindRaw: (...args: unknown[]) => void;
    bindControl(): void;
    setFilter(filter: Buffer): void;
  };
  setSocketFilter(): void;
}

/** A reset drops every connection, and noble's event masks leave out events that the kernel waits for. */
const TAKING_OVER = ['reset', 'setEventMask', 'setLeEventMask', 'writeLeHostSupported'];

/** noble adopts any connection that it sees being made, talks on it, and hangs it up when it stops. */
const ADOPTING = ['processLeConnComplete', 'processLeEnhancedConnComplete'];

const PACKET = { command: 0x01, event: 0x04 } as const;
const EVENT = { commandComplete: 0x0e, leMeta: 0x3e } as const;

/** Call it before `hci` starts. */
export function shareAdapter(hci: Shareable): void {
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
