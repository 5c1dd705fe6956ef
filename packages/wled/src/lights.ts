import {
  createLevels,
  DEFAULT_LEVELS,
  ready,
  waiting,
  type Device,
  type DeviceStatus,
  type Frame,
  type Health,
  type Lights,
} from '@tablelit/devices';
import { createGauge } from '@tablelit/runtime';
import { encodeDdp } from './ddp.ts';
import { formatAddress, openSender, type WledAddress } from './sender.ts';

export interface WledOptions {
  readonly address: WledAddress;
  readonly leds: number;
  readonly gamma?: number;
}

export interface Wled extends Device {
  readonly lights: Lights;
  readonly health: Health;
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
  let timer: NodeJS.Timeout | undefined;
  let closing: Promise<void> | undefined;

  const sender = openSender(address, {
    open: sendSoon,
    fault(status) {
      faultAt = performance.now();
      if (!closing) health.send(status);
    },
  });

  function sendSoon(): void {
    clearTimeout(timer);
    if (!closing) timer = setTimeout(send, Math.max(0, sentAt + GAP_MS - performance.now()));
  }

  function send(): void {
    if (!sender.isOpen()) return;
    sentAt = performance.now();
    timer = setTimeout(send, REPEAT_MS);
    void sender.send(packets);
    if (sentAt - faultAt > QUIET_MS) health.send(sending);
  }

  async function close(): Promise<void> {
    clearTimeout(timer);
    await sender.send(encode([]));
    sender.close();
  }

  return {
    name: `WLED at ${where}`,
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
