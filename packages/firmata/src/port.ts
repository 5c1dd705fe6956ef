/** Opens a serial port, and asks whether a Firmata board is on it. */
import { createChannel, type Stop } from '@tablelit/runtime';
import type { Driver } from './driver.ts';
import { ASK_CAPABILITIES, ASK_FIRMWARE, createParser, type Message, type PinModes, type Version } from './protocol.ts';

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
  write(bytes: Uint8Array): Promise<void>;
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
    write: (bytes) => attempt(() => raw.write(Buffer.from(bytes))),
    drain: () => attempt(() => raw.drain()),
    async restart(rate) {
      await attempt(() => raw.flush());
      if (rate !== baudRate) await attempt(() => raw.update({ baudRate: rate }));
      baudRate = rate;
    },
    close,
  };
}

/** A board that has answered, and what it said of itself. */
export interface FoundBoard {
  readonly port: Port;
  readonly firmware: string;
  readonly version: Version;
  readonly pins: readonly PinModes[];
}

const FIRMWARE_MS = 400;
const CAPABILITIES_MS = 1500;

/**
 * Asks at each speed in turn until a board answers or the port closes. The port stays open
 * throughout, because an Arduino resets on each opening and then needs seconds to boot.
 */
export async function handshake(port: Port, baudRates: readonly number[]): Promise<FoundBoard | undefined> {
  // A board that has only reset is still at the speed that it had.
  for (let turn = baudRates.indexOf(port.baudRate()); port.isOpen(); turn++) {
    await port.restart(baudRates[turn % baudRates.length] ?? port.baudRate());
    const [firmware] = await Promise.all([port.next('firmware', FIRMWARE_MS), port.write(ASK_FIRMWARE)]);
    if (!firmware) continue;
    // Replies keep their order, so any name that comes after this one's answer announces a reset.
    const [capabilities] = await Promise.all([
      port.next('capabilities', CAPABILITIES_MS),
      port.write(ASK_CAPABILITIES),
    ]);
    if (capabilities) return { port, firmware: firmware.name, version: firmware.version, pins: capabilities.pins };
  }
  return undefined;
}
