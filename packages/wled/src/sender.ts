/** Reads a WLED controller's address, and keeps a UDP socket connected to it. */
import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { shortReason, waiting, type DeviceStatus } from '@tablelit/devices';
import { z } from 'zod';
import { DDP_PORT } from './ddp.ts';

export interface WledAddress {
  readonly host: string;
  readonly port: number;
}

export const ADDRESS_FORM =
  'Give the name or IPv4 address alone, like wled.local or 192.168.1.50, with no "http://". ' +
  'A port from 1 to 65535 may follow a colon.';

/** Reads `HOST[:PORT]`. Undefined if it is no such thing. */
export function parseWledAddress(text: string): WledAddress | undefined {
  const [, host = '', digits = DDP_PORT] = /^([^:]{1,253})(?::(\d{1,5}))?$/.exec(text.trim().toLowerCase()) ?? [];
  const port = Number(digits);
  // The system would read a mistyped 192.168.150 as some other address.
  const shape = /^[\d.]+$/.test(host) ? z.ipv4() : z.hostname();
  return shape.safeParse(host).success && port >= 1 && port <= 65_535 ? { host, port } : undefined;
}

export function formatAddress({ host, port }: WledAddress): string {
  return port === DDP_PORT ? host : `${host}:${port}`;
}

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
    if (error instanceof Error) listener.fault(cannotSend(formatAddress(address), error));
  }

  /** A new socket each time, since a connected one keeps this computer's address, which may have changed too. */
  async function renew(): Promise<void> {
    // A .local name often misses a look-up, and its last address is then still the best guess.
    ip = (await lookup(address.host, { family: 4 }).catch(() => undefined))?.address ?? ip;
    if (ip === undefined) {
      listener.fault(waiting('wled.unknown-name', { host: address.host }));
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

function cannotSend(address: string, error: NodeJS.ErrnoException): DeviceStatus {
  if (error.code === 'ECONNREFUSED') return waiting('wled.refused', { address, port: DDP_PORT });
  return waiting('wled.unreachable', { address, reason: error.code ?? shortReason(error) });
}
