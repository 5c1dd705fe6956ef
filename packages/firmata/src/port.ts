import { createChannel, type Stop } from '@tablelit/runtime';
import type { Driver } from './binding.ts';
import { createParser, type Message } from './protocol.ts';

export type PortEvent = Message | { readonly type: 'closed' };
type EventOf<Type> = Extract<PortEvent, { type: Type }>;

/** A serial port that speaks in messages. Nothing here rejects: any failure closes the port. */
export interface Port {
  readonly path: string;
  baudRate(): number;
  isOpen(): boolean;
  watch(listener: (event: PortEvent) => void): Stop;
  /** The next event of a type, or nothing once the time is up or the port has closed. */
  next<Type extends PortEvent['type']>(type: Type, ms: number): Promise<EventOf<Type> | undefined>;
  write(bytes: Buffer): Promise<void>;
  drain(): Promise<void>;
  /** Drops what is still unsent, and sets the speed. Unlike reopening, this resets no board. */
  restart(baudRate: number): Promise<void>;
  close(): Promise<void>;
}

const ignore = (): void => undefined;

export async function openPort(driver: Driver, path: string, baudRate: number): Promise<Port> {
  const raw = await driver.open({ path, baudRate });
  const events = createChannel<PortEvent>();
  let closing: Promise<void> | undefined;

  function close(): Promise<void> {
    if (closing) return closing;
    // The system would wait half a minute for unsent bytes that a hung board never takes.
    closing = raw
      .flush()
      .catch(ignore)
      .then(() => raw.close())
      .catch(ignore);
    events.send({ type: 'closed' });
    return closing;
  }

  async function read(): Promise<void> {
    const buffer = Buffer.alloc(1024);
    const parse = createParser(events.send);
    for (;;) {
      const result = await raw.read(buffer, 0, buffer.length).catch(close);
      if (!result || closing) return;
      parse(buffer.subarray(0, result.bytesRead));
    }
  }

  function next<Type extends PortEvent['type']>(type: Type, ms: number): Promise<EventOf<Type> | undefined> {
    if (closing) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(settle, ms);
      const stop = events.watch((event) => {
        if (event.type === type) settle(event as EventOf<Type>);
        else if (event.type === 'closed') settle();
      });
      function settle(event?: EventOf<Type>): void {
        clearTimeout(timer);
        stop();
        resolve(event);
      }
    });
  }

  const attempt = (action: () => Promise<void>) => closing ?? action().catch(close);

  void read();
  return {
    path,
    baudRate: () => baudRate,
    isOpen: () => !closing,
    watch: events.watch,
    next,
    write: (bytes) => attempt(() => raw.write(bytes)),
    drain: () => attempt(() => raw.drain()),
    async restart(rate) {
      await attempt(() => raw.flush());
      if (rate !== baudRate) await attempt(() => raw.update({ baudRate: rate }));
      baudRate = rate;
    },
    close,
  };
}
