import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import type { DeviceStatus } from '@tablelit/devices';
import type { WledAddress } from './address.ts';
import { cannotSend, unknownName } from './statuses.ts';

export interface SenderListener {
  /** Packets can be sent from now on, perhaps to a new address. */
  open(): void;
  fault(status: DeviceStatus): void;
}

/** Sends to a host whose name may come and go, and whose address may change. Nothing here throws. */
export interface Sender {
  /** Resolves once the system has the packets. While there is no address, they are dropped. */
  send(packets: readonly Uint8Array[]): Promise<void>;
  isOpen(): boolean;
  close(): void;
}

const RETRY_MS = 2000;
const RENEW_MS = 10_000;

export function openSender(address: WledAddress, listener: SenderListener): Sender {
  let isClosed = false;
  let timer: NodeJS.Timeout | undefined;
  let socket: Socket | undefined;
  let ip: string | undefined;

  function fail(error: unknown): void {
    if (error instanceof Error) listener.fault(cannotSend(address, error));
  }

  /** A new socket each time, since a connected one keeps this computer's address, which may have changed too. */
  async function renew(): Promise<void> {
    // A .local name often misses a look-up, and its last address is then still the best guess.
    ip = (await lookup(address.host, { family: 4 }).catch(() => undefined))?.address ?? ip;
    if (ip === undefined) {
      listener.fault(unknownName(address));
      return;
    }
    // Only a connected socket hears that its packets are refused.
    const fresh = createSocket('udp4').on('error', fail);
    fresh.connect(address.port, ip);
    const isConnected = await once(fresh, 'connect').then(Boolean, () => false);
    socket?.close();
    socket = isConnected && !isClosed ? fresh : undefined;
    if (socket) listener.open();
    else fresh.close();
  }

  async function keepRenewing(): Promise<void> {
    await renew();
    if (!isClosed) timer = setTimeout(() => void keepRenewing(), socket ? RENEW_MS : RETRY_MS);
  }

  void keepRenewing();
  return {
    async send(packets) {
      const open = socket;
      if (open) await Promise.all(packets.map((packet) => new Promise((sent) => open.send(packet, sent)).then(fail)));
    },
    isOpen: () => socket !== undefined,
    close() {
      isClosed = true;
      clearTimeout(timer);
      socket?.close();
      socket = undefined;
    },
  };
}
