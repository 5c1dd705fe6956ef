/** Sends frames to a WLED controller, whose name may come and go, and whose address may change. */
import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { createLevels, DEFAULT_LEVELS, named, ready, shortReason, waiting } from '@tablelit/devices';
import type { DeviceStatus, DeviceWith, Frame } from '@tablelit/devices';
import { createGauge } from '@tablelit/runtime';
import { DDP_PORT, encodeDdp, formatAddress, type WledAddress } from './ddp.ts';

export interface WledOptions {
  readonly address: WledAddress;
  readonly leds: number;
  readonly gamma?: number;
}

export interface Wled extends DeviceWith<'lights' | 'health'> {
  /** Turns the LEDs off and stops sending, so that WLED takes them back after its timeout. */
  close(): Promise<void>;
}

export const MOST_WLED_LEDS = 2000;

/** WLED goes back to its own effect after 2.5 s of silence, so three lost repeats in a row do no harm. */
const REPEAT_MS = 500;
/** WLED shows at most one picture in 15 ms, and an ESP8266 has few buffers for those that wait. */
const GAP_MS = 16;
/** Silence is the only sign that a fault is over, and a host may send as few as one refusal a second. */
const QUIET_MS = 2000;
/** WLED comes at half brightness, and before version 16 that turns a level of 1 into 0. */
const DIMMEST = 2;
const RETRY_MS = 2000;
const RENEW_MS = 10_000;

/** Returns at once, and keeps sending until it is closed. Whatever goes wrong is a status. */
export function openWled({ address, leds, gamma = DEFAULT_LEVELS.gamma }: WledOptions): Wled {
  // WLED limits the current itself, but leaves gamma to the sender.
  const levelsOf = createLevels({ gamma, currentLimit: Infinity, dimmest: DIMMEST });
  const encode = (frame: Frame) => encodeDdp(levelsOf(Array.from({ length: leds }, (_, led) => frame[led] ?? 0)));
  const where = formatAddress(address);
  const sending = ready('wled.sending', { address: where, leds });
  const health = createGauge<DeviceStatus>(waiting('wled.looking', { address: where }));
  let packets = encode([]);
  let sentAt = -Infinity;
  let faultAt = -Infinity;
  let nextSend: NodeJS.Timeout | undefined;
  let nextRenewal: NodeJS.Timeout | undefined;
  let socket: Socket | undefined;
  let ip: string | undefined;
  let closing: Promise<void> | undefined;

  function reportFault(status: DeviceStatus): void {
    faultAt = performance.now();
    if (!closing) health.send(status);
  }

  function onError(error: unknown): void {
    if (error instanceof Error) reportFault(cannotSend(where, error));
  }

  /** A new socket each time, since a connected one keeps this computer's address, which may have changed too. */
  async function renew(): Promise<void> {
    // A .local name often misses a look-up, and its last address is then still the best guess.
    ip = (await lookup(address.host, { family: 4 }).catch(() => undefined))?.address ?? ip;
    if (ip === undefined) {
      reportFault(waiting('wled.unknown-name', { host: address.host }));
      return;
    }
    // Only a connected socket hears that its packets are refused.
    const fresh = createSocket('udp4').on('error', onError);
    fresh.connect(address.port, ip);
    const isConnected = await once(fresh, 'connect').then(Boolean, () => false);
    if (closing) return void fresh.close();
    socket?.close();
    socket = isConnected ? fresh : undefined;
    if (socket) sendSoon();
    else fresh.close();
  }

  async function keepRenewing(): Promise<void> {
    await renew();
    if (!closing) nextRenewal = setTimeout(() => void keepRenewing(), socket ? RENEW_MS : RETRY_MS);
  }

  function sendSoon(): void {
    clearTimeout(nextSend);
    if (!closing) nextSend = setTimeout(send, Math.max(0, sentAt + GAP_MS - performance.now()));
  }

  function send(): void {
    if (!socket) return;
    sentAt = performance.now();
    nextSend = setTimeout(send, REPEAT_MS);
    for (const packet of packets) socket.send(packet, onError);
    if (sentAt - faultAt > QUIET_MS) health.send(sending);
  }

  async function close(): Promise<void> {
    clearTimeout(nextSend);
    clearTimeout(nextRenewal);
    const last = socket;
    if (!last) return;
    await Promise.all(encode([]).map((packet) => new Promise((sent) => last.send(packet, sent))));
    last.close();
  }

  void keepRenewing();
  return {
    ...named('device.name.wled', { address: where }),
    health: { watch: health.watch },
    lights: {
      show(frame) {
        packets = encode(frame);
        sendSoon();
      },
    },
    close: () => (closing ??= close()),
  };
}

function cannotSend(address: string, error: NodeJS.ErrnoException): DeviceStatus {
  if (error.code === 'ECONNREFUSED') return waiting('wled.refused', { address, port: DDP_PORT });
  return waiting('wled.unreachable', { address, reason: error.code ?? shortReason(error) });
}
