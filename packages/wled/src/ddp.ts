/** The Distributed Display Protocol as WLED reads it, and the address that it is sent to. */
import { z } from 'zod';

export const DDP_PORT = 4048;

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

const HEADER_BYTES = 10;
const VERSION_1 = 0x40;
const PUSH = 0x01;
/** WLED never drops an unnumbered packet. It may drop numbered ones as late when a sender restarts. */
const UNNUMBERED = 0;
const RGB_8_BITS = 0x0b;
const DISPLAY = 1;
/** The most that fit one Ethernet frame, and WLED's own packets. */
const LEDS_A_PACKET = 480;

/** The packets of one picture of 0xRRGGBB. Only the last tells the controller to show it. */
export function encodeDdp(colors: readonly number[]): readonly Uint8Array[] {
  const packets: Uint8Array[] = [];
  for (let first = 0; first < colors.length; first += LEDS_A_PACKET) {
    const part = colors.slice(first, first + LEDS_A_PACKET);
    const packet = new Uint8Array(HEADER_BYTES + 3 * part.length);
    const isLast = first + part.length === colors.length;
    packet.set([VERSION_1 | (isLast ? PUSH : 0), UNNUMBERED, RGB_8_BITS, DISPLAY]);
    const header = new DataView(packet.buffer);
    header.setUint32(4, 3 * first);
    header.setUint16(8, 3 * part.length);
    part.forEach((rgb, led) => packet.set([(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255], HEADER_BYTES + 3 * led));
    packets.push(packet);
  }
  return packets;
}
