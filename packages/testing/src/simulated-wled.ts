/** A WLED controller on loopback, with its settings as it comes. It is modelled on WLED's receiving source. */
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

export const WLED_VERSIONS = ['0.13', '0.14', '0.15', '16'] as const;

export interface WledSetup {
  readonly leds: number;
  readonly version?: (typeof WLED_VERSIONS)[number];
  /** WLED comes at 128. */
  readonly brightness?: number;
}

/** The controller apart from its network. Times are in ms. */
export interface WledModel {
  receive(packet: Uint8Array, now: number): void;
  /** Each LED's duty as 0xRRGGBB, or undefined while WLED plays its own effect. */
  leds(now: number): readonly number[] | undefined;
  /** How many pictures it has shown. */
  shows(): number;
}

const TIMEOUT_MS = 2500;
/** What UDP carries in one Ethernet frame. A small controller cannot be counted on to join fragments. */
const LARGEST_PACKET = 1472;
const [PUSH, QUERY_OR_REPLY, TIMECODE] = [0x01, 0x06, 0x10];
const JSON_DESTINATIONS = [246, 250, 251];

/** "Skip out-of-sequence packets" is on, as the harder case. */
export function modelWled({ leds, version = '16', brightness = 128 }: WledSetup): WledModel {
  const pixels = new Array<number>(leds).fill(0);
  let shown = [...pixels];
  let [liveUntil, shows, pushedSequence, hasSeenPush] = [-Infinity, 0, 0, false];

  function dim(level: number): number {
    const dimmed = (level * (brightness + 1)) >> 8;
    return version === '16' && level > 0 ? Math.max(1, dimmed) : dimmed;
  }

  function isLate(sequence: number): boolean {
    const behind = (pushedSequence - sequence + 15) % 15;
    return sequence !== 0 && pushedSequence !== 0 && behind >= 1 && behind <= 4;
  }

  return {
    receive(packet, now) {
      if (packet.length < 10 || packet.length > LARGEST_PACKET) return;
      const [flags = 0, number = 0, type = 0, destination = 0] = packet;
      const header = new DataView(packet.buffer, packet.byteOffset);
      const [offset, length, sequence] = [header.getUint32(4), header.getUint16(8), number & 15];
      const data = packet.subarray(flags & TIMECODE ? 14 : 10);
      const isRefused = JSON_DESTINATIONS.includes(destination) || flags & QUERY_OR_REPLY || data.length < length;
      if ((version === '16' && isRefused) || isLate(sequence)) return;

      if (now > liveUntil) {
        pixels.fill(0);
        hasSeenPush = false;
      }
      liveUntil = now + TIMEOUT_MS;
      const width = version !== '0.13' && ((type >> 3) & 7) === 3 ? 4 : 3;
      const first = Math.floor(offset / width);
      for (let led = 0; led < Math.floor(length / width) && first + led < leds; led++) {
        const [red = 0, green = 0, blue = 0] = data.subarray(led * width, led * width + 3);
        pixels[first + led] = (dim(red) << 16) | (dim(green) << 8) | dim(blue);
      }
      // Later versions show every packet of a sender that has not pushed yet.
      if (!(flags & PUSH) && (hasSeenPush || version === '0.13' || version === '0.14')) return;
      hasSeenPush ||= Boolean(flags & PUSH);
      [shown, shows, pushedSequence] = [[...pixels], shows + 1, sequence || pushedSequence];
    },
    leds: (now) => (now > liveUntil ? undefined : shown),
    shows: () => shows,
  };
}

export interface SimulatedWled {
  readonly port: number;
  /** As `--wled` takes it. */
  readonly address: string;
  readonly leds: () => readonly number[] | undefined;
  readonly shows: () => number;
  /** Frees the port, so that the system refuses what is sent to it. */
  readonly powerOff: () => void;
  /** Starts afresh on the same port. */
  readonly powerOn: () => Promise<void>;
}

export async function startSimulatedWled(setup: WledSetup): Promise<SimulatedWled> {
  let model = modelWled(setup);
  let socket: Socket | undefined;
  let port = 0;

  async function powerOn(): Promise<void> {
    model = modelWled(setup);
    socket = createSocket('udp4', (packet) => model.receive(packet, performance.now()));
    await once(socket.bind(port, '127.0.0.1'), 'listening');
    port = socket.address().port;
  }

  await powerOn();
  return {
    port,
    address: `127.0.0.1:${port}`,
    leds: () => model.leds(performance.now()),
    shows: () => model.shows(),
    powerOn,
    powerOff() {
      socket?.close();
      socket = undefined;
    },
  };
}
