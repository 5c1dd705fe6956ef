import { concatBytes } from '@noble/hashes/utils.js';
import type { Port } from './port.ts';
import { ASK_VERSION } from './protocol.ts';

export interface Writer {
  /** Says that there may be something to send. */
  wake(): void;
  /** Sends a batch that ends with a version request. */
  ping(): void;
  /** Sends a batch, and resolves once the board has acted on it or has had its chance. */
  flush(): Promise<void>;
  stop(): void;
}

const BITS_A_BYTE = 10;
const ANSWER_MS = 250;
/** Going ahead while an answer is only late would damage the next frame, so a turn is waited for longer. */
const TURN_MS = 1000;
/** What 216 LEDs take. It is the least that an AVR gets, even if an old answer is taken for its own. */
const SHOW_MS = 8;
/** No AVR runs this fast, and boards that do go on listening while they show. */
const FAST_BAUD = 921_600;

/**
 * The only thing that writes to a connected board. It has no queue: it asks `compose` for a batch
 * only once the wire is free, so a frame that was overtaken in the meantime is never even encoded.
 */
export function createWriter(port: Port, compose: () => Uint8Array): Writer {
  // An AVR is deaf for the milliseconds that it shows, but its UART keeps one byte. A version
  // request straight after the show is therefore answered just when it can listen again.
  const takesTurns = port.baudRate() < FAST_BAUD;
  let running: Promise<void> | undefined;
  let answer: Promise<unknown> | undefined;
  let mustAsk = false;
  let isStopped = false;
  let freeAt = 0;

  async function send(batch: Uint8Array, asks: boolean): Promise<void> {
    const bytes = asks ? concatBytes(batch, ASK_VERSION) : batch;
    const wireMs = (1000 * BITS_A_BYTE * bytes.length) / port.baudRate();
    freeAt = Math.max(freeAt, performance.now()) + wireMs + (takesTurns ? SHOW_MS : 0);
    if (asks) answer = port.next('version', wireMs + (takesTurns ? TURN_MS : ANSWER_MS));
    await port.write(bytes);
    await port.drain();
    // drain() returns early on a pty and on many USB bridges, so the baud rate sets the pace too.
    const leftMs = Math.floor(freeAt - performance.now());
    if (leftMs > 0) await port.next('closed', leftMs);
    if (takesTurns) await answer;
  }

  async function run(): Promise<void> {
    while (!isStopped) {
      const batch = compose();
      if (batch.length === 0 && !mustAsk) break;
      const asks = mustAsk || takesTurns;
      mustAsk = false;
      await send(batch, asks);
    }
    running = undefined;
  }

  function wake(): void {
    // Starting a microtask later lets a frame and its beep share a batch.
    running ??= Promise.resolve().then(run);
  }

  function ping(): void {
    mustAsk = true;
    wake();
  }

  return {
    wake,
    ping,
    async flush() {
      // The answer to an earlier request must not be taken for this one's.
      await answer;
      ping();
      await running;
      await answer;
    },
    stop: () => void (isStopped = true),
  };
}
